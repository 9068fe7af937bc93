import fs from 'node:fs';
import { expectVerified, folderOf, sharedServer } from '../support/club';
import { reason, replace, sheetOf } from './night';

const club = sharedServer();
let made = 0;

async function leagueOf(sport: string, rules: object, more = {}) {
  const name = `League ${++made}`;
  const competitionId = (await club.send('CreateCompetition', { name, sport, rules, ...more })).competition
    .id;
  const get = (route = '') => club.get(`/v1/competitions/${competitionId}${route}`);
  const send = (command: string, body: object) => club.send(command, { competitionId, ...body });
  const fixtures = async () => (await get('/fixtures')).items;
  return {
    ...{ name, competitionId, get, send, fixtures },
    load: (rows: string[], more = {}) => send('ImportLeagueSheet', sheetOf(rows, more)),
    refusal: async (rows: string[], more = {}) =>
      (await club.attempt('ImportLeagueSheet', { competitionId, ...sheetOf(rows, more) })).body,
    results: async () =>
      (await fixtures()).map(
        ({ date, home, away, score }) => `${date} ${home?.name} ${score.join('-')} ${away?.name}`,
      ),
    answers: async () => [
      (await get()).entrants,
      (await get('/players')).items,
      (await get('/standings')).items,
      (await fixtures()).map((fixture: object) => ({ ...fixture, version: 0 })),
    ],
  };
}

async function exportOf({ competitionId }: { competitionId: string }) {
  const answer = await fetch(`${club.url}/v1/competitions/${competitionId}/sheet`, {
    headers: { authorization: `Bearer ${await club.createKey(`desk-${++made}`, 'viewer')}` },
  });
  return `${folderOf({ 'league.xlsx': Buffer.from(await answer.arrayBuffer()) })}/league.xlsx`;
}

const example = (name: string) => fs.readFileSync(`examples/${name}-league.csv`, 'utf8').trim().split('\n');
const mended = (rows: string[], from: string, to: string) => rows.map((row) => row.replace(from, to));
const codesOf = ({ doubts, warnings, code }) => (doubts ?? warnings)?.map((each) => each.code) ?? code;
const PUBS = { matches: 3, bestOf: 1, points: { frame: 1 } };
const DOUBLES = { teamSize: 2, handicap: { basis: 200, percent: 100 } };

it('previews a league, imports it once, and takes each import back', async () => {
  const league = await leagueOf('snooker', PUBS);
  const rows = example('pub');
  const preview = await league.load(rows, { dryRun: true });
  expect(preview).toMatchObject({ entrants: 3, imported: 3, shape: ['snooker-cards'] });
  expect(preview.league.table.map(({ name, points }) => `${name} ${points}`)).toEqual([
    'Anchor 3',
    'Crown 2',
    'Plough 1',
  ]);

  const later = [
    rows,
    [
      'Team,Player,Captain,Handicap,Venue',
      'Crown,Ivy Shaw,C,-7,High Street',
      ',Kay Dunn,,14,',
      'Swan,Una Vale,,21,',
    ],
    mended(rows, '38-55', '58-55'),
    mended(rows, 'Mo Hale', 'Mo Hall'),
    ['Week,Date,Home,Away,Time', '3,2099-10-29,Plough,Crown,7:30 pm'],
    ['Week,Date,Home,Away,Score', '1,2024-10-14,Crown,Anchor,0-3', '3,2024-10-30,Crown,Plough,w/o 3-0'],
  ];
  const imports = [];
  for (const [index, sheet] of later.entries()) {
    if (index > 1) expect((await league.refusal(sheet)).code).toBe('already-exists');
    const before = await league.answers();
    imports.unshift({ before, ...(await league.load(sheet, replace)) });
    expect(await league.load(sheet)).toMatchObject({ importId: null });
  }
  expect(await league.results()).toEqual([
    '2024-10-14 Crown 0-3 Anchor',
    '2024-10-21 Anchor 2-1 Plough',
    '2099-10-29 Plough 0-3 Crown',
  ]);
  for (const { importId, before } of imports) {
    await club.send('UndoImport', { importId, reason });
    expect(await league.answers()).toEqual(before);
  }
  expect((await club.get('/v1/players')).items).toEqual([]);
  await expectVerified(club);
});

