import writeExcelFile from 'write-excel-file/node';
import { expectVerified, frameOf, sharedServer, withoutTrace } from '../support/club';

const club = sharedServer();
const reason = 'The card was misread';
const replace = { replace: true, reason };
const bringBack = { ...replace, accept: ['match-voided'] };
const despiteTwins = { accept: ['same-as-another'] };

const sheetOf = (rows: string[], more = {}) => ({
  fileName: 'league.csv',
  content: ['Date,Home,Away,Frames', ...rows].join('\n'),
  ...more,
});
const importSheet = (rows: string[], more = {}) => club.send('ImportResultSheet', sheetOf(rows, more));
const inVain = (rows: string[], more = {}) => withoutTrace(club, 'ImportResultSheet', sheetOf(rows, more));
const counts = (imported: number, unchanged: number, replaced = 0) => ({ imported, unchanged, replaced });
const matchesOn = async (day: string) => (await club.get(`/v1/snooker/matches?from=${day}&to=${day}`)).items;

afterEach(() => expectVerified(club));

it('takes a growing sheet each week, and doubles nothing', async () => {
  const twice = ['2023-01-03,Ann,Bob,72(50)-31; 66-48', '2023-01-03,Ann,Bob,10-60'];
  const week1 = [...twice, '2023-01-10,Ann,Cy,'];
  const answer = {
    ...counts(2, 0),
    newPlayers: ['Ann', 'Bob'],
    warnings: [{ code: 'fixture-skipped', line: 4 }],
  };
  expect(await inVain(week1, { dryRun: true })).toMatchObject(answer);
  expect(await importSheet(week1)).toMatchObject(answer);
  expect(await importSheet([...twice, '2023-01-10,Ann,Cy,55-40'])).toMatchObject({
    ...counts(1, 2),
    newPlayers: ['Cy'],
  });

  const resorted = [
    '10 Jan 2023,cy,ann,40-55',
    '3 Jan 2023,Bob,Ann,60-10',
    '3 Jan 2023,Bob,Ann,31-72(50); 48-66',
  ];
  expect(await inVain(resorted)).toMatchObject({ ...counts(0, 3), warnings: [] });

  const workbook = await writeExcelFile([
    ['Scores', 'Player 1', 'Player 2', 'Date'],
    ['55-40', 'Ann', 'Cy', { value: new Date('2023-01-10'), format: 'dd/mm/yyyy' }],
  ]).toBuffer();
  expect((await club.upload('ImportResultSheet', 'league.xlsx', workbook)).body).toMatchObject(counts(0, 1));
  expect((await club.get('/v1/players/Ann')).snooker).toMatchObject({
    frames: 4,
    wins: 3,
    matches: 3,
    fifties: 1,
  });
});

it('knows a match however it was recorded', async () => {
  const meeting = { players: ['Ann', 'Bob'], playedOn: '2023-02-01' };
  await club.send('RecordMatchResult', { ...meeting, frames: '70-20' });
  const { match } = await club.send('StartMatch', { ...meeting, bestOf: 1, handicaps: [40, 30] });
  await frameOf(club, { matchId: match.id }, 'pot red, pot black, concede Bob');
  expect(await inVain(['2023-02-01,Bob,Ann,20-70', '2023-02-01,Ann,Bob,48-30'])).toMatchObject(counts(0, 2));
});

it('lists every bad row, and asks for the order of dates that do not show it', async () => {
  const rows = ['2023-03-01,Dee,Eve,70-20', '2023-03-01,Dee,Fay,3-1', '2023-02-30,Dee,Gus,70-20'];
  expect(await inVain(rows)).toMatchObject({
    status: 422,
    code: 'invalid-file',
    errors: [{ line: 3 }, { line: 4 }],
  });

  const unclear = ['03/04/2023,Ann,Bob,70-23'];
  expect(await inVain(unclear)).toMatchObject({ status: 422, detail: expect.stringContaining('dateOrder') });
  await importSheet(unclear, { dateOrder: 'mdy' });
  expect(await matchesOn('2023-03-04')).toHaveLength(1);
});

it('replaces a changed row only when asked, and then keeps the correction', async () => {
  const original = ['2023-04-01,Hal,Ida,90(80)-10; 60-50'];
  const mended = ['2023-04-01,Ida,Hal,90(80)-10', '2023-04-02,Hal,Ida,60-50'];
  await importSheet(original);
  const [{ id }] = await matchesOn('2023-04-01');
  expect(await inVain(mended)).toMatchObject({ status: 409, code: 'already-exists', errors: [{ line: 2 }] });
  expect(await inVain(mended, { ...replace, dryRun: true })).toMatchObject(counts(1, 0, 1));

  expect(await importSheet(mended, replace)).toMatchObject(counts(1, 0, 1));
  expect(await matchesOn('2023-04-01')).toMatchObject([{ id, winner: 'Ida' }]);
  expect((await club.get('/v1/players/Hal')).snooker).toMatchObject({
    frames: 2,
    wins: 1,
    highestBreak: null,
  });
  expect(await inVain(original)).toMatchObject({
    ...counts(0, 1),
    warnings: [{ code: 'match-corrected', line: 2 }],
  });
});

