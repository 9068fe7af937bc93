import { Lanes } from '../support/lanes';
import type { Scorebook } from '../support/scorebook';
import { restored } from './first-backup';

let book: Scorebook;
let lanes: Lanes | undefined;

beforeAll(async () => (book = await (await restored()).start()));
afterAll(async () => {
  await lanes?.abandon();
  await book.stop();
});

const reports = () =>
  Promise.all(['bowling', 'snooker', 'awards'].map((report) => book.get(`/v1/reports/${report}?year=2024`)));

it('changes nothing in sound tables', async () => {
  expect(await book.output('rebuild')).toBe('Replayed 79 events and mended 0 rows.\n');
});

it('mends the tables while play goes on', async () => {
  // More events than a rebuild or a verify reads at a time.
  const commands = Array(1_000).fill({ type: 'StartGame', players: ['Ann'] });
  for (let batches = 0; batches < 6; batches++)
    await book.request('POST', '/v1/commands', { body: { commands } });
  const before = await reports();
  lanes = new Lanes([book]);
  await lanes.play();
  expect(await book.output('verify')).toMatch(/^Verified/);

  await book.sql(`BEGIN; LOCK internal.writer_lock;
    UPDATE projection.bowling_cards SET score = 300; UPDATE projection.bowling_months SET games = 9;
    DELETE FROM projection.snooker_sides; DELETE FROM projection.contests; COMMIT`);
  expect(await reports()).not.toEqual(before);
  expect(await book.run('verify')).toMatchObject({ status: 1, stderr: expect.stringContaining('rebuild') });

  const { mendedRows } = JSON.parse(await book.output('rebuild', '--format', 'json'));
  expect(mendedRows).toBeGreaterThan(6_000);
  await lanes.play();
  await lanes.closeAndCheck();
  expect(await reports()).toEqual(before);
});
