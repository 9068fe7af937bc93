import {
  expectVerified,
  gameFile,
  gameOf,
  openGame,
  rowsOf,
  sharedServer,
  withoutTrace,
} from '../support/club';

const club = sharedServer();
const reason = 'Frame 4 was mistyped';
const replace = { replace: true, reason };

const importGame = (body: object) => club.send('ImportGameFile', body);
const inVain = (body: object, key?: string) => withoutTrace(club, 'ImportGameFile', body, key);
const resultsOn = (day: string) =>
  rowsOf(
    club,
    `SELECT player, score, position FROM reporting.bowling_results WHERE played_on = '${day}' ORDER BY 1`,
  );

afterEach(() => expectVerified(club));

it('knows a game again, however its file is named, spelled or ordered', async () => {
  const first = await importGame(gameOf('2023-01-05', 1, { Zoë: 70, Bob: 70, Cy: 60 }));
  expect(first).toMatchObject({
    result: 'Draw: Zoë, Bob',
    duplicate: false,
    newPlayers: ['Zoë', 'Bob', 'Cy'],
  });

  const resaved = Buffer.from(gameFile({ cy: 60, BOB: 70, ZOË: 70 }).replaceAll(',', ';'), 'latin1');
  expect((await club.upload('ImportGameFile', 'game-01-2023-1-5 (1).csv', resaved)).body).toMatchObject({
    duplicate: true,
    receipt: first.receipt,
    game: first.game,
    newPlayers: [],
  });
  expect(await resultsOn('2023-01-05')).toEqual([
    ['Bob', 70, 1],
    ['Cy', 60, 3],
    ['Zoë', 70, 1],
  ]);
});

it('knows a game that was bowled live', async () => {
  const { game } = await club.send('StartGame', { players: ['Bob'], playedOn: '2023-01-06', number: 1 });
  await club.send('CorrectGame', { gameId: game.id, player: 'Bob', rolls: openGame(50), reason });
  expect(await inVain(gameOf('2023-01-06', 1, { Bob: 50 }))).toMatchObject({
    duplicate: true,
    game: { id: game.id },
  });
});

it('lists every bad line, and stores nothing of the file', async () => {
  const content = gameFile({ Good: 50, Lost: [19, ...openGame(0).slice(1)], Short: [1, 2] });
  expect(await inVain({ fileName: 'Game_1_2023_01_07', content })).toMatchObject({
    status: 422,
    code: 'invalid-file',
    errors: [
      { line: 2, message: expect.stringMatching(/Lost.*frame 1.*1,9/) },
      { line: 3, message: expect.stringContaining('Short') },
    ],
  });
});

it('answers a dry run as it does the import', async () => {
  const file = gameOf('2023-01-08', 1, { Dee: 40, Bob: 30 });
  const answer = { result: 'Dee', duplicate: false, newPlayers: ['Dee'] };
  expect(await inVain({ ...file, dryRun: true })).toMatchObject(answer);
  expect(await importGame(file)).toMatchObject(answer);
  expect(
    await inVain(gameOf('2023-01-08', 1, { Dee: 20, Bob: 30 }, { ...replace, dryRun: true })),
  ).toMatchObject({
    replaced: true,
    result: 'Bob',
  });
});

it('replaces a game only for an admin with a reason, and keeps the first record', async () => {
  const original = gameOf('2023-02-01', 1, { Bob: 70, Cy: 60 });
  const mended = gameOf('2023-02-01', 1, { Eve: 80, Bob: 70 });
  const { game } = await importGame(original);
  expect(await inVain(mended)).toMatchObject({ status: 409, code: 'already-exists' });
  expect(await inVain({ ...mended, replace: true })).toMatchObject({ status: 400 });
  expect(await inVain({ ...mended, ...replace }, await club.createKey('desk', 'scorer'))).toMatchObject({
    status: 403,
  });

  expect(await importGame({ ...mended, ...replace, accept: ['players-dropped'] })).toMatchObject({
    game: { id: game.id, version: 2, result: 'Eve' },
  });
  expect(await inVain({ ...mended, ...replace })).toMatchObject({ duplicate: true });
  expect(await inVain(original)).toMatchObject({ duplicate: true, warnings: [{ code: 'game-corrected' }] });
  expect(await resultsOn('2023-02-01')).toEqual([
    ['Bob', 70, 2],
    ['Eve', 80, 1],
  ]);
  expect(await club.get(`/v1/bowling/games/${game.id}?version=1`)).toMatchObject({ result: 'Bob' });
  expect(await withoutTrace(club, 'UndoRoll', { gameId: game.id })).toMatchObject({
    code: 'nothing-to-undo',
  });
});