it('reads a round and a time in full-width digits', async () => {
  const league = await leagueOf('snooker', PUBS);
  await league.load(['Week,Date,Home,Away,Time', '３,2099-10-29,Plough,Crown,１９：３０']);
  expect(await league.fixtures()).toMatchObject([{ round: 3, time: '19:30' }]);
});

it('leaves what was changed in Scorebook, and never doubles a mended row', async () => {
  const league = await leagueOf('snooker', PUBS);
  const rows = example('pub').map((row) => row.replace(/^\w+,/, ''));
  await league.load(rows);
  const [first, , last] = await league.fixtures();
  const [one, , three] = first.matches.map(({ matchId }) => ({ matchId }));
  const matches = [one, { players: ['Kay Dunn', 'Leo Frost'], frames: '68-55' }, three];
  await club.send('RecordSnookerCard', { fixtureId: first.id, matches, ...replace });
  await club.send('MoveFixture', { fixtureId: last.id, date: '2024-11-04' });

  const redated = mended(rows, '10-21', '10-22');
  expect(codesOf(await league.refusal(redated))).toContain('same-as-another');
  expect(codesOf(await league.load(redated, replace))).toEqual(['match-corrected', 'match-corrected']);
  expect(await league.results()).toEqual([
    '2024-10-14 Crown 3-0 Anchor',
    '2024-10-22 Anchor 2-1 Plough',
    '2024-11-04 Plough 0-0 Crown',
  ]);
  expect(codesOf(await league.refusal(['Date,Home,Away', '2024-11-11,The Crown,Anchor']))).toEqual([
    'similar-team',
  ]);
});

it('joins a row that lacks its round to its fixture, and asks about one team spelled two ways', async () => {
  const league = await leagueOf('snooker', PUBS);
  const rows = mended(example('pub'), '2024', '2022');
  const withRow = (from: string, to: string) => rows.with(1, String(rows[1]).replace(from, to));
  expect(codesOf(await league.refusal(withRow('Crown', 'Crown.')))).toContain('similar-team');
  expect(await league.load(withRow('1,', ','))).toMatchObject({ imported: 3 });
});

it('takes cards by their round, with a score beside a short one', async () => {
  const league = await leagueOf('snooker', PUBS);
  const cards = [
    'Season,Week,Home,Away,Home player,Home score,Away player,Away score,Result',
    '23,1,Oak,Elm,Abe,1,Bea,70,0-3',
    '24,1,Oak,Elm,Abe,60,Bea,20,2-1',
    '24,1,,,Cal,22,Dot,61,NA',
  ];
  const where = { Season: '24' };
  expect((await league.refusal(cards, { where })).detail).toContain('no date');
  await league.load(['Week,Date,Home,Away', '1,2024-01-15,Oak,Elm', '2,,Elm,Oak']);
  expect(codesOf(await league.load(cards, { where }))).not.toContain('columns-ignored');
  expect(await league.results()).toEqual(['2024-01-15 Oak 2-1 Elm', 'null Elm 0-0 Oak']);
  expect((await league.fixtures())[0].matches).toHaveLength(2);
  expect((await league.refusal(cards, { where: { Season: '25' } })).detail).toContain('No row has');
  expect(
    (
      await league.refusal([
        'Date,Home team,Away team,Home player,Away player,Uitslag',
        '2024-01-22,Elm,Oak,Bea,Abe,60-1',
      ])
    ).detail,
  ).toContain('frames');
});

it("fills a knockout of single players round by round, whatever the rows' order", async () => {
  const cup = await leagueOf('snooker', { bestOf: 3 }, { format: 'knockout' });
  for (const [seed, player] of ['Eli', 'Fay', 'Guy', 'Hen'].entries())
    await cup.send('AddEntrant', { players: [player], seed: seed + 1 });
  await cup.send('DrawFixtures', {});
  const rows = [
    'Round,Date,Home,Away,Score',
    'Final,2024-02-08,Guy,Eli,2-0',
    'Semi,2024-02-01,Eli,Hen,2-1',
    'Semi,2024-02-01,Fay,Guy,0-2',
  ];
  expect(await cup.load(rows)).toMatchObject({ imported: 3, shape: ['snooker-cards'] });
  expect((await cup.get()).winner).toBe('Guy');
  expect((await cup.refusal([...rows, 'Final,2024-02-09,Fay,Hen,2-0'])).errors).toMatchObject([{ line: 5 }]);
});

