import { Clock } from '../support/clock';
import { Scorebook } from '../support/scorebook';

const FIFTEEN_MINUTES = 15 * 60_000;
const clock = new Clock();
let book: Scorebook;
let scorer: { key: string };

beforeAll(async () => {
  book = await Scorebook.serving(clock.env);
  scorer = { key: await book.createKey('marker', 'scorer') };
});
afterAll(() => book.stop());

async function frameNearlyOver() {
  const { frame } = await book.send('StartFrame', { players: ['Ann', 'Bob'] });
  await book.send('PotBall', { frameId: frame.id, colour: 'red' });
  const id = { frameId: frame.id };
  return { id, finish: (fields = {}) => book.send('ConcedeFrame', { ...id, player: 'Bob', ...fields }) };
}

async function gameNearlyOver() {
  const { game } = await book.send('StartGame', { players: ['Ann'] });
  const id = { gameId: game.id };
  for (let strikes = 0; strikes < 11; strikes++) await book.send('RollBall', { ...id, pins: 10 });
  return { id, finish: (fields = {}) => book.send('RollBall', { ...id, pins: 10, ...fields }) };
}

describe.each([
  ['UndoShot', frameNearlyOver],
  ['UndoRoll', gameNearlyOver],
])('%s', (undo, nearlyOver) => {
  const statusOf = async (body, options?) => (await book.attempt(undo, body, options)).status;

  it("is a scorer's until 15 minutes after the finish", async () => {
    const { id, finish } = await nearlyOver();
    await finish();
    clock.advance(FIFTEEN_MINUTES - 1);
    expect(await statusOf(id, scorer)).toBe(200);
  });

  it('then needs an admin and a reason, which the log keeps', async () => {
    const { id, finish } = await nearlyOver();
    await finish();
    clock.advance(FIFTEEN_MINUTES);
    expect(await statusOf({ ...id, reason: 'A slip' }, scorer)).toBe(403);
    expect((await book.attempt(undo, id)).body).toMatchObject({ status: 400, errors: [{ field: 'reason' }] });
    const { receipt } = await book.send(undo, { ...id, reason: 'A slip' });
    const { items } = await book.get(`/v1/events?after=${receipt.position - 1}`);
    expect(items).toMatchObject([{ data: { reason: 'A slip' }, recordedBy: 'admin' }]);
  });

  it("stays a scorer's while play is unfinished", async () => {
    const { id } = await nearlyOver();
    clock.advance(4 * FIFTEEN_MINUTES);
    expect(await statusOf(id, scorer)).toBe(200);
  });

  it("goes by the server's clock, alone or in a batch", async () => {
    const { id, finish } = await nearlyOver();
    await finish({ occurredAt: '2099-01-01T00:00:00Z' });
    clock.advance(FIFTEEN_MINUTES);
    const backdated = { ...id, occurredAt: '2024-11-15T20:00:00Z' };
    expect(await statusOf(backdated, scorer)).toBe(403);
    const body = { commands: [{ type: undo, ...backdated }] };
    expect((await book.request('POST', '/v1/commands', { body, ...scorer })).status).toBe(403);
  });
});

it('undoes neither an imported game nor a written result', async () => {
  const content = `Ann${',10'.repeat(12)}`;
  const { game } = await book.send('ImportGameFile', {
    fileName: 'Game_1_2024_11_14',
    content,
    accept: ['same-as-another'],
  });
  const { match } = await book.send('RecordMatchResult', {
    players: ['Ann', 'Bob'],
    frames: '70-30',
    accept: ['same-as-another'],
  });
  expect((await book.attempt('UndoRoll', { gameId: game.id, reason: 'A slip' })).status).toBe(422);
  expect((await book.attempt('UndoShot', { frameId: match.frames[0], reason: 'A slip' })).status).toBe(422);
});
