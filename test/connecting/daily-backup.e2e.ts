import fs from 'node:fs';
import path from 'node:path';
import { Clock } from '../support/clock';
import { scratchFolder } from '../support/postgres';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';

const DAY_MS = 86_400_000;
const clock = new Clock();
const folder = path.join(scratchFolder(), 'backups');
let book: Scorebook;

beforeAll(async () => (book = await Scorebook.serving({ ...clock.env, SCOREBOOK_BACKUP_DIR: folder })));
afterAll(() => book.stop());

/** A server looks whether a backup is due when it starts. */
async function restartAfter(days: number, expected: number[]) {
  await book.stop();
  clock.advance(days * DAY_MS);
  await book.start();
  const events = async () => (await book.get('/v1/backups')).items.map((item) => item.events).join();
  await until(async () => (await events()) === expected.join());
}

it('backs up what has changed, once the last backup is a day old', async () => {
  await book.send('RegisterPlayer', { name: 'Wilhelmina' });
  await restartAfter(0, [1]);
  await book.send('RegisterPlayer', { name: 'Bob' });
  await restartAfter(1, [2, 1]);
  const [latest] = (await book.get('/v1/backups')).items;
  expect(await (await Scorebook.empty()).output('restore', path.join(folder, latest.file))).toMatch(
    /^Restored and verified 2/,
  );
});

it('deletes its own backups of an erased name after seven days, and no other file', async () => {
  const [{ file }] = (await book.get('/v1/backups')).items;
  fs.copyFileSync(path.join(folder, file), path.join(folder, 'scorebook-1999.backup'));
  await book.send('ErasePlayer', { player: 'Wilhelmina' });
  await restartAfter(6, [3, 2, 1]);
  await restartAfter(1, [3]);
  expect(fs.readdirSync(folder)).toEqual(['scorebook-1999.backup', 'scorebook-2024-11-22-200000.backup']);
});

it('says when a backup fails, and keeps the good one', async () => {
  await book.send('RegisterPlayer', { name: 'Cy' });
  await book.sql("UPDATE internal.player_names SET name = 'Sy' WHERE name = 'Cy'");
  await restartAfter(2, [3]);
  await until(async () => (await book.get('/v1/backups')).lastError);
  expect(await book.get('/v1/backups')).toMatchObject({
    items: [{ events: 3 }],
    lastError: expect.stringMatching(/No backup was made/),
  });
  expect(book.logged).toContain('The daily backup failed');
});