it('draws a new knockout from a sheet of its whole bracket, as its export is', async () => {
  const [cup, copy] = [
    await leagueOf('snooker', {}, { format: 'knockout' }),
    await leagueOf('snooker', {}, { format: 'knockout' }),
  ];
  for (const player of ['Ira', 'Jon', 'Kim', 'Lou', 'Max'])
    await cup.send('AddEntrant', { players: [player] });
  const places = [null, 'Ira', 'Jon', 'Kim', 'Lou', null, 'Max', null];
  await cup.send('DrawFixtures', { places, firstDate: '2024-03-01', bestOf: [1, 3, 5] });
  const [first, semi] = await cup.fixtures();
  await club.send('AwardFixture', { fixtureId: first.id, outcome: 'away', reason });
  await club.send('RecordSnookerCard', { fixtureId: semi.id, matches: [{ frames: '20-71; 33-64' }] });
  expect((await copy.refusal(['Round,Home,Away', '1,Ira,Jon', '1,Kim,Lou'])).code).toBe('invalid-file');

  const shown = async (each: typeof cup) => [
    await each.results(),
    (await each.fixtures()).map(({ round, bestOf, winner }) => [round, bestOf, winner]),
  ];
  const file = await exportOf(cup);
  expect(await club.output('import', file, '--competition', copy.name)).toContain('4 new');
  expect(await shown(copy)).toEqual(await shown(cup));
  expect(await club.output('import', file, '--competition', cup.name)).toContain('1 unchanged.');
  await club.send('UndoImport', { importId: (await club.get('/v1/imports')).items[0].id, reason });
  expect([await copy.fixtures(), (await copy.get()).entrants]).toEqual([[], []]);
});

it('exports a knockout with a withdrawal before the draw, an award to neither and a cancellation', async () => {
  const [cup, copy] = [
    await leagueOf('snooker', {}, { format: 'knockout' }),
    await leagueOf('snooker', {}, { format: 'knockout' }),
  ];
  const places = ['Abi', 'Baz', 'Col', 'Dov', 'Eda', 'Fen', 'Gia', 'Hob'];
  for (const player of [...places, 'Ivo']) await cup.send('AddEntrant', { players: [player] });
  await cup.send('WithdrawEntrant', { entrant: 'Ivo', results: 'keep', reason });
  await cup.send('DrawFixtures', { places, firstDate: '2024-06-03' });
  const ids = (await cup.fixtures()).map(({ id }) => id);
  await club.send('AwardFixture', { fixtureId: ids[0], outcome: 'neither', reason });
  await club.send('AwardFixture', { fixtureId: ids[2], outcome: 'away', score: [0, 0], reason });
  for (const at of [1, 3, 5, 6])
    await club.send('RecordSnookerCard', { fixtureId: ids[at], matches: [{ frames: `7${at}-20; 64-33` }] });
  const shown = async (each: typeof cup) =>
    (await each.fixtures()).map(({ home, away, status, winner }) => [home?.name, away?.name, status, winner]);
  const file = await exportOf(cup);
  await club.output('import', file, '--competition', copy.name);
  expect(await shown(copy)).toEqual(await shown(cup));
  expect((await copy.get()).winner).toBe('Col');
  expect(await club.output('import', file, '--competition', cup.name)).toContain('1 unchanged.');

  const [unfinished, again] = [
    await leagueOf('snooker', {}, { format: 'knockout', copyFrom: copy.name }),
    await leagueOf('snooker', {}, { format: 'knockout' }),
  ];
  const { fixtures } = await unfinished.send('DrawFixtures', {});
  for (const { id } of [fixtures[0], fixtures[6]])
    await club.send('CancelFixture', { fixtureId: id, reason });
  await club.output('import', await exportOf(unfinished), '--competition', again.name);
  expect(await shown(again)).toEqual(await shown(unfinished));
});

