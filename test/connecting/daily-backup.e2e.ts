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

const holdsName = (name: string) =>
  fs
    .readdirSync(folder)
    .filter((file) => file.endsWith('.backup'))
    .some((file) => fs.readFileSync(path.join(folder, file), 'utf8').includes(name));

it('keeps its backups through an erasure, and takes the name out of them with no server running', async () => {
  await book.stop();
  await book.output('send', 'ErasePlayer', '{"player": "Wilhelmina"}');
  expect(holdsName('Wilhelmina')).toBe(false);
  await restartAfter(8, [3, 2, 1]);
});

it('says when a backup fails, keeps the good ones, and still takes names out', async () => {
  await book.send('RegisterPlayer', { name: 'Cy' });
  await book.sql("UPDATE internal.player_names SET name = 'Sy' WHERE name = 'Cy'");
  await restartAfter(2, [3, 2, 1]);
  await until(async () => (await book.get('/v1/backups')).lastError);
  expect(await book.get('/v1/backups')).toMatchObject({
    items: [{ events: 3 }, { events: 2 }, { events: 1 }],
    lastError: expect.stringMatching(/No backup was made/),
  });
  expect(book.logged).toContain('The daily backup failed');
  await book.send('ErasePlayer', { player: 'Bob' });
  await until(() => !holdsName('"Bob"'));
});
