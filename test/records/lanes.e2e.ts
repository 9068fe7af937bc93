import { expectVerified, gameOf, openGame, sharedServer, withoutTrace } from '../support/club';

const club = sharedServer();
const replacing = { replace: true, reason: 'As the secretary says' };
const importGame = (...file: Parameters<typeof gameOf>) => club.send('ImportGameFile', gameOf(...file));
const attempt = (...file: Parameters<typeof gameOf>) => withoutTrace(club, 'ImportGameFile', gameOf(...file));

it("suggests a lane for another lane's game, and shows both", async () => {
  const { game } = await importGame('2020-01-01', 1, { Ann: 80 });
  const refused = await attempt('2020-01-01', 1, { Bob: 70 });
  expect(refused).toMatchObject({
    status: 409,
    detail: expect.stringMatching(/give its lane/),
    clash: { gameId: game.id, recorded: game, file: { players: [{ name: 'Bob', total: 70 }] } },
  });
  expect(refused.detail).not.toMatch(/replace/);
  expect(await importGame('2020-01-01', 1, { Bob: 70 }, { lane: '02' })).toMatchObject({
    duplicate: false,
    game: { lane: '2' },
  });
  expect(await attempt('2020-01-01', 1, { Bob: 70 })).toMatchObject({ duplicate: true });
  expect((await attempt('2020-01-01', 1, { Ann: 81 }, { lane: '1' })).detail).toMatch(/replace/);
});

it('names the players that a replacement drops', async () => {
  await importGame('2020-01-02', 1, { Ann: 82, Bob: 72 });
  expect((await attempt('2020-01-02', 1, { Ann: 82 }, replacing)).doubts).toMatchObject([
    { code: 'players-dropped', message: expect.stringMatching(/had Bob,/), players: ['Bob'] },
  ]);
});

it('adds rolls to totals without replace, and then a foul with it', async () => {
  const totals = { players: ['Bob', 'Ann'], scores: [70, 80], playedOn: '2020-01-03', number: 1 };
  const { id } = (await club.send('RecordGameResult', totals)).game;
  expect(await importGame('2020-01-03', 1, { Ann: 80, Bob: 70 }, { lane: '4' })).toMatchObject({
    replaced: true,
    game: { id, lane: '4', players: [{ name: 'Bob', rolls: openGame(70) }, { detail: 'rolls' }] },
  });
  expect(await withoutTrace(club, 'RecordGameResult', totals)).toMatchObject({ duplicate: true });

  const file = gameOf('2020-01-03', 1, { Ann: 80, Bob: 70 });
  const fouled = { ...file, content: file.content.replace('9,0', '9,F') };
  expect(await withoutTrace(club, 'ImportGameFile', fouled)).toMatchObject({
    duplicate: true,
    warnings: [{ code: 'fouls-differ' }],
  });
  const { replaced, game } = await club.send('ImportGameFile', {
    ...fouled,
    replace: true,
    reason: 'A foul',
  });
  const [{ name, frames }] = game.players;
  expect([replaced, name, frames[0].rolls[1].mark]).toEqual([true, 'Ann', 'F']);
  expect(await withoutTrace(club, 'ImportGameFile', file)).toMatchObject({ duplicate: true });
});

it('counts a game once that was scored live, even in the same batch as its file', async () => {
  const gameId = crypto.randomUUID();
  const commands = [
    { type: 'StartGame', gameId, players: ['Dee'], playedOn: '2020-01-04' },
    ...openGame(60).map((pins) => ({ type: 'RollBall', gameId, pins })),
    { type: 'ImportGameFile', ...gameOf('2020-01-04', 1, { Dee: 60 }) },
  ];
  expect((await club.request('POST', '/v1/commands', { body: { commands } })).status).toBe(200);
  expect((await club.get('/v1/players/Dee/bowling')).items).toMatchObject([{ gameId }]);

  await club.send('CorrectGame', { gameId, player: 'Dee', rolls: openGame(61), reason: 'One more fell' });
  expect(await attempt('2020-01-04', 1, { Dee: 61 })).toMatchObject({
    duplicate: true,
    game: { id: gameId },
  });
});

it('doubts the same game under another number', async () => {
  const { game } = await importGame('2020-01-05', 1, { Ann: 85, Bob: 75 });
  expect(
    await importGame('2020-01-05', 2, { Bob: 75, Ann: 85 }, { accept: ['same-as-another'] }),
  ).toMatchObject({
    duplicate: false,
    warnings: [{ code: 'same-as-another', gameId: game.id, number: 1 }],
  });
});

it('shows a file beside the void game that it was', async () => {
  const { game } = await importGame('2020-01-06', 1, { Ann: 86 });
  await club.send('VoidGame', { gameId: game.id, reason: 'Practice' });
  expect((await attempt('2020-01-06', 1, { Ann: 86 })).clash).toMatchObject({
    recorded: { status: 'void' },
    file: { status: 'finished' },
  });
});

it('lists every unknown name with knownPlayers', async () => {
  expect(
    await attempt('2020-01-07', 1, { Anne: 80, Bob: 70, Zed: 60 }, { knownPlayers: true }),
  ).toMatchObject({
    code: 'invalid-file',
    errors: [{ line: 1 }, { line: 3 }],
  });
  await expectVerified(club);
});