it('exports a cancelled fixture beside the one that took its place, and cancels a known one only with replace', async () => {
  const [league, copy] = [await leagueOf('snooker', {}), await leagueOf('snooker', {})];
  const header = 'Week,Date,Home,Away,Score';
  await league.load([
    header,
    '1,2024-07-01,Yew,Fir,Cancelled',
    '1,2024-07-01,Yew,Fir,',
    '2,2024-07-08,Fir,Yew,',
  ]);
  const fixtureId = (await league.fixtures())[1].id;
  await club.send('RecordSnookerCard', {
    fixtureId,
    matches: [{ players: ['Pia', 'Quy'], frames: '81-2; 64-3' }],
  });
  const statuses = async (each: typeof league) => (await each.fixtures()).map(({ status }) => status);
  const file = await exportOf(league);
  await club.output('import', file, '--competition', copy.name, '--accept', 'same-as-another');
  expect(await statuses(copy)).toEqual(['cancelled', 'played', 'scheduled']);
  expect(await club.output('import', file, '--competition', league.name)).toContain('1 unchanged.');

  const calledOff = [header, '2,2024-07-08,Fir,Yew,cancelled'];
  expect((await league.refusal(calledOff)).code).toBe('already-exists');
  const { importId } = await league.load(calledOff, replace);
  expect(await statuses(league)).toEqual(['cancelled', 'played', 'cancelled']);
  await club.send('UndoImport', { importId, reason });
  expect(await statuses(league)).toEqual(['cancelled', 'played', 'scheduled']);
});

describe('Home and Away, among single bowlers', () => {
  async function singles(rules: object, more = {}) {
    const league = await leagueOf('bowling', rules, more);
    const [home, away] = [`Rex ${made}`, `Sue ${made}`];
    for (const player of [home, away]) await league.send('AddEntrant', { players: [player] });
    const sheet = (headings: string, ...rows: string[]) => [
      `Date,Home,Away,${headings}`,
      ...rows.map((row) => `2024-08-05,${home},${away},${row}`),
    ];
    return { ...league, home, sheet };
  }

  it.each([
    ['Score', '180-170; 150-190'],
    ['Score', '180-170', '150 – 190'],
    ['Game,Home score,Away score', '2,150,190', '1,180,170'],
    ['Game 1,Game 2,Score,Home points,Away points', '180-170,150-190,330-360,1,2'],
  ])('are their cards, under %s', async (headings, ...rows) => {
    const league = await singles({ games: 2 });
    const sheet = league.sheet(headings, ...rows);
    expect(await league.load(sheet)).toMatchObject({ imported: 1, shape: ['bowling-cards'], warnings: [] });
    expect(await league.fixtures()).toMatchObject([
      { status: 'played', points: [1, 2], games: [{ totals: [180, 170] }, { totals: [150, 190] }] },
    ]);
    expect(await league.load(sheet)).toMatchObject({ importId: null });
  });

  it('take a bye, a blind, a newcomer, a total and a fixture to come', async () => {
    const league = await singles({ games: 2 });
    await league.load([
      'Date,Home,Away,Score,Home points,Away points',
      `2024-08-05,Bye,${league.home},140; 141,,`,
      `2024-08-12,${league.home},Tam,150-blind; 151-99,,`,
      `2024-08-19,Tam,${league.home},310-320,1,2`,
      `2024-08-26,${league.home},Tam,,,`,
    ]);
    const byDate = (await league.fixtures()).sort((one, other) => one.date.localeCompare(other.date));
    expect(byDate.map(({ score, detail }) => [...score, detail])).toEqual([
      [281, 0, 'card'],
      [301, 188, 'card'],
      [310, 320, 'score'],
      [0, 0, 'card'],
    ]);
    expect((await league.get()).entrants[2]).toMatchObject({ name: 'Tam', named: false });
  });

  it('drop no score without a word', async () => {
    const league = await singles({ games: 2 });
    const refusal = async (...sheet: [string, string]) =>
      codesOf(await league.refusal(league.sheet(...sheet)));
    expect(await refusal('Score', '280-270')).toEqual(['unlikely-result']);
    expect(await refusal('Game 1,Game 2,Score', '180-170,150-190,330-350')).toEqual(['columns-disagree']);
    for (const score of [
      '180',
      '540-510',
      '180-170; 150',
      '180-170; 350-190',
      '180-170; 1-2; 3-4',
      '180-170 (2)',
    ])
      expect([score, await refusal('Score', score)]).toEqual([score, 'invalid-file']);
    const nameless = ['Date,Home,Away,Score', `2024-08-05,${league.home},,180-170; 150-190`];
    expect((await league.refusal(nameless)).detail).toContain('has no name');
    const cup = await singles({ games: 1 }, { format: 'knockout' });
    expect(codesOf(await cup.load(['Date,Home,Away,Score', `2024-08-05,${cup.home},Bye,177`]))).toEqual([
      'fixture-skipped',
    ]);
  });
});

