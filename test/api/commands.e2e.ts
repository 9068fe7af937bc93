import { randomUUID } from 'node:crypto';
import { holdLock } from '../support/held-lock';
import { Scorebook } from '../support/scorebook';

let book: Scorebook;
let gameId: string;
let commandId: string;

beforeAll(async () => (book = await Scorebook.serving()));
beforeEach(async () => {
  gameId = (await book.send('StartGame', { players: ['Ann'] })).game.id;
  commandId = randomUUID();
});
afterAll(() => book.stop());

const rolls = async () => (await book.get(`/v1/bowling/games/${gameId}`)).players[0].rolls;
const under = (key: string) => ({ headers: { 'idempotency-key': key } });
const batch = (commands: unknown[], options = {}) =>
  book.request('POST', '/v1/commands', { body: { commands }, ...options });
const roll = (pins: number, more = {}) => ({ type: 'RollBall', gameId, pins, ...more });

it("gives a receipt that is the log's checkpoint", async () => {
  const { receipt } = await book.send('RollBall', { gameId, pins: 3 });
  expect(receipt).toEqual({ position: await book.head(), hash: expect.stringMatching(/^[0-9a-f]{64}$/) });
  expect(await book.get('/v1/audit/checkpoint')).toEqual(receipt);
});

describe('a repeated command', () => {
  it('gets the first answer, whatever has happened since and whatever its expectedVersion', async () => {
    const first = await book.send('RollBall', { gameId, pins: 3, commandId, expectedVersion: 1 });
    await book.send('RollBall', { gameId, pins: 4 });
    expect(await book.send('RollBall', { expectedVersion: 9, commandId, pins: 3, gameId })).toEqual(first);
    expect(await rolls()).toEqual([3, 4]);
  });

  it('is known by the header, quoted or bare, as by commandId', async () => {
    const first = await book.send('RollBall', { gameId, pins: 3, commandId });
    for (const key of [commandId, `"${commandId}"`])
      expect(await book.send('RollBall', { gameId, pins: 3 }, under(key))).toEqual(first);
    expect((await book.attempt('RollBall', { gameId, pins: 3, commandId }, under('other'))).status).toBe(400);
  });

  it('is applied once when its copies arrive together', async () => {
    const copies = Array.from({ length: 20 }, () => book.send('RollBall', { gameId, pins: 3, commandId }));
    const answers = await Promise.all(copies);
    expect(answers).toEqual(Array(20).fill(answers[0]));
    expect(await rolls()).toEqual([3]);
  });

  it('shows current names', async () => {
    const start = { players: ['Wil'], commandId };
    const first = await book.send('StartGame', start);
    await book.send('RenamePlayer', { player: 'Wil', name: 'Wilhelmina' });
    expect(await book.send('StartGame', start)).toMatchObject({
      receipt: first.receipt,
      game: { id: first.game.id, onLane: 'Wilhelmina' },
    });
  });

  it('does not bring back an erased name', async () => {
    const start = { players: ['Quillon'], commandId };
    await book.send('StartGame', start);
    await book.send('ErasePlayer', { player: 'Quillon' });
    const again = await book.send('StartGame', start);
    expect(again.game.onLane).toBe('Erased player 1');
    expect(JSON.stringify(again)).not.toContain('Quillon');
  });

  it('is refused with another body or command', async () => {
    await book.send('RollBall', { gameId, pins: 3, commandId });
    const reused = { status: 422, code: 'idempotency-key-reused' };
    expect((await book.attempt('RollBall', { gameId, pins: 4, commandId })).body).toMatchObject(reused);
    expect((await book.attempt('UndoRoll', { gameId, commandId })).body).toMatchObject(reused);
  });

  it('is another command under another API key', async () => {
    const key = await book.createKey('lane-2', 'scorer');
    await book.send('RollBall', { gameId, pins: 3, commandId });
    await book.send('RollBall', { gameId, pins: 3, commandId }, { key });
    expect(await rolls()).toEqual([3, 3]);
  });

  it('keeps its id if it was refused', async () => {
    expect((await book.attempt('RollBall', { gameId, pins: 3, frame: 2, commandId })).status).toBe(422);
    await book.send('RollBall', { gameId, pins: 3, commandId });
    expect(await rolls()).toEqual([3]);
  });
});

it('lets one of several commands with the same expectedVersion through', async () => {
  const answers = await Promise.all(
    [1, 2, 3, 4].map((pins) => book.attempt('RollBall', { gameId, pins, expectedVersion: 1 })),
  );
  expect(answers.map(({ status, body }) => `${status} ${body.code ?? body.game.version}`).sort()).toEqual([
    '200 2',
    ...Array(3).fill('409 version-conflict'),
  ]);
});

it('keeps occurredAt, and never orders by it', async () => {
  await book.send('RollBall', { gameId, pins: 3, occurredAt: '2024-11-15T21:05:00.123456+01:00' });
  await book.send('RollBall', { gameId, pins: 4, occurredAt: '1900-01-01T00:00:00Z' });
  await book.send('RollBall', { gameId, pins: 5 });
  const { steps } = await book.get(`/v1/bowling/games/${gameId}/replay`);
  expect(steps.map((step) => step.occurredAt)).toEqual([
    '2024-11-15T20:05:00.123Z',
    '1900-01-01T00:00:00.000Z',
    steps[2].recordedAt,
  ]);
  expect(await rolls()).toEqual([3, 4, 5]);
});

