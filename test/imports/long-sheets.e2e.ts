import { expectVerified, folderOf, frameOf, rowsOf, sharedServer, withoutTrace } from '../support/club';
import { holdLock } from '../support/held-lock';
import { Scorebook } from '../support/scorebook';
import { reason, replace, sheetOf } from './night';

// A long sheet's new play is drafted: written before the writer's lock is taken, and given its positions under it.

const club = sharedServer();
const ROWS = 320;

const dayOf = (year: number, row: number) => new Date(Date.UTC(year, 0, 1 + row)).toISOString().slice(0, 10);
const rowsIn = (year: number) =>
  Array.from({ length: ROWS }, (_, row) => [
    dayOf(year, row),
    `Home ${year}`,
    `Away ${year}-${row % 7}`,
    `${60 + (row % 60)}(50)-${Math.floor(row / 60)}; 20-61; 66-48`,
  ]);
const results = (rows: string[][], more = {}) =>
  sheetOf(['Date,Home,Away,Frames', ...rows.map((row) => row.join())], more);

/** Stops the sheet while it is written, and does something else meanwhile. */
async function importWhile(sheet: object, meanwhile: () => Promise<unknown>) {
  const lock = await holdLock(club, 'projection.snooker_match_sides', 'SHARE');
  const answer = club.attempt('ImportResultSheet', sheet);
  await lock.awaited();
  await meanwhile().finally(() => lock.release());
  return answer;
}

/** A draft's rows were written by an earlier statement than their events. */
const draftedIn = async (year: number) =>
  (
    await club.sql(`SELECT FROM projection.snooker_match_sides s JOIN log.events e ON stream_id = match_id
                    WHERE extract(year FROM played_on) = ${year} AND s.cmin::text::int < e.cmin::text::int`)
  ).length / 2;

afterEach(() => expectVerified(club));

it('lets play go on meanwhile, even of a player whom the sheet is about to register', async () => {
  const { body } = await importWhile(results(rowsIn(2011)), async () => {
    const frame = await frameOf(club, { players: ['home 2011', 'Visitor'] }, 'pot red, pot black');
    expect(frame.players[0].score).toBe(8);
  });
  expect(body).toMatchObject({ imported: ROWS, receipt: { position: await club.head() } });
  expect(body.newPlayers).toEqual([0, 1, 2, 3, 4, 5, 6].map((player) => `Away 2011-${player}`));
  expect(await draftedIn(2011)).toBe(ROWS);
  expect(
    await rowsOf(club, `SELECT count(*)::int FROM reporting.snooker_matches WHERE player = 'home 2011'`),
  ).toEqual([[ROWS]]);
  expect(
    await club.sql(`SELECT FROM log.events e JOIN log.events next ON next.position = e.position + 1
                    WHERE next.recorded_at < e.recorded_at`),
  ).toEqual([]);
});

it('is planned again if play is recorded on one of its days meanwhile', async () => {
  const players = ['Home 2012', 'Away 2012-0'];
  const { body } = await importWhile(results(rowsIn(2012)), () =>
    club.send('StartMatch', { players, playedOn: dayOf(2012, 0), bestOf: 3 }),
  );
  expect(body).toMatchObject({ code: 'already-exists', errors: [{ line: 2 }] });
  expect(await club.get('/v1/snooker/matches?from=2012-01-01&to=2012-12-31')).toMatchObject({
    items: [{ status: 'in-progress' }],
  });
});

it('is refused if its season is closed meanwhile', async () => {
  await club.send('DefineSeason', { name: 'Shut', from: '2013-06-01', to: '2013-06-30' });
  const { body } = await importWhile(results(rowsIn(2013)), () =>
    club.send('CloseSeason', { season: 'Shut' }),
  );
  expect(body).toMatchObject({ code: 'season-closed' });
  expect(await withoutTrace(club, 'ImportResultSheet', results(rowsIn(2013)))).toMatchObject({
    code: 'season-closed',
  });
});

it('is refused if two of its new names, who meet in it, become one player meanwhile', async () => {
  const rows = [...rowsIn(2018), ['2018-12-31', 'Away 2018-1', 'Away 2018-2', '70-2']];
  const { body } = await importWhile(results(rows), async () => {
    await club.send('RegisterPlayer', { name: 'Away 2018-1' });
    await club.send('RenamePlayer', { player: 'Away 2018-1', name: 'Away 2018-2' });
  });
  expect(body).toMatchObject({ code: 'invalid-file', errors: [{ line: ROWS + 2 }] });
});