it('brings back a void match or a void frame only with replace and accept', async () => {
  const rows = ['2023-05-01,Ann,Bob,70-25', '2023-05-02,Ann,Bob,70-20; 71-21'];
  await importSheet(rows);
  await club.send('VoidMatch', { matchId: (await matchesOn('2023-05-01'))[0].id, reason });
  await club.send('VoidFrame', { frameId: (await matchesOn('2023-05-02'))[0].frames[0], reason });
  const stillVoid = { ...counts(0, 2), warnings: [{ code: 'match-voided' }, { code: 'match-voided' }] };
  expect(await inVain(rows)).toMatchObject(stillVoid);
  expect(await inVain(rows, replace)).toMatchObject(stillVoid);
  expect(await importSheet(rows, bringBack)).toMatchObject({ ...counts(0, 0, 2), warnings: [] });
  expect(await matchesOn('2023-05-01')).toMatchObject([{ status: 'finished' }, { status: 'void' }]);
  expect(await matchesOn('2023-05-02')).toMatchObject([{ players: [{ framesWon: 2 }, { framesWon: 0 }] }]);
  expect(await inVain(rows)).toMatchObject({ ...counts(0, 2), warnings: [] });
});

it("says nothing of another division's matches, though a reserve plays in both", async () => {
  const first = ['2022-02-01,Al,Bea,70-20', '2022-02-08,Al,Res,70-30', '2022-02-15,Bea,Al,70-40'];
  const second = ['2022-02-01,Kim,Lou,61-20', '2022-02-15,Kim,Res,62-20'];
  for (const rows of [first, second, second]) expect((await importSheet(rows)).warnings).toEqual([]);
  const renamed = await importSheet(first.with(1, '2022-02-08,Al,Nigel,70-30'), despiteTwins);
  expect(renamed.warnings).toMatchObject([
    { code: 'same-as-another', line: 3 },
    { code: 'match-missing', message: expect.stringContaining('Al v Res') },
  ]);
});

it('warns of an imported match that the sheet no longer has, until it is void', async () => {
  await importSheet(['2023-06-01,Ann,Bob,70-26', '2023-06-02,Ann,Cy,70-20']);
  const [{ id }] = await matchesOn('2023-06-02');
  const redated = ['2023-06-01,Ann,Bob,70-26', '2023-06-03,Ann,Cy,70-20'];
  expect(await importSheet(redated, despiteTwins)).toMatchObject({
    ...counts(1, 1),
    warnings: ['same-as-another', 'match-missing'].map((code) => ({
      code,
      message: expect.stringContaining(id),
    })),
  });
  await club.send('VoidMatch', { matchId: id, reason });
  expect(await inVain(redated)).toMatchObject({ ...counts(0, 2), warnings: [] });
});

it('never undoes an erasure, in old rows or new', async () => {
  const rows = ['2023-07-01,Xavier,Ann,70-20', '2023-07-01,Yvonne,Xavier,71-21'];
  await importSheet(rows);
  const { player } = await club.send('ErasePlayer', { player: 'Xavier' });
  await club.send('ErasePlayer', { player: 'Yvonne' });
  expect(await inVain(rows)).toMatchObject({ ...counts(0, 2), newPlayers: [] });
  expect(await importSheet([...rows, '2023-07-08,Xavier,Bob,72-22'])).toMatchObject({
    ...counts(1, 2),
    newPlayers: [],
  });
  expect(await matchesOn('2023-07-08')).toMatchObject([{ winner: player.name }]);

  await club.send('RegisterPlayer', { name: 'Xavier' });
  expect(await inVain(rows, replace)).toMatchObject(counts(0, 2));
});

it("does not take an erased player's mended row for a new player's match", async () => {
  await importSheet(['2023-08-01,Zelda,Ann,70-20']);
  const { player } = await club.send('ErasePlayer', { player: 'Zelda' });
  for (const more of [{}, replace]) {
    expect(await inVain(['2023-08-01,Ann,Zelda,20-71'], more)).toMatchObject({
      status: 409,
      code: 'already-exists',
      errors: [{ line: 2, message: expect.stringContaining(`write "${player.name}"`) }],
    });
  }
  expect(await importSheet([`2023-08-01,Ann,${player.name},20-71`], replace)).toMatchObject(counts(0, 0, 1));
  expect(await importSheet(['2023-08-01,Ann,Zelda,20-71', '2023-08-01,Wanda,Ann,60-30'])).toMatchObject({
    ...counts(1, 1),
    newPlayers: ['Wanda'],
  });
});