it('finds by its fixture who gave a single player a walkover', async () => {
  const league = await leagueOf('snooker', {});
  const header = 'Round,Date,Player 1,Player 2,Score';
  await league.load([header, '1,2024-04-01,Nat,Ola,']);
  const rows = [header, '1,2024-04-01,w/o,Ola,', '2,2024-04-08,Nat,forfeit,'];
  expect((await league.load(rows)).warnings).toMatchObject([{ code: 'walkover-skipped', line: 3 }]);
  expect(await league.results()).toEqual(['2024-04-01 Nat 0-2 Ola']);
  expect(await league.load(rows)).toMatchObject({ importId: null });
});

it('takes the quarter points that a tie makes of a half', async () => {
  const league = await leagueOf('bowling', { points: { game: 0.5 } });
  await league.load([
    'Date,Home,Away,Score,Home points,Away points',
    '2024-04-02,Elks,Moles,450-440,1.25,0.25',
  ]);
  expect((await league.fixtures())[0].points).toEqual([1.25, 0.25]);
});

it("states only the averages that differ, and checks a bowler's handicap", async () => {
  const league = await leagueOf('bowling', { ...DOUBLES, enteringGames: 0 });
  const rows = example('doubles');
  const handicaps = rows.map((row, index) => `${row},${['Hdcp', '36'][index] ?? ''}`);
  expect((await league.refusal(handicaps)).doubts).toMatchObject([{ code: 'columns-disagree', line: 2 }]);
  await league.load(rows);
  const [first, second] = await league.fixtures();
  expect(first.games[0].home[1]).toMatchObject({ kind: 'blind', score: 132, averageFrom: 'given' });
  expect(second.games[0].home).toMatchObject([{ average: 183, averageFrom: 'games' }, { kind: 'vacancy' }]);

  await club.send('CorrectGame', { gameId: first.games[0].gameId, player: 'Sam Cross', score: 234, reason });
  expect(await league.load(rows, replace)).toMatchObject({
    importId: null,
    warnings: [{ code: 'game-corrected' }],
  });
  expect((await league.fixtures())[1].games[0].home[0].average).toBe(193);
});

it("joins two teams' scores from separate files", async () => {
  const league = await leagueOf('bowling', { games: 1 });
  const header = 'Date,Team,Opponent,Name,Score';
  const files = [
    [header, '2024-05-07,Elks,Moles,Ike,150'],
    [header, '2024-05-07,Moles,Elks,Joy,160'],
  ];
  for (const file of [...files, ...files]) await league.load(file);
  expect(await league.results()).toEqual(['2024-05-07 Elks 150-160 Moles']);
  expect((await league.refusal(['Date,Team,Name,Score', '2024-05-14,Elks,Ike,150'])).detail).toContain(
    'opponent is not known',
  );
});

it.each([
  [
    'snooker',
    PUBS,
    [
      ...example('pub').map((row, index) => `${row},${index ? ',,' : 'Home partner,Away partner,Break'}`),
      '3,2024-10-28,Plough,Crown,Oli Webb,Mo Hale,70-12,Pam Rudd (2),Ivy Shaw,Pam Rudd (2) 44',
    ],
  ],
  ['bowling', { ...DOUBLES, points: { game: 1, bowlerGame: 1 } }, example('doubles')],
])('exports a %s league that imports to the same table', async (sport, rules, rows) => {
  const [league, copy] = [await leagueOf(sport, rules), await leagueOf(sport, rules)];
  const template = await exportOf(league);
  await league.load(mended(rows, '2024', '2023'), { accept: ['same-as-another'] });
  const [{ id: entrant }] = (await league.get()).entrants;
  await league.send('ChangeEntrant', { entrant, venue: 'High Street', time: '19:30' });
  const filled = await exportOf(league);
  expect(await club.output('import', template, filled, '--competition', copy.name)).toContain(
    '1 imported, 1 unchanged',
  );
  const figures = async (each: typeof league) =>
    [...(await each.get('/standings')).items, ...(await each.get('/players')).items].map((row: object) =>
      JSON.stringify(row).replace(/[\da-f-]{36}/g, ''),
    );
  expect(await figures(copy)).toEqual(await figures(league));
  expect(await club.output('import', filled, '--competition', league.name)).toContain('1 unchanged.');
});
