import { expectVerified, sharedServer } from '../support/club';
import { DOUBLES, PUBS, codesOf, example, leaguesIn, mended } from './league';
import { reason, replace } from './night';

const club = sharedServer();
const { leagueOf } = leaguesIn(club);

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