it('takes the id that another process gives to one of its new names meanwhile', async () => {
  const { body } = await importWhile(results(rowsIn(2019)), () =>
    club.runSpawned('send', 'RegisterPlayer', '{ "name": "Home 2019" }'),
  );
  expect(body).toMatchObject({ imported: ROWS, newPlayers: expect.not.arrayContaining(['Home 2019']) });
  expect((await club.get('/v1/players/Home 2019')).snooker.matches).toBe(ROWS);
});

it('is recorded once if its connection is lost before it has the lock', async () => {
  const { body } = await importWhile(results(rowsIn(2020)), () =>
    club.sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
              WHERE datname = current_database() AND wait_event_type = 'Lock'`),
  );
  expect(body).toMatchObject({ imported: ROWS });
  expect((await club.get('/v1/players/Home 2020')).snooker.matches).toBe(ROWS);
});

it('leaves nothing after a dry run, a doubt, or a repeat of what was taken back', async () => {
  const rows = rowsIn(2014);
  const attempt = (sheet: object) => withoutTrace(club, 'ImportResultSheet', sheet);
  expect(await attempt(results(rows, { dryRun: true }))).toMatchObject({ imported: ROWS, importId: null });
  expect(await attempt(results([...rows, ...rows.slice(0, 1)]))).toMatchObject({
    doubts: [{ code: 'same-as-another' }],
  });

  const sheet = results(rows, { commandId: 'once' });
  const { importId } = await club.send('ImportResultSheet', sheet);
  expect(await club.send('UndoImport', { importId, reason })).toMatchObject({ voided: ROWS });
  expect(await attempt(sheet)).toMatchObject({ status: 200, importId });
  expect(await club.send('ImportResultSheet', results(rows))).toMatchObject({ imported: ROWS });
});

it('mends recorded play beside the new, and is taken back whole', async () => {
  const [first = [], ...rest] = rowsIn(2015);
  await club.send('ImportResultSheet', results([first.with(3, '70-1')]));
  const { importId, ...counts } = await club.send('ImportResultSheet', results([first, ...rest], replace));
  expect(counts).toMatchObject({ imported: ROWS - 1, replaced: 1 });
  expect(await draftedIn(2015)).toBeGreaterThanOrEqual(ROWS - 1);
  expect(await club.send('UndoImport', { importId, reason })).toMatchObject({
    voided: ROWS - 1,
    restored: 1,
  });
});

it('counts a sheet once that is sent twice at the same time', async () => {
  const answers = await Promise.all([1, 2].map(() => club.send('ImportResultSheet', results(rowsIn(2016)))));
  expect(answers.map(({ imported }) => imported).sort()).toEqual([0, ROWS]);
});

it("gives games the time of their recording, and keeps a lane's text", async () => {
  const lanes = ['a\\b', '{"x"}', 'NULL', '1,2'];
  const rows = Array.from({ length: ROWS }, (_, row) =>
    [dayOf(2017, row), `"${lanes[row % 4]?.replaceAll('"', '""')}"`, 'Bowler', 100 + (row % 200)].join(),
  );
  await club.send('ImportScoreSheet', sheetOf(['Date,Lane,Name,Score', ...rows]));
  expect(
    await rowsOf(
      club,
      `SELECT lane, finished_at = recorded_at FROM projection.bowling_games JOIN log.events ON stream_id = game_id
                        ORDER BY position LIMIT 4`,
    ),
  ).toEqual(lanes.map((lane) => [lane, true]));
});

it('plans games of one bowler each in little memory', async () => {
  // Half the limit. The last row has the sheet refused once it is planned, which spares writing it.
  const rows = Array.from({ length: 25_000 }, (_, row) =>
    [
      dayOf(1950, row % 2_500),
      1 + Math.floor(row / 2_500),
      `Bowler ${Math.floor(row / 2_500)}`,
      1,
      2,
      3,
      4,
      5,
      6,
    ].join(),
  );
  const sheet = ['Date,Lane,Name,G1,G2,G3,G4,G5,G6', ...rows, '1949-01-01,1,Erased player 9,1,,,,,'].join(
    '\n',
  );
  const small = new Scorebook(club.databaseUrl, { NODE_OPTIONS: '--max-old-space-size=160' });
  expect(await small.run('import', folderOf({ 'scores.csv': sheet }))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('there is no Erased player 9'),
  });
});