describe('importing again', () => {
  it('undoes a correction only with replace and accept', async () => {
    const file = gameOf('2023-03-01', 1, { Bob: 70, Cy: 61 });
    const { game } = await importGame(file);
    for (const score of [75, 80])
      await club.send('CorrectGame', { gameId: game.id, player: 'Cy', rolls: openGame(score), reason });
    expect(await inVain(file)).toMatchObject({
      duplicate: true,
      result: 'Cy',
      warnings: [{ code: 'game-corrected' }],
    });
    expect(await inVain({ ...file, ...replace })).toMatchObject({ duplicate: true, result: 'Cy' });
    expect(await importGame({ ...file, ...replace, accept: ['game-corrected'] })).toMatchObject({
      result: 'Bob',
      game: { id: game.id },
    });
  });

  it('undoes a void only with replace and accept, though the number is free', async () => {
    const file = gameOf('2023-03-02', 1, { Bob: 70, Cy: 62 });
    await club.send('VoidGame', { gameId: (await importGame(file)).game.id, reason });
    const stillVoid = { duplicate: true, game: { status: 'void' }, warnings: [{ code: 'game-voided' }] };
    expect(await inVain(file)).toMatchObject(stillVoid);

    expect(await importGame(gameOf('2023-03-02', 1, { Bob: 10 }))).toMatchObject({ duplicate: false });
    expect(await inVain(file)).toMatchObject(stillVoid);
    expect(await inVain({ ...file, ...replace })).toMatchObject(stillVoid);
    await importGame({ ...file, ...replace, accept: ['game-voided'] });
    expect(await resultsOn('2023-03-02')).toEqual([
      ['Bob', 70, 1],
      ['Cy', 62, 2],
    ]);
  });

  it('knows the first file of a game that was replaced and then voided', async () => {
    const file = gameOf('2023-03-05', 1, { Bob: 33, Cy: 34 });
    const { game } = await importGame(file);
    await importGame(
      gameOf('2023-03-05', 1, { Bob: 33, Eve: 34 }, { ...replace, accept: ['players-dropped'] }),
    );
    await club.send('VoidGame', { gameId: game.id, reason });
    expect(await inVain(file)).toMatchObject({ duplicate: true, warnings: [{ code: 'game-voided' }] });
  });

  it('knows the file after a rename and a merge', async () => {
    const file = gameOf('2023-03-03', 1, { Wil: 70, Fay: 60 });
    await importGame(file);
    await club.send('RegisterPlayer', { name: 'Wilhelmina' });
    await club.send('MergePlayers', { from: 'Wil', into: 'Wilhelmina' });
    await club.send('RenamePlayer', { player: 'Fay', name: 'Fay Ng' });
    expect(await inVain(file)).toMatchObject({ duplicate: true, result: 'Wilhelmina', warnings: [] });
  });

  it('never undoes an erasure, even once the name is registered anew', async () => {
    const file = gameOf('2023-03-04', 1, { Xavier: 70, Bob: 60 });
    await importGame(file);
    const { player } = await club.send('ErasePlayer', { player: 'Xavier' });
    const stillErased = { duplicate: true, result: player.name, newPlayers: [] };
    expect(await inVain(file)).toMatchObject(stillErased);
    expect(await inVain(gameOf('2023-03-04', 1, { Xavier: 71, Bob: 60 }, replace))).toMatchObject({
      status: 409,
    });
    expect(await importGame(gameOf('2023-03-04', 1, { Xavier: 70, Bob: 61 }, replace))).toMatchObject({
      replaced: true,
      result: player.name,
      newPlayers: [],
    });

    expect(await importGame(gameOf('2023-03-11', 1, { Xavier: 50 }))).toMatchObject({
      newPlayers: ['Xavier'],
    });
    expect(await inVain(file)).toMatchObject(stillErased);
    expect(await inVain(gameOf('2023-03-04', 1, { Xavier: 70, Bob: 61 }, replace))).toMatchObject(
      stillErased,
    );
    // Cy was a member before that game, so he is nobody's later namesake.
    expect(await inVain(gameOf('2023-03-04', 1, { Cy: 70, Bob: 61 }))).toMatchObject({ status: 409 });
  });
});

it('names every line with the placeholder of an erased player who does not exist', async () => {
  const file = gameOf('2019-09-01', 1, { 'Erased player 98': 50, Ann: 60, 'Erased player 99': 70 });
  expect(await withoutTrace(club, 'ImportGameFile', file)).toMatchObject({
    status: 422,
    code: 'invalid-file',
    errors: [{ line: 1 }, { line: 3 }],
  });
});
