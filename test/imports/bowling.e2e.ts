import { expectVerified, gameOf, sharedServer, withoutTrace } from '../support/club';
import { fixtureOn, gamesOn, reason, replace, sheetOf } from './night';

const club = sharedServer();
const HEADER = 'Date,Lane,Name,Game 1,Game 2';
const send = (rows: string[], more = {}) => club.send('ImportScoreSheet', sheetOf([HEADER, ...rows], more));
const attempt = (rows: string[], more = {}) =>
  withoutTrace(club, 'ImportScoreSheet', sheetOf([HEADER, ...rows], more));
const idsOn = async (day: string) =>
  (await club.get(`/v1/bowling/games?from=${day}&to=${day}`)).items
    .map(({ id }: { id: string }) => id)
    .reverse();
const twin = {
  status: 422,
  code: 'in-doubt',
  doubts: expect.arrayContaining([expect.objectContaining({ code: 'same-as-another' })]),
};

it("moves a night's bowlers to their lanes, with their corrections", async () => {
  const night = (...lanes: string[]) =>
    ['Ann,150,160', 'Bob,140,141', 'Cy,99,101'].map((row, seat) => `2021-01-01,${lanes[seat] ?? ''},${row}`);
  await send(night());
  await club.send('CorrectGame', {
    gameId: (await idsOn('2021-01-01'))[0],
    player: 'Ann',
    score: 199,
    reason,
  });
  await send(night('1', '1', '2'));
  expect(await gamesOn(club, '2021-01-01')).toEqual([
    '1 on 1: Ann 199, Bob 140',
    '1 on 2: Cy 99',
    '2 on 1: Ann 160, Bob 141',
    '2 on 2: Cy 101',
  ]);
  expect(await attempt(night(), replace)).toMatchObject({
    importId: null,
    warnings: [{ code: 'game-corrected', line: 2 }],
  });
});

it('takes scores that mostly disagree with a card for practice, and the rest for clashes', async () => {
  const fixtureId = await fixtureOn(club, '2021-01-02', 'bowling', { games: 2 });
  await club.send('RecordBowlingCard', {
    fixtureId,
    home: [{ player: 'Ann', scores: [151, 161] }],
    away: [{ player: 'Bob', scores: [131, 121] }],
  });
  expect(await attempt(['2021-01-02,,Ann,151,162', '2021-01-02,,Bob,131,121'])).toMatchObject({
    status: 409,
    errors: [{ line: 2, before: 'Ann 161, Bob 121', after: 'Ann 162, Bob 121' }],
  });
  expect(await send(['2021-01-02,,Ann,151,100', '2021-01-02,,Bob,102,103'])).toMatchObject({
    imported: 2,
    warnings: [],
  });
});

it.each([
  ['date', '2021-02-01', ['2021-02-02,1,Cy', '1 on 1: Ann 111, Bob 121']],
  ['lane', '2021-03-01', ['2021-03-01,2,Cy', '1 on 1: Ann 111, Bob 121']],
  ['bowler', '2021-04-01', ['2021-04-01,1,Dee', '1 on 1: Ann 111, Bob 121, Dee 131']],
])('moves a row whose %s was mended, and back on undoing', async (_what, day, [mended = '', first]) => {
  const second = 100 + Number(day.slice(5, 7));
  const rows = (last: string) => [
    `${day},1,Ann,111,${second}`,
    `${day},1,Bob,121,${second + 20}`,
    `${last},131,${second + 40}`,
  ];
  const { importId: made } = await send(rows(`${day},1,Cy`));
  const before = await gamesOn(club, day);
  const { importId, warnings } = await send(rows(mended), replace);
  expect([(await gamesOn(club, day))[0], warnings]).toEqual([first, []]);
  expect(await attempt(rows(mended))).toMatchObject({ importId: null, warnings: [] });
  await club.send('UndoImport', { importId, reason });
  expect(await gamesOn(club, day)).toEqual(before);
  await club.send('UndoImport', { importId: made, reason });
});

it('doubts a night under another date, however it is sent', async () => {
  await send(['2021-05-01,,Ann,171,172', '2021-05-01,,Bob,173,174']);
  expect(await attempt(['2021-05-02,,Ann,171,172'], replace)).toMatchObject(twin);
  expect(
    await attempt(
      ['01', '08'].flatMap((day) => [`2021-05-${day},,Ann,171,172`, `2021-05-${day},,Bob,173,174`]),
    ),
  ).toMatchObject(twin);
  expect(
    await withoutTrace(club, 'RecordGameResult', { players: ['Bob', 'Ann'], scores: [173, 171] }),
  ).toMatchObject(twin);
  const pasted = ['Date,Name,Score', ...[1, 2].flatMap(() => ['2021-05-20,Ann,88', '2021-05-20,Bob,89'])];
  expect(await withoutTrace(club, 'ImportScoreSheet', sheetOf(pasted))).toMatchObject(twin);
});