describe('a batch', () => {
  it('sees its own writes, and answers with the last receipt', async () => {
    const frameId = randomUUID();
    const { body } = await batch([
      { type: 'RegisterPlayer', name: 'Cy' },
      { type: 'StartFrame', frameId, players: ['cy', 'Dee'] },
      { type: 'PotBall', frameId, colour: 'red', expectedVersion: 1 },
      { type: 'RenamePlayer', player: 'Dee', name: 'Dee Lund' },
    ]);
    expect(body).toEqual({ receipt: await book.get('/v1/audit/checkpoint') });
    expect((await book.get(`/v1/snooker/frames/${frameId}`)).players).toMatchObject([
      { name: 'Cy', score: 1 },
      { name: 'Dee Lund', score: 0 },
    ]);
  });

  it.each([
    [() => roll(8), 422, 'max-pins-exceeded'],
    [() => roll(1, { expectedVersion: 1 }), 409, 'version-conflict'],
    [() => roll(-1), 400, 'invalid-request'],
    [() => null, 400, 'invalid-request'],
    [() => ({ type: 'ThrowDart' }), 404, 'not-found'],
  ])('writes nothing if one command is refused (case %#)', async (bad, status, code) => {
    const head = await book.head();
    const answer = await batch([
      { type: 'RegisterPlayer', name: 'Eve' },
      roll(3, { commandId }),
      bad(),
      roll(1),
    ]);
    expect(answer).toMatchObject({ status, body: { code, index: 2 } });
    expect(await book.head()).toBe(head);
    expect((await book.request('GET', '/v1/players/Eve')).status).toBe(404);
    expect((await book.send('RollBall', { gameId, pins: 5, commandId })).game.players[0].rolls).toEqual([5]);
  });

  it('skips what it knows, so that a phone can flush its whole queue again', async () => {
    const queue = [1, 2, 3, 4].map((pins) => roll(pins, { commandId: `${commandId}-${pins}` }));
    await book.send('RollBall', { ...queue[0], type: undefined });
    await batch(queue.slice(0, 3));
    const flushed = await batch([...queue, queue[3]]);
    await book.send('RollBall', { gameId, pins: 5 });
    expect((await batch(queue)).body).toEqual(flushed.body);
    expect(await rolls()).toEqual([1, 2, 3, 4, 5]);
  });

  it('takes one Idempotency-Key for all its commands', async () => {
    const first = await batch([roll(1), roll(2)], under(commandId));
    expect((await batch([roll(1), roll(2)], under(commandId))).body).toEqual(first.body);
    expect((await batch([roll(1), roll(3)], under(commandId))).body.code).toBe('idempotency-key-reused');
    expect(await rolls()).toEqual([1, 2]);
  });

  it("keeps the commands of a batch's key apart from a sender's own ids", async () => {
    await book.send('RollBall', { gameId, pins: 1, commandId: `${commandId}#0` });
    await batch([roll(1), roll(2)], under(commandId));
    await book.send('RollBall', { gameId, pins: 3, commandId: `${commandId}#1` });
    expect(await rolls()).toEqual([1, 1, 2, 3]);
  });

  it.each(['', '""'])('refuses the empty key %j, which would make every batch a repeat', async (key) => {
    expect((await batch([roll(1)], under(key))).status).toBe(400);
  });

  it("answers with the log's head when it is empty", async () => {
    expect((await batch([])).body).toEqual({ receipt: await book.get('/v1/audit/checkpoint') });
  });
});

it("refuses the id of finished play for something new, and still knows that play's fixture", async () => {
  const { competition } = await book.send('CreateCompetition', {
    name: 'Taken ids',
    sport: 'bowling',
    rules: { teamSize: 1, games: 1 },
  });
  const competitionId = competition.id;
  for (const name of ['Owls', 'Larks']) await book.send('AddEntrant', { competitionId, name });
  const added = await book.send('AddFixture', { competitionId, home: 'Owls', away: 'Larks' });
  const { fixture } = await book.send('RecordBowlingCard', {
    fixtureId: added.fixture.id,
    home: [{ player: 'Olive', scores: [150] }],
    away: [{ player: 'Lars', scores: [140] }],
  });
  const [{ gameId }] = fixture.games;

  const again = { gameId, players: ['Olive'] };
  for (const [name, body] of [
    ['StartGame', again],
    ['RecordGameResult', { ...again, scores: [99] }],
  ])
    expect((await book.request('POST', `/v1/commands/${name}`, { body })).body.code).toBe('already-exists');
  const { game } = await book.send('VoidGame', { gameId, reason: 'Practice' });
  expect(game.fixtureId).toBe(fixture.id);
});

it('goes on while pg_dump holds its locks', async () => {
  const lock = await holdLock(book, 'internal.writer_lock', 'ACCESS SHARE');
  const { game } = await book.send('StartGame', { players: ['Dumped'] });
  await book.send('RegisterPlayer', { name: 'Meanwhile' });
  await lock.release();
  expect(game.status).toBe('in-progress');
});
