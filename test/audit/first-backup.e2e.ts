import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { registryOf } from '../support/in-process';
import { ROOT, Scorebook } from '../support/scorebook';
import { CHECKPOINT, FIRST_BACKUP, idOf, restored } from './first-backup';

const TABLE_KEY = `sb_${'1'.repeat(43)}`;
const REVOKED_KEY = `sb_${'2'.repeat(43)}`;
const FIXTURES = path.dirname(FIRST_BACKUP);
const KEPT = fs.readdirSync(FIXTURES).filter((name) => name.endsWith('.backup'));
let book: Scorebook;
let eventTypes: string[];

beforeAll(async () => {
  book = await (await restored()).start();
  ({ eventTypes } = await registryOf(book.databaseUrl));
});
afterAll(() => book.stop());

it('has every event type in a kept backup; a new type needs a new backup beside the old', () => {
  const kept = KEPT.map((name) => fs.readFileSync(path.join(FIXTURES, name), 'utf8')).join('');
  expect(eventTypes).toContain('BallPotted');
  expect(eventTypes.filter((type) => !kept.includes(`"type":"${type}","schema_version"`))).toEqual([]);
});

it.each(KEPT)('restores and verifies the kept backup %s', async (name) => {
  const { status, stdout } = await (await Scorebook.empty()).run('restore', path.join(FIXTURES, name));
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Restored and verified/)]);
});

it('has every event type in docs/events.md', () => {
  const page = fs.readFileSync(path.join(ROOT, 'docs/events.md'), 'utf8');
  expect(eventTypes.filter((type) => !page.includes(`| \`${type}\``))).toEqual([]);
});

it('verifies against its checkpoint', async () => {
  const checkpoint = `${CHECKPOINT.position}:${CHECKPOINT.hash}`;
  expect(await book.output('verify', '--checkpoint', checkpoint)).toBe(
    `Verified 79 events. Checkpoint: ${checkpoint}\n`,
  );
});

it('is chained as docs/audit.md says, which the feed alone shows', async () => {
  let previous = '0'.repeat(64);
  for (const event of (await book.get('/v1/events')).items) {
    const { position, streamId, version, type, schemaVersion, data, occurredAt, recordedAt, recordedBy } =
      event;
    const lines = [previous, position, streamId, version, type, schemaVersion, JSON.stringify(data)];
    previous = hash('sha256', `${[...lines, occurredAt, recordedAt, recordedBy].join('\n')}\n`);
    expect(event.hash).toBe(previous);
  }
  expect(previous).toBe(CHECKPOINT.hash);
});

it('gives the same bowling figures', async () => {
  // Ann: a 300 corrected to 299, and ten frames of 9. Zoë, merged and renamed: a foul and nineteen 4s.
  expect((await book.get('/v1/reports/bowling?year=2024')).players).toMatchObject([
    { name: 'Ann', games: 2, totalPins: 389, average: 194.5, highGame: 299, wins: 1, draws: 0, strikes: 11 },
    { name: 'Zoë Ångström', games: 1, totalPins: 76, average: 76, wins: 0, strikes: 0, spares: 0 },
  ]);
  expect((await book.get('/v1/reports/bowling?year=2023')).players).toMatchObject([
    { name: 'Ann', games: 1, average: 150, wins: 0, draws: 1, spares: 10 },
    { name: 'Bob', games: 1, average: 150, wins: 0, draws: 1, spares: 10 },
  ]);
});

it('gives the same snooker figures', async () => {
  // Ann 0-27 Bob (a match) and Ann 15-15 Bob (awarded to Ann); Cy 104(104)-0, 20-61(55), 66-48.
  const { players } = await book.get('/v1/reports/snooker?year=2024');
  expect(players).toHaveLength(4);
  expect(Object.fromEntries(players.map((player) => [player.name, player]))).toMatchObject({
    Ann: {
      frames: 2,
      wins: 1,
      matchWins: 0,
      highestBreak: 8,
      fouls: 3,
      potted: { red: 1, yellow: 2, black: 1 },
    },
    Bob: {
      frames: 2,
      wins: 1,
      matchWins: 1,
      highestBreak: 15,
      fouls: 0,
      potted: { red: 2, pink: 2, blue: 1 },
    },
    Cy: { frames: 3, wins: 2, matchWins: 1, highestBreak: 104, centuries: 1, potted: null },
    'Erased player 1': { frames: 3, wins: 1, highestBreak: 55, fifties: 1 },
  });
});

it('gives the same awards', async () => {
  const { awards } = await book.get('/v1/reports/awards?year=2024');
  expect(
    Object.fromEntries(awards.map(({ award, winners, value }) => [award, `${winners} ${value}`])),
  ).toMatchObject({
    'highest-average': 'Ann 194.5',
    'most-improved': 'Ann 44.5',
    'high-game': 'Ann 299',
    'highest-break': 'Cy 104',
    'most-frames-won': 'Cy 2',
  });
});

it('shows a frame as corrected and as it stood, and tells every event', async () => {
  const scores = async (query) =>
    (await book.get(`/v1/snooker/frames/${idOf(2)}${query}`)).players.map(({ score }) => score);
  expect(await scores('')).toEqual([0, 27]);
  expect(await scores('?version=17')).toEqual([0, 26]);
  const { items } = await book.get('/v1/audit/log?limit=100');
  expect(items.filter(({ text }) => text)).toHaveLength(79);
});

it('still knows its keys and the commands that they sent', async () => {
  await book.output('keys', 'resume', '--all');
  const shot = {
    frameId: idOf(2),
    colour: 'black',
    commandId: 'shot-9',
    occurredAt: '2024-11-15T21:03:00+01:00',
  };
  expect(await book.send('PotBall', shot, { key: TABLE_KEY })).toMatchObject({
    receipt: { position: 14 },
    frame: { status: 'in-progress', currentBreak: 8 },
  });
  const sheet = { fileName: 'league.csv', content: 'Date,Home,Away,Frames\n2024-11-05,Cy,Dee,72(50)-31\n' };
  expect(await book.send('ImportResultSheet', { ...sheet, commandId: 'sheet-1' })).toMatchObject({
    receipt: { position: 44 },
    imported: 1,
  });
  expect((await book.attempt('PotBall', shot, { key: REVOKED_KEY })).status).toBe(401);
});

it('lets its unfinished frame go on', async () => {
  const { receipt, frame } = await book.send('PotBall', { frameId: idOf(4), colour: 'black' });
  expect([receipt.position, frame.players[0].score, frame.players[1].score]).toEqual([80, 9, 14]);
});