it('finds an amended game by a row that is mended later, and takes the amendment back only when told to', async () => {
  const rows = (score: number) => [`2021-06-01,,Ann,${score},`, '2021-06-01,,Bob,61,'];
  await send(rows(60));
  const [gameId] = await idsOn('2021-06-01');
  await club.send('AmendGame', { gameId, playedOn: '2021-06-02', players: ['Cy', 'Bob'], reason });
  expect(await attempt(rows(65))).toMatchObject({ status: 409, errors: [{ gameId }] });
  expect((await attempt(rows(65), { ...replace, dryRun: true })).changes).toMatchObject([
    { id: gameId, line: 2, before: 'Cy 60', after: 'Cy 65' },
  ]);
  await send(rows(65), replace);
  expect(await gamesOn(club, '2021-06-02')).toEqual(['1: Bob 61, Cy 65']);
  await send(rows(65), { ...replace, accept: ['game-corrected'] });
  expect(await gamesOn(club, '2021-06-01')).toEqual(['1: Ann 65, Bob 61']);
});

it('holds a sheet against what comes before it in its batch', async () => {
  const sheet = {
    type: 'ImportScoreSheet',
    ...sheetOf([HEADER, '2021-07-01,,Zed,70,71'], { knownPlayers: true }),
  };
  const commands = [
    { type: 'RegisterPlayer', name: 'Zed' },
    { type: 'RecordGameResult', players: ['Zed'], scores: [70], playedOn: '2021-07-01', number: 1 },
    sheet,
    sheet,
  ];
  expect((await club.request('POST', '/v1/commands', { body: { commands } })).status).toBe(200);
  expect(await gamesOn(club, '2021-07-01')).toEqual(['1: Zed 70', '2: Zed 71']);
});

describe('undoing an import', () => {
  const undo = (importId: string, key?: string) => club.attempt('UndoImport', { importId, reason }, { key });

  it('is for an admin or its own key, and removes only the players whom nothing else names', async () => {
    const [desk, lane] = [await club.createKey('desk', 'scorer'), await club.createKey('lane', 'scorer')];
    const file = gameOf('2021-08-01', 1, { Gone: 50, Stays: 51 }, { commandId: 'once' });
    const { importId, game } = await club.send('ImportGameFile', file, { key: desk });
    await club.send('StartFrame', { players: ['Stays', 'Ann'] });
    expect((await club.get('/v1/imports?limit=1')).items).toMatchObject([
      { id: importId, kind: 'game', recordedBy: 'desk', from: '2021-08-01', imported: 1, status: 'recorded' },
    ]);
    expect((await undo(importId, lane)).status).toBe(403);
    expect((await undo(importId, desk)).body).toMatchObject({
      voided: 1,
      restored: 0,
      removedPlayers: ['Gone'],
    });
    expect((await undo(importId)).body.code).toBe('nothing-to-undo');
    expect(await club.get(`/v1/bowling/games/${game.id}`)).toMatchObject({
      status: 'void',
      players: [{ name: 'Removed player' }, { name: 'Stays' }],
    });
    expect((await club.request('GET', `/v1/players/${game.players[0].id}`)).status).toBe(404);
    expect((await club.send('ImportGameFile', file, { key: desk })).importId).toBe(importId);
    expect((await club.get('/v1/audit/log?kind=import&limit=1')).items).toMatchObject([
      { type: 'ImportUndone', reason },
    ]);
  });

  it('lists what has been corrected or put in a fixture since, but not what was voided', async () => {
    const { importId } = await club.send(
      'ImportScoreSheet',
      sheetOf(['Date,Name,G1,G2,G3', '2021-09-01,Ann,11,12,13', '2021-09-01,Bob,21,22,23']),
    );
    const [corrected, held, voided] = await idsOn('2021-09-01');
    await club.send('CorrectGame', { gameId: corrected, player: 'Ann', score: 10, reason });
    await club.send('AddPlay', {
      fixtureId: await fixtureOn(club, '2021-09-01', 'bowling', { games: 1 }),
      playId: held,
      home: ['Ann'],
    });
    await club.send('VoidGame', { gameId: voided, reason });
    expect(await withoutTrace(club, 'UndoImport', { importId, reason })).toMatchObject({
      status: 409,
      code: 'import-changed',
      errors: [{ id: held }, { id: corrected }],
    });
    await expectVerified(club);
  });
});
