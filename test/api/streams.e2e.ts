import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@scorebook/refusal';
import { holdLock } from '../support/held-lock';
import { Listener } from '../support/listener';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';

let book: Scorebook;

beforeAll(async () => (book = await Scorebook.serving({ SCOREBOOK_PUBLIC_READ: 'true' })));
afterAll(() => book.stop());

const startGame = async () => (await book.send('StartGame', { players: ['Ann'] })).game.id;

it('gives only the types asked for, paged or as they come', async () => {
  const gameId = await startGame();
  const stream = await Listener.to(book, '/v1/events/stream?type=GameVoided,gamestarted');
  await book.send('RollBall', { gameId, pins: 1 });
  await stream.reach((await book.send('VoidGame', { gameId, reason: 'Practice' })).receipt.position);
  stream.close();
  const { items } = await book.get('/v1/events?type=GameStarted,GameVoided');
  expect(items.map(({ type }) => type)).toEqual(['GameStarted', 'GameVoided']);
  expect(stream.messages.map(({ data }) => data)).toEqual(items);
  expect((await book.request('GET', '/v1/events?type=GameEnded')).status).toBe(400);
});

it('says which of the things asked about have changed, since a position and from then on', async () => {
  const [first, second, other] = [await startGame(), await startGame(), await startGame()];
  const after = await book.head();
  const roll = async (gameId: string) => (await book.send('RollBall', { gameId, pins: 1 })).receipt.position;
  const missed = await roll(first);
  const stream = await Listener.to(book, `/v1/changes?of=${first},${second}&after=${after}`);
  await stream.reach(missed);
  await roll(other);
  await stream.reach(await roll(second));
  stream.close();
  expect(stream.messages.map(({ data }) => data.changed)).toEqual([[first], [second]]);
});

it('sends a fixture when a mend in an earlier week changes it, and only to who asks for it', async () => {
  const rules = { games: 1, handicap: { basis: 200, percent: 100 } };
  const competitionId = (await book.send('CreateCompetition', { name: 'Singles', sport: 'bowling', rules }))
    .competition.id;
  for (const player of ['Ann', 'Bob']) await book.send('AddEntrant', { competitionId, players: [player] });
  const weeks = [];
  for (const date of ['2024-01-02', '2024-01-09']) {
    const { fixture } = await book.send('AddFixture', { competitionId, home: 'Ann', away: 'Bob', date });
    const sides = { home: [{ player: 'Ann', scores: [150] }], away: [{ player: 'Bob', scores: [160] }] };
    weeks.push((await book.send('RecordBowlingCard', { fixtureId: fixture.id, ...sides })).fixture);
  }
  const [one, all] = [
    await Listener.to(book, `/v1/live?id=${weeks[1].id}`),
    await Listener.to(book, '/v1/live'),
  ];
  await startGame();
  const { receipt } = await book.send('CorrectGame', {
    gameId: weeks[0].games[0].gameId,
    player: 'Ann',
    score: 140,
    reason: 'Misread',
  });
  // A fixture is read as it stands, so its message may come under the position of the game before.
  await Promise.all([until(() => one.messages.length), all.reach(receipt.position)]);
  for (const stream of [one, all]) stream.close();
  expect(one.messages.map(({ data }) => data.fixture.score)).toEqual([[210, 200]]);
  expect(all.messages.filter(({ data }) => !data.game)).toEqual([]);
});

it('ends a page of large events early, and gives the rest in the next', async () => {
  const { frame } = await book.send('StartFrame', { players: ['Ann', 'Bob'] });
  const insert = Array(900).fill({ type: 'HitBall', colour: 'red' });
  const correction = { frameId: frame.id, step: 1, reason: 'Again' };
  await book.send('HitBall', { frameId: frame.id, colour: 'red' });
  await book.send('CorrectFrame', { ...correction, insert });
  for (let count = 0; count < 60; count++)
    await book.send('CorrectFrame', { ...correction, insert: insert.slice(0, 1) });
  const first = await book.request('GET', `/v1/events?stream=${frame.id}`);
  expect(first.bytes.length).toBeLessThan(1.1 * LIMITS.pageBytes);
  const rest = await book.get(`/v1/events?stream=${frame.id}&after=${first.body.items.at(-1).position}`);
  expect(rest.items.length).toBeGreaterThan(0);
  expect(first.body.items.length + rest.items.length).toBe(63);
});

it('keeps room for keys when visitors have taken theirs, and asks a browser to come back', async () => {
  const head = await book.head();
  const visitors = [];
  while (visitors.length < LIMITS.openStreams / 2)
    visitors.push(await Listener.to(book, '/v1/live', { key: null }));
  try {
    expect((await book.request('GET', '/v1/live', { key: null })).body).toMatchObject({
      status: 503,
      code: 'too-many-streams',
    });
    const browser = await book.request('GET', '/v1/live', {
      key: null,
      headers: { accept: 'text/event-stream' },
    });
    expect([browser.status, String(browser.bytes)]).toEqual([200, ': too-many-streams\nretry: 10000\n\n']);
    const own = await Listener.to(book, `/v1/events/stream?after=${head}`);
    await startGame();
    await Promise.all([own, ...visitors].map((stream) => stream.reach(head + 1)));
    own.close();
  } finally {
    for (const stream of visitors) stream.close();
  }
});

it('reads the log once for all the streams that are up to date', async () => {
  const route = `/v1/events/stream?after=${await book.head()}`;
  const streams = await Promise.all(Array.from({ length: 50 }, () => Listener.to(book, route)));
  await startGame();
  await until(() => streams.every(({ ids }) => ids.length > 0));
  const lock = await holdLock(book, 'log.events');
  await lock.awaited();
  await sleep(600);
  const waiting = await book.sql(
    "SELECT FROM pg_locks WHERE relation = 'log.events'::regclass AND NOT granted",
  );
  await lock.release();
  for (const stream of streams) stream.close();
  // The tail's two queries, and the server's own upkeep.
  expect(waiting.length).toBeLessThanOrEqual(4);
});

it('goes on showing play when an older copy of the log takes its place', async () => {
  const gameId = await startGame();
  const [head, stream] = [await book.head(), await Listener.to(book, `/v1/live?id=${gameId}`)];
  const rolls = () => stream.messages.at(-1)?.data.game.players[0].rolls.join();
  for (const pins of [1, 2, 3]) await book.send('RollBall', { gameId, pins });
  await until(() => rolls() === '1,2,3');
  await book.sql(`SET session_replication_role = replica; DELETE FROM log.events WHERE position > ${head}`);
  await until(() => rolls() === '');
  await book.send('RollBall', { gameId, pins: 9 });
  await until(() => rolls() === '9');
  stream.close();
});