it('names every line with the placeholder of an erased player who does not exist', async () => {
  const rows = [
    '2023-09-01,Ann,Erased player 98,70-20',
    '2023-09-01,Ann,Bob,70-20',
    '2023-09-01,Erased player 99,Bob,70-20',
  ];
  expect(await inVain(rows)).toMatchObject({
    status: 422,
    code: 'invalid-file',
    errors: [{ line: 2 }, { line: 4 }],
  });
});

it('adds frame scores and breaks to a count, and takes the count again', async () => {
  const send = (heading: string, cells: string) =>
    club.send('ImportResultSheet', {
      fileName: 'league.csv',
      content: `Date,Home,Away,${heading}\n2023-10-01,${cells}`,
    });
  expect(await send('Score', 'Ann,Bob,2-0')).toMatchObject(counts(1, 0));
  expect(await send('Score,Home break', 'Ann,Bob,2-0,45')).toMatchObject(counts(0, 0, 1));
  expect(await send('Frames', 'Bob,Ann,20-70; 40-61')).toMatchObject(counts(0, 0, 1));
  expect(await send('Score,Away break', 'Bob,Ann,0-2,45')).toMatchObject({ ...counts(0, 1), warnings: [] });
  expect(await matchesOn('2023-10-01')).toMatchObject([
    { detail: 'scores', winner: 'Ann', breaks: [{ player: 'Ann', points: 45 }] },
  ]);
});

it('leaves an amended match to its original row, even with replace, and knows the mended row', async () => {
  const original = ['2023-11-01,Ann,Bob,75-25', '2023-11-02,Ann,Bob,76-26'];
  await importSheet(original);
  await club.send('AmendMatch', {
    matchId: (await matchesOn('2023-11-01'))[0].id,
    playedOn: '2023-11-08',
    reason,
  });
  await club.send('AmendMatch', {
    matchId: (await matchesOn('2023-11-02'))[0].id,
    players: ['Bob', 'Ann'],
    reason,
  });
  const left = { ...counts(0, 2), warnings: [{ code: 'match-corrected' }, { code: 'match-corrected' }] };
  expect(await inVain(original)).toMatchObject(left);
  expect(await inVain(original, replace)).toMatchObject(left);
  expect(await inVain(['2023-11-08,Ann,Bob,75-25', '2023-11-02,Bob,Ann,76-26'])).toMatchObject({
    ...counts(0, 2),
    warnings: [],
  });
});

it('brings a voided row back in the place of the match that was recorded instead', async () => {
  const rows = ['2023-12-01,Ann,Bob,77-27'];
  await importSheet(rows);
  await club.send('VoidMatch', { matchId: (await matchesOn('2023-12-01'))[0].id, reason });
  await club.send('RecordMatchResult', { players: ['Ann', 'Bob'], playedOn: '2023-12-01', frames: '27-77' });
  expect(await importSheet(rows, bringBack)).toMatchObject(counts(0, 0, 1));
  expect(await matchesOn('2023-12-01')).toMatchObject([{ winner: 'Ann' }, { status: 'void' }]);
});

it('matches no row with doubles, and registers nobody with knownPlayers', async () => {
  const doubles = {
    players: ['Ann', 'Bob'],
    partners: ['Cy', 'Hal'],
    playedOn: '2022-01-01',
    frames: '78-28',
  };
  await club.send('RecordMatchResult', doubles);
  const rows = ['2022-01-01,Ann,Bob,78-28', '2022-01-01,Ann,Bobb,78-28'];
  expect(await inVain(rows, { knownPlayers: true })).toMatchObject({
    status: 422,
    errors: [{ line: 3 }],
    columns: expect.any(Array),
  });
  expect(await importSheet(rows.slice(0, 1), { knownPlayers: true })).toMatchObject({
    ...counts(1, 0),
    warnings: [],
  });
});

it('records nothing twice when the tables have lost a match', async () => {
  const rows = ['2022-02-01,Ann,Bob,79-29'];
  await importSheet(rows);
  await club.sql('TRUNCATE projection.contests, projection.snooker_matches, projection.snooker_sides');
  expect(await inVain(rows)).toMatchObject(counts(0, 1));
  await club.output('rebuild');
});

it('keeps no digest of a sheet that may hold an erased name in a row that it skipped', async () => {
  const digests = () =>
    club.sql(
      "SELECT FROM internal.receipts WHERE command = 'ImportResultSheet' AND request_digest IS NOT NULL",
    );
  await club.send('RegisterPlayer', { name: 'Vera' });
  await importSheet(['2022-03-01,Ann,Bob,80-30', '2022-03-08,Ann,Vera,'], { commandId: 'week-1' });
  await club.send('ErasePlayer', { player: 'Vera' });
  expect(await digests()).toEqual([]);
  await importSheet(['2022-03-02,Ann,Bob,81-31', '2022-03-08,Ann,Vera,'], { commandId: 'week-2' });
  expect(await digests()).toEqual([]);
});
