import { expectVerified, frameOf, sharedServer, withoutTrace } from '../support/club';
import { reason, replace, sheetOf } from './night';

const club = sharedServer();
const HEADER = 'Date,Home,Away,Frames';
const send = (rows: string[], more = {}) => club.send('ImportResultSheet', sheetOf([HEADER, ...rows], more));
const attempt = (rows: string[], more = {}) =>
  withoutTrace(club, 'ImportResultSheet', sheetOf([HEADER, ...rows], more));
const matchesOn = async (day: string) =>
  (await club.get(`/v1/snooker/matches?from=${day}&to=${day}&status=finished`)).items;
const twin = {
  status: 422,
  doubts: expect.arrayContaining([expect.objectContaining({ code: 'same-as-another' })]),
};

it('replaces only the frame that differs, and undoing brings back its strokes', async () => {
  const { match } = await club.send('StartMatch', {
    players: ['Ann', 'Bob'],
    playedOn: '2021-01-01',
    bestOf: 3,
  });
  const first = await frameOf(
    club,
    { matchId: match.id },
    'pot red, pot black, pot red, pot black, pot red, pot black, concede Bob',
  );
  const second = await frameOf(club, { matchId: match.id }, 'pot red, concede Bob');
  const [before] = await matchesOn('2021-01-01');
  const { importId } = await send(['2021-01-01,Ann,Bob,24-0; 60-1'], replace);
  expect(await matchesOn('2021-01-01')).toMatchObject([
    { frames: [first.id, expect.any(String)], replacedFrames: [second.id] },
  ]);
  expect(await club.send('UndoImport', { importId, reason })).toMatchObject({ voided: 0, restored: 1 });
  expect(await matchesOn('2021-01-01')).toEqual([{ ...before, version: expect.any(Number) }]);
  expect(await club.get(`/v1/snooker/frames/${second.id}`)).toMatchObject({
    status: 'finished',
    winner: 'Ann',
    correctedAt: null,
  });
});

it('doubts a mended date or name, and moves the match if the sheet is plainly its own', async () => {
  const rows = (mended: string) => ['2021-02-01,Ann,Bob,61-21', `${mended},62-22`];
  await send(rows('2021-02-01,Cy,Dee'));
  const [{ id }] = await matchesOn('2021-02-01');
  expect(await attempt(rows('2021-02-02,Cy,Dee'))).toMatchObject(twin);
  expect(await attempt(rows('2021-02-02,Cy,Dee').slice(1), replace)).toMatchObject(twin);
  expect(await send(rows('2021-02-02,Cy,Dee'), replace)).toMatchObject({
    imported: 0,
    replaced: 1,
    warnings: [],
  });
  const { importId } = await send(rows('2021-02-02,Cy,Eve'), replace);
  expect(await matchesOn('2021-02-02')).toMatchObject([{ id, players: [{ name: 'Cy' }, { name: 'Eve' }] }]);
  expect(await club.send('UndoImport', { importId, reason })).toMatchObject({
    restored: 1,
    removedPlayers: ['Eve'],
  });
  expect(await matchesOn('2021-02-02')).toMatchObject([{ id, players: [{ name: 'Cy' }, { name: 'Dee' }] }]);
});

it('finds an amended match by a row that is mended later', async () => {
  await send(['2021-03-01,Ann,Bob,63-23']);
  const [{ id: matchId }] = await matchesOn('2021-03-01');
  await club.send('AmendMatch', { matchId, playedOn: '2021-03-02', players: ['Cy', 'Bob'], reason });
  expect(await attempt(['2021-03-01,Bob,Ann,73-63'])).toMatchObject({ status: 409, errors: [{ matchId }] });
  await send(['2021-03-01,Bob,Ann,73-63'], replace);
  expect(await matchesOn('2021-03-02')).toMatchObject([
    { id: matchId, winner: 'Bob', players: [{ name: 'Cy' }, {}] },
  ]);
  expect(await attempt(['2021-03-01,Bob,Ann,73-63'], replace)).toMatchObject({ unchanged: 1 });
});

it('doubts frame scores that are typed twice, but not a count', async () => {
  const typed = (more: object) =>
    club.attempt('RecordMatchResult', { players: ['Ann', 'Bob'], playedOn: '2021-04-01', ...more });
  const { match } = (await typed({ frames: '64-24; 10-70' })).body;
  expect((await typed({ players: ['Bob', 'Ann'], frames: '24-64; 70-10' })).body.doubts).toMatchObject([
    { code: 'same-as-another', matchId: match.id },
  ]);
  expect((await typed({ frames: '64-24; 10-70', accept: ['same-as-another'] })).body.warnings).toHaveLength(
    1,
  );
  await typed({ framesWon: [3, 1] });
  expect((await typed({ framesWon: [3, 1] })).status).toBe(200);
});

it('asks about a row once, even one that records nothing', async () => {
  const rows = [
    'Date,Home,Away,Frames,Score',
    '2021-05-01,Ann,Bob,72-311,0-1',
    '2021-05-02,Ann,Cy,postponed,2-0',
  ];
  const refused = await withoutTrace(club, 'ImportResultSheet', sheetOf(rows, { dryRun: true }));
  expect(refused).toMatchObject({
    doubts: [{ code: 'unlikely-score' }, { code: 'columns-disagree' }],
    preview: {},
    columns: expect.any(Array),
  });
  await club.send('ImportResultSheet', sheetOf(rows, { accept: ['unlikely-score', 'columns-disagree'] }));
  expect(
    await club.send('ImportResultSheet', sheetOf([...rows, '2021-05-03,Ann,Bob,65-25,1-0'])),
  ).toMatchObject({ imported: 1, unchanged: 1 });
  await expectVerified(club);
});
