import { expectVerified, openGame, rowsOf, sharedServer, withoutTrace } from '../support/club';

const club = sharedServer();
const reason = 'The pinsetter miscounted';

async function batch(commands: object[]) {
  expect((await club.request('POST', '/v1/commands', { body: { commands } })).status).toBe(200);
}

async function gameWith(players: string[], rolls: number[]): Promise<string> {
  const { id: gameId } = (await club.send('StartGame', { players, playedOn: '2021-05-06' })).game;
  await batch(rolls.map((pins) => ({ type: 'RollBall', gameId, pins })));
  return gameId;
}

/** The first player scores 90 and the second 80. */
const NINETY_TO_EIGHTY = Array(10).fill([9, 0, 8, 0]).flat();

const yearOf = (...players: string[]) =>
  rowsOf(
    club,
    `SELECT score, position, average::float8, wins, draws
     FROM reporting.bowling_results FULL JOIN reporting.bowling_yearly_averages USING (player)
     WHERE player = ANY ('{${players.join()}}') ORDER BY player`,
  );

it('replays a game by step and by version', async () => {
  const gameId = await gameWith(['Ann', 'Bob'], [10, 7, 3, 4]);
  await club.send('CorrectGame', { gameId, player: 'bob', rolls: [7, 2], reason });
  const route = `/v1/bowling/games/${gameId}`;

  expect((await club.get(`${route}/replay`)).steps).toMatchObject([
    { step: 1, player: 'Ann', points: 10, game: { onLane: 'Bob' } },
    { step: 2, player: 'Bob', points: 7 },
    { step: 3, player: 'Bob', points: 2, game: { onLane: 'Ann' } },
    { step: 4, player: 'Ann', game: { players: [{ total: 18 }, { total: 9 }] } },
  ]);
  expect((await club.get(`${route}/replay?version=4`)).steps).toMatchObject([
    { points: 10 },
    { points: 7 },
    { points: 3 },
  ]);
  expect(await club.get(`${route}?step=2`)).toMatchObject({
    players: [{ total: 10 }, { total: 7, currentRoll: 2 }],
  });
  expect(await club.get(`${route}?version=5`)).toMatchObject({ players: [{ total: 18 }, { total: 10 }] });
  expect(await club.request('GET', `${route}/result`)).toMatchObject({
    status: 409,
    body: { code: 'game-not-finished', detail: expect.stringMatching(/^You have not bowled 10 frames yet/) },
  });
});

it('moves positions, wins and averages with an undo, a correction and a void', async () => {
  const gameId = await gameWith(['Cy', 'Dee'], NINETY_TO_EIGHTY);
  expect(await yearOf('Cy', 'Dee')).toEqual([
    [90, 1, 90, 1, 0],
    [80, 2, 80, 0, 0],
  ]);

  await club.send('UndoRoll', { gameId });
  expect(await yearOf('Cy', 'Dee')).toEqual([]);

  await club.send('RollBall', { gameId, pins: 1 });
  await club.send('CorrectGame', { gameId, player: 'Cy', rolls: openGame(81), reason });
  expect(await club.get(`/v1/bowling/games/${gameId}/result`)).toMatchObject({ result: 'Draw: Cy, Dee' });
  expect(await yearOf('Cy', 'Dee')).toEqual([
    [81, 1, 81, 0, 1],
    [81, 1, 81, 0, 1],
  ]);

  await club.send('VoidGame', { gameId, reason });
  expect(await yearOf('Cy', 'Dee')).toEqual([]);
  expect((await club.get('/v1/players/Cy/bowling')).items).toEqual([]);
  expect(await club.get(`/v1/bowling/games/${gameId}?version=41`)).toMatchObject({ result: 'Cy' });
});

it('counts a game bowled alone for the average, but not as a win', async () => {
  await gameWith(['Eve'], Array(12).fill(10));
  expect(await yearOf('Eve')).toEqual([[300, 1, 300, 0, 0]]);
});

describe('a refused command writes nothing', () => {
  const games = { live: '', finished: '' };
  beforeAll(async () => {
    games.live = await gameWith(['Fay', 'Gus'], [4]);
    games.finished = await gameWith(['Fay', 'Gus'], NINETY_TO_EIGHTY);
  });

  it.each([
    ['live', 'RollBall', { pins: 7 }, 422, 'max-pins-exceeded'],
    ['live', 'RollBall', { pins: 1, frame: 2 }, 422, 'roll-not-due'],
    ['live', 'RollBall', { pins: 1, player: 'Nobody' }, 404, 'not-found'],
    ['finished', 'RollBall', { pins: 1 }, 422, 'game-finished'],
    ['finished', 'RollBall', { pins: 1, player: 'Fay', frame: 10, roll: 3 }, 422, 'roll-not-due'],
    ['finished', 'CorrectGame', { player: 'Fay', rolls: [10], reason }, 422, 'correction-impossible'],
  ] as const)('in a %s game, %s %j', async (game, command, body, status, code) => {
    expect(await withoutTrace(club, command, { gameId: games[game], ...body })).toMatchObject({
      status,
      code,
    });
  });

  it('for a 101st player', async () => {
    const players = Array.from({ length: 101 }, (_, index) => `Guest ${index}`);
    expect(await withoutTrace(club, 'StartGame', { players })).toMatchObject({ status: 413 });
  });
});

it('keeps a day and number for one game, until that is void', async () => {
  const start = { players: ['Hal'], playedOn: '2021-06-01', number: 3 };
  const { game } = await club.send('StartGame', start);
  expect(await withoutTrace(club, 'StartGame', { ...start, players: ['Ida'] })).toMatchObject({
    status: 409,
  });
  await club.send('VoidGame', { gameId: game.id, reason });
  expect((await club.send('StartGame', start)).game.number).toBe(3);
});

it('takes 2,000 events in a game, and then only a void', async () => {
  const gameId = await gameWith(['Jo'], [1]);
  const rollAndUndo = [
    { type: 'RollBall', gameId, pins: 1 },
    { type: 'UndoRoll', gameId },
  ];
  for (const pairs of [500, 499]) await batch(Array(pairs).fill(rollAndUndo).flat());
  expect(await withoutTrace(club, 'RollBall', { gameId, pins: 1 })).toMatchObject({ status: 413 });
  expect((await club.send('VoidGame', { gameId, reason })).game.version).toBe(2_001);
});

it('leaves tables that agree with the log', () => expectVerified(club));
