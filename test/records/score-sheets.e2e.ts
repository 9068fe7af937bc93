import { expectVerified, gameOf, rowsOf, sharedServer, withoutTrace } from '../support/club';

const club = sharedServer();
const reason = 'As the secretary says';
const sheetOf = (rows: string[], more = {}) => ({
  fileName: 'scores.csv',
  content: rows.join('\n'),
  ...more,
});
const importSheet = (rows: string[], more = {}) => club.send('ImportScoreSheet', sheetOf(rows, more));
const attempt = (rows: string[], more = {}) => withoutTrace(club, 'ImportScoreSheet', sheetOf(rows, more));
const gamesOn = async (day: string) => (await club.get(`/v1/bowling/games?from=${day}&to=${day}`)).items;

const NIGHTS = 'Date,Name,Game 1,Game 2';

it('imports the games of a night once', async () => {
  const rows = [NIGHTS, '2020-02-03,Ann,150,171', '2020-02-03,Bob,133,'];
  expect(await importSheet(rows)).toMatchObject({ imported: 2, unchanged: 0, newPlayers: ['Ann', 'Bob'] });
  expect(await attempt(rows)).toMatchObject({ imported: 0, unchanged: 2, replaced: 0, warnings: [] });
  expect((await club.get('/v1/reports/bowling?year=2020')).players[0]).toMatchObject({
    games: 2,
    average: 160.5,
    wins: 1,
  });
});

it('lists every clash with its game, and replaces them only when asked', async () => {
  const [second, first] = await gamesOn('2020-02-03');
  const rows = [NIGHTS, '2020-02-03,Ann,151,172'];
  expect(await attempt(rows)).toMatchObject({
    status: 409,
    errors: [
      { line: 2, gameId: first.id },
      { line: 2, gameId: second.id },
    ],
    columns: [{ role: 'date' }, { role: 'player' }, { role: 'game1' }, { role: 'game2' }],
  });
  expect(await importSheet(rows, { replace: true, reason, accept: ['players-dropped'] })).toMatchObject({
    replaced: 2,
    warnings: [{ code: 'players-dropped', line: 2 }],
  });
});

it('leaves rolls that make its totals, and what was voided', async () => {
  await club.send('ImportGameFile', gameOf('2021-01-01', 1, { Ann: 80 }));
  const { game } = await club.send('ImportGameFile', gameOf('2021-01-01', 2, { Ann: 70 }));
  await club.send('VoidGame', { gameId: game.id, reason });
  expect(await attempt([NIGHTS, '2021-01-01,Ann,80,70'])).toMatchObject({
    unchanged: 2,
    warnings: [{ code: 'game-voided' }],
  });
});

it('takes only one of two equal games for the one that has no number', async () => {
  await club.send('RecordGameResult', { players: ['Ann'], scores: [150], playedOn: '2021-02-02' });
  const rows = [NIGHTS, '2021-02-02,Ann,150,150'];
  expect(await importSheet(rows)).toMatchObject({ imported: 1, unchanged: 1, warnings: [] });
  expect(await attempt(rows)).toMatchObject({ imported: 0, unchanged: 2 });
});

describe('the same scores on another date', () => {
  const night = (day: string) => [`${day},Ann,101,201`, `${day},Bob,102,`];

  it("are a doubt, but not for one bowler's total", async () => {
    await importSheet([NIGHTS, ...night('2022-01-01')]);
    const [, { id }] = await gamesOn('2022-01-01');
    expect((await attempt([NIGHTS, ...night('2022-01-08')], { dryRun: true })).doubts).toMatchObject([
      { code: 'same-as-another', line: 2, message: expect.stringContaining(id) },
    ]);
  });

  it('are none if the sheet has both', async () => {
    expect((await importSheet([NIGHTS, ...night('2022-01-08'), ...night('2022-01-01')])).warnings).toEqual(
      [],
    );
  });

  it("are one for one bowler's rolls", async () => {
    const header = `Date,${Array.from({ length: 10 }, (_, frame) => `Frame ${frame + 1}`)}`;
    const send = async (day: string, frame: string) =>
      (
        await club.attempt(
          'ImportScoreSheet',
          sheetOf([header, `${day},${Array(10).fill(frame)}`], { player: 'Bob' }),
        )
      ).body;
    await send('2022-02-01', '9-');
    expect((await send('2022-02-02', '-9')).warnings).toEqual([]);
    expect((await send('2022-02-03', '9-')).doubts).toMatchObject([{ code: 'same-as-another' }]);
  });
});

it('lists each unknown name once with knownPlayers', async () => {
  const rows = [NIGHTS, '2023-01-08,Zed,100,110', '2023-01-01,Ann,100,110', '2023-01-01,Anne,100,110'];
  expect(await attempt(rows, { knownPlayers: true })).toMatchObject({
    status: 422,
    errors: [{ line: 2 }, { line: 4 }],
  });
});

it('does not give an erased player their name back', async () => {
  const rows = [NIGHTS, '2023-02-02,Quentin,100,110', '2023-02-02,Ann,120,130'];
  await importSheet(rows);
  await club.send('ErasePlayer', { player: 'Quentin' });
  expect(await importSheet(rows, { commandId: 'weekly' })).toMatchObject({ unchanged: 2, newPlayers: [] });
  expect(await rowsOf(club, 'SELECT request_digest FROM internal.receipts')).toEqual([[null]]);
});

it('imports a sheet of several parts whole or not at all', async () => {
  const rows = [
    NIGHTS + ',Lane',
    ...Array.from({ length: 1_100 }, (_, lane) => `2024-01-01,Ann,${lane % 300},7,${lane}`),
  ];
  const head = await club.head();
  expect(
    (await club.attempt('ImportScoreSheet', sheetOf([...rows, '2024-06-01,Zed,1,,'], { knownPlayers: true })))
      .status,
  ).toBe(422);
  expect(await club.head()).toBe(head);
  expect(await importSheet(rows)).toMatchObject({ imported: 2_200, warnings: [] });
  expect(await importSheet(rows)).toMatchObject({ imported: 0, unchanged: 2_200 });
  await expectVerified(club);
});
