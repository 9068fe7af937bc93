import type { Page } from 'playwright-core';
import { competitionOn, line, reason, solo } from '../competitions/league';
import { DESKTOP, openClub } from './club';
import { expectNoFaults } from './faults';
import { button, card, expectScores, expectTexts, expectToSee, fill, follow, press } from './screen';
import { addressOf, choose, confirm, item, openPreset, pressAndLose } from './secretary';

const club = openClub({ SCOREBOOK_PUBLIC_READ: 'true' });

const LONG = 'Featherstonehaugh'.repeat(6).slice(0, 100);
const HALVES = [
  { name: 'Autumn', firstRound: 1 },
  { name: 'Spring', firstRound: 3 },
];

const teams = (...names: string[]) => names.map((name) => ({ name }));
const titles = (fixtures) => fixtures.map(({ home, away }) => `${home?.name} v ${away?.name}`);
const unfold = (page: Page, summary: string) => page.locator('summary', { hasText: summary }).click();
const competitionAt = (page: Page) => club.book.get(`/v1${new URL(addressOf(page)).pathname}`);

/** Each result is a round, the two sides, and their frames. */
async function leagueAfter(names: string[], results: [number, string, string, number, number][], more = {}) {
  const league = await competitionOn(club.book, { sport: 'snooker', ...more }, teams(...names));
  for (const [round, home, away, ...score] of results) {
    const { fixture } = await league.send('AddFixture', { round, home, away, date: `2024-10-0${round}` });
    await club.book.send('RecordTeamScore', { fixtureId: fixture.id, score });
  }
  return league;
}

it('sets up a match-point league with its rarer rules, homes, carried pins, lanes and a free round', async () => {
  const page = await club.visit('/competitions');
  await openPreset(page, 'Match-point bowling', { Name: 'Match Play', 'Bowlers a side': '1' });
  await expectToSee(
    page,
    /for 1 bowler a side, with a handicap of 80% of 200, .* 1 point for each game that a bowler wins/,
  );
  expect(await page.getByLabel('A blind loses').isVisible()).toBe(false);
  await expectNoFaults(page);
  await unfold(page, 'Rarer rules');
  await choose(page, 'A handicap is rounded', 'To the nearest');
  await choose(page, 'The season has', '2 parts');
  await fill(page, { 'Name of part 2': 'First half', 'Part 2 from round': '3' });
  await press(page, 'Create the competition');
  await expectToSee(page, 'The list of parts has two named First half');
  await fill(page, { 'Name of part 2': LONG, 'A blind loses': '-1' });
  await unfold(page, 'Rarer rules');
  await press(page, 'Create the competition');
  await fill(page, { 'A blind loses': '5' });
  await press(page, 'Create the competition');

  await unfold(page, 'Where and when');
  await choose(page, 'Home day', 'Thursday');
  await fill(page, { 'Player 1': 'Ann', Venue: LONG, Time: '19:30' });
  await press(page, 'Enter them');
  await expectToSee(item(page, 'Ann'), 'Thursdays · 19:30');
  const { id, rules } = await competitionAt(page);
  expect(rules).toMatchObject({
    blindPenalty: 5,
    handicap: { rounding: 'nearest' },
    parts: [{}, { firstRound: 3 }],
  });
  for (const entrant of solo('Bob', 'Cy', LONG))
    await club.book.send('AddEntrant', { competitionId: id, ...entrant });

  await button(item(page, 'Ann'), 'Averages…').click();
  await unfold(page, 'Moving in');
  await fill(page, { 'Ann: pins': '1650' });
  await press(page, 'Save them');
  await expectToSee(page, 'Give both the pins and the games of Ann.');
  await confirm(page, 'Save them', { 'Ann: games': '10' });
  expect((await club.book.get(`/v1/competitions/${id}/players/Ann/handicap`)).average).toBe(165);
  await expectNoFaults(page);

  await press(page, 'Draw the fixtures…');
  await unfold(page, 'A set number');
  await fill(page, {
    'First date': '2024-09-03',
    Lanes: '1-2',
    'Rounds to draw': '4',
    'Rounds to leave free': '3',
  });
  await expectToSee(page, 'A round has 2 fixtures, and there are lanes for only 1.');
  await fill(page, { Lanes: '1-2, 3-4' });
  await expectToSee(page, '8 fixtures in 4 rounds');
  await expectNoFaults(page);
  await confirm(page, 'Make the draw');
  await expectTexts(page.locator('.round h2'), ['Round 1', 'Round 2', 'Round 4', 'Round 5']);
  await expectToSee(card(page, 'Round 1'), 'Lanes 3-4');
  await expectNoFaults(page);
});

it('has a tab for each part, adjusts one, draws its position round once, and takes that back', async () => {
  const league = await leagueAfter(
    ['Anchor', 'Bell', 'Crown', LONG],
    [
      [1, 'Anchor', 'Bell', 2, 0],
      [1, 'Crown', LONG, 2, 1],
      [3, LONG, 'Anchor', 2, 0],
    ],
    { rules: { parts: HALVES } },
  );
  await league.send('AddFixture', { round: 3, home: 'Bell', away: 'Crown' });
  const page = await club.visit(`/competitions/${league.id}?view=entrants`);
  await button(item(page, 'Bell'), 'Adjust…').click();
  await choose(page, 'It counts in', 'Spring');
  await confirm(page, 'Adjust the points', { Points: '1', Reason: 'A late card' });
  await follow(page, 'Table');
  await follow(page, 'Autumn');
  await expectTexts(page.locator('.standings .strong'), ['2', '2', '0', '0']);
  await follow(page, 'Spring');
  await expectTexts(page.locator('.standings .strong'), ['2', '0', '0', '-1*']);
  await expectNoFaults(page);
  await press(page, '0: Points of Anchor, Spring');
  await expectTexts(page.getByRole('dialog').locator('a'), [`Lost 0–2 v ${LONG}`]);
  await press(page, 'Close');

  await follow(page, 'Fixtures');
  await press(page, 'Position round…');
  await expectToSee(card(page, 'Preview'), 'Anchor v Crown');
  await expectNoFaults(page);
  await fill(page, { Round: '3' });
  await expectToSee(page, 'Round 3 already has fixtures. Choose another');
  await choose(page, 'By the table of', 'Spring');
  await fill(page, { Round: '4' });
  await press(page, 'Draw the round');
  await expectToSee(page, 'it lacks the result of 1 earlier fixture');
  await pressAndLose(club, page, 'Go by the table as it stands');
  await confirm(page, 'Draw the round');
  expect(titles((await league.fixtures()).filter(({ round }) => round === 4))).toEqual([
    `${LONG} v Crown`,
    'Anchor v Bell',
  ]);

  await press(page, 'Take a round back…');
  await choose(page, 'Which', 'Round 4: 2 fixtures');
  await confirm(page, 'Take them back', { Reason: 'Too soon' });
  expect(await league.fixtures()).toHaveLength(4);
});

it('makes one play-off between the winners of the halves', async () => {
  const league = await leagueAfter(
    ['Anchor', 'Bell', LONG],
    [
      [1, 'Anchor', 'Bell', 2, 0],
      [3, LONG, 'Anchor', 2, 0],
    ],
    { name: 'Mondays', rules: { parts: HALVES } },
  );
  const page = await club.visit(`/competitions/${league.id}`);
  await press(page, 'Play-off…');
  await choose(page, 'Table', 'Mondays, Autumn');
  await page.getByRole('checkbox', { name: 'Anchor' }).check();
  await press(page, 'Make the play-off');
  await expectToSee(page, 'Tick at least two');
  await choose(page, 'Table', 'Mondays, Spring');
  await page.getByRole('checkbox', { name: LONG }).check();
  await fill(page, { Name: 'Mondays' });
  await press(page, 'Make the play-off');
  await expectToSee(page, 'There is already a competition named Mondays');
  await expectNoFaults(page);
  await fill(page, { Name: 'Monday final' });
  await pressAndLose(club, page, 'Make the play-off');
  await confirm(page, 'Make the play-off');
  await expectTexts(page.locator('.bracket .seat'), ['Anchor', LONG]);
  await follow(page, 'Entrants');
  await expectToSee(item(page, LONG), '1st in Mondays, Spring');
});

it("brings entrants into a cup that is already made, from a league's table and from another cup", async () => {
  const league = await leagueAfter(['Anchor', 'Bell'], [[1, 'Bell', 'Anchor', 2, 0]], { name: 'Fridays' });
  const knockout = { sport: 'snooker', format: 'knockout' };
  await competitionOn(club.book, { ...knockout, name: 'Plate' }, [{ name: LONG, players: ['Pia'] }]);
  const cup = await competitionOn(club.book, knockout, [{ name: 'Anchor', seed: 1 }]);
  const page = await club.visit(`/competitions/${cup.id}?view=entrants`);
  await press(page, 'From another competition…');
  await choose(page, 'Table', 'Fridays');
  await page.getByRole('checkbox', { name: 'Bell' }).check();
  expect(await page.getByRole('checkbox', { name: 'Anchor' }).isDisabled()).toBe(true);
  await expectNoFaults(page);
  await choose(page, 'Table', 'Plate');
  await page.getByRole('checkbox', { name: LONG }).check();
  await page.getByRole('checkbox', { name: 'Seed them' }).check();
  await pressAndLose(club, page, 'Bring them in');
  await item(page, 'Bell').waitFor();
  await confirm(page, 'Bring them in');
  await expectToSee(item(page, 'Bell'), '1st in Fridays');
  await expectNoFaults(page);
  expect((await cup.get()).entrants).toMatchObject([
    { name: 'Anchor' },
    { name: 'Bell', seed: 2, from: { competitionId: league.id, position: 1 } },
    { name: LONG, seed: 3, players: [{ name: 'Pia' }], from: { position: null } },
  ]);
});

it('promotes and relegates, and asks about a tie and about a table that is not final', async () => {
  const first = await leagueAfter(['Anchor', LONG], [[1, 'Anchor', LONG, 2, 0]], { name: 'First' });
  const second = await leagueAfter(['Crown', 'Dove'], [[1, 'Crown', 'Dove', 1, 1]], { name: 'Second' });
  await second.fixture('Dove', 'Crown');
  const page = await club.visit(`/competitions/${first.id}`);
  await press(page, 'Next season…');
  await choose(page, 'Add the division below', 'Second');
  await fill(page, { 'How many go up and down': '1' });
  await fill(card(page, 'First'), { 'Its name next season': 'First, 2026' });
  await fill(card(page, 'Second'), { 'Its name next season': 'Second, 2026' });
  await expectTexts(page.locator('.placings option:checked'), [
    'Stays',
    'Goes down',
    'Level: choose',
    'Level: choose',
  ]);
  await expectNoFaults(page);
  await choose(card(page, 'Second'), 'Crown', 'Stays');
  await choose(card(page, 'Second'), 'Dove', 'Goes up');
  await press(page, 'Set up next season');
  await expectToSee(page, 'Second is not over: it has 1 fixture to play.');
  await pressAndLose(club, page, 'Enter them all the same');
  await confirm(page, 'Set up next season');
  await expectTexts(page.locator('.entrants h3'), ['Anchor', 'Dove']);
  expect((await club.book.get('/v1/competitions/Second, 2026')).entrants).toMatchObject([
    { name: LONG, from: { position: 2, holds: true } },
    { name: 'Crown', from: { position: null } },
  ]);
});

it('records a draw from a hat, with its bye', async () => {
  const cup = await competitionOn(
    club.book,
    { sport: 'snooker', format: 'knockout' },
    teams('Anchor', 'Bell', LONG),
  );
  const page = await club.visit(`/competitions/${cup.id}`);
  await press(page, 'Draw from a hat…');
  await choose(page, 'Tie 1, home', LONG);
  await choose(page, 'Tie 1, away', 'Anchor');
  await choose(page, 'Tie 2, home', 'A bye');
  await expectTexts(page.getByLabel('Tie 2, away').locator('option'), ['Not drawn', 'Bell']);
  await choose(page, 'Tie 2, away', 'Bell');
  await expectToSee(page, '2 fixtures in 2 rounds');
  await expectNoFaults(page);
  await page.context().setOffline(true);
  await press(page, 'Make the draw');
  await expectToSee(page, 'No answer came');
  await page.context().setOffline(false);
  await confirm(page, 'Make the draw');
  await expectTexts(page.locator('.bracket .seat'), [LONG, 'Anchor', 'To be decided', 'Bell']);
});

it('moves and postpones a fixture, and records, changes and takes back its team score', async () => {
  const league = await competitionOn(
    club.book,
    { sport: 'snooker', rules: { matches: 5, bestOf: 1, points: { frame: 1, aggregate: 1 } } },
    [{ name: 'Anchor', venue: 'The Anchor', time: '19:30' }, { name: LONG }],
  );
  const fixtureId = await league.fixture('Anchor', LONG, '2024-10-01');
  const page = await club.visit(`/fixtures/${fixtureId}`);
  await press(page, 'Postpone…');
  await confirm(page, 'Postpone the fixture');
  await expectTexts(page.locator('.verdict'), ['Postponed']);
  await press(page, 'Move…');
  await confirm(page, 'Move the fixture', { 'New date': '2024-10-08', Time: '20:00' });
  await league.send('ChangeEntrant', { entrant: 'Anchor', venue: 'The Hall' });
  await expectTexts(page.locator('.fixture-place'), ['20:00 · The Hall']);

  const score = (home: number, away: number) => ({
    'Frames for Anchor': String(home),
    [`Frames for ${LONG}`]: String(away),
    'Points for Anchor': String(home + 1),
    [`Points for ${LONG}`]: String(away),
  });
  await press(page, 'Just the score…');
  await fill(page, score(3, 2));
  await expectNoFaults(page);
  await pressAndLose(club, page, 'Record the score');
  await confirm(page, 'Record the score');
  await expectToSee(page, 'Won by Anchor · Points 4–2');
  await press(page, 'Change the score…');
  await confirm(page, 'Record the score', { ...score(4, 1), Reason: 'Misheard' });
  await expectScores(page, 4, 1);
  await expectNoFaults(page);
  await press(page, 'Take the score back…');
  await confirm(page, 'Take it back', { Reason: 'Not played' });
  await expectTexts(page.locator('.verdict'), ['8 Oct 2024']);
});

it('dates a handicap, and shows the aggregate in a fixture, the figures and the working', async () => {
  const rules = { bestOf: 1, handicaps: 'own', points: { frame: 1, aggregate: 1 } };
  const league = await competitionOn(club.book, { sport: 'snooker', rules }, solo('Dee', 'Eve'));
  await league.send('SetHandicap', { player: 'Dee', handicap: 0, from: '2024-01-01' });
  const page = await club.visit(`/competitions/${league.id}`);
  await button(item(page, 'Dee'), 'Handicaps…').click();
  await confirm(page, 'Save them', { Dee: '7', From: '2024-10-08' });
  const cardOn = async (date: string, frame: string) =>
    club.book.send('RecordSnookerCard', {
      fixtureId: await league.fixture('Dee', 'Eve', date),
      matches: [{ players: ['Dee', 'Eve'], frames: frame }],
    });
  expect((await cardOn('2024-10-01', '60-41')).fixture.matches[0].handicaps).toEqual([0, 0]);
  const { fixture } = await cardOn('2024-10-08', '30-52');
  expect(fixture.matches[0].handicaps).toEqual([7, 0]);

  await follow(page, 'Figures');
  await expectToSee(card(page, 'Players').locator('tr', { hasText: 'Dee' }), /^90$/);
  await follow(page, 'Table');
  await press(page, '2: Points of Dee');
  await expectToSee(page.getByRole('dialog'), '1–0, aggregate 60–41');
  await page.goto(club.url(`/fixtures/${fixture.id}`));
  await expectTexts(page.locator('.aggregate'), ['Aggregate 30–52']);
  await expectNoFaults(page);
});

it('shows match points and a short side, and a weekly sheet with lanes, parts and the checkpoint', async () => {
  const rules = {
    teamSize: 2,
    games: 2,
    minimumLineUp: 2,
    points: { game: 2, series: 2, bowlerGame: 1, bowlerSeries: 1 },
    parts: HALVES,
  };
  const league = await competitionOn(club.book, { sport: 'bowling', rules }, [
    { name: 'Owls', players: ['Olga', 'Otto'] },
    { name: LONG, players: ['Hugh', LONG] },
  ]);
  const add = async (round: number) =>
    (
      await league.send('AddFixture', {
        round,
        home: 'Owls',
        away: LONG,
        date: `2024-10-0${round}`,
        lane: '5-6',
      })
    ).fixture.id;
  const [full, short] = [await add(1), await add(3)];
  const away = [line('Hugh', 140, 170), line(LONG, 100, 100)];
  await club.book.send('RecordBowlingCard', {
    fixtureId: full,
    home: [line('Olga', 150, 165), line('Otto', 120, 130)],
    away,
  });

  const page = await club.visit(`/fixtures/${full}`, null);
  await expectToSee(page, 'Match points 5–1');
  await expectTexts(card(page, 'Owls').locator('tbody tr').first().locator('td'), [
    '150 1 pt',
    '165',
    '315 1 pt',
  ]);
  await expectNoFaults(page);
  await page.goto(club.url(`/competitions/${league.id}?view=figures`));
  await press(page, '2: Match points of Olga');
  await expectToSee(page, '1 for games, 1 for the series');

  // Hugh's average is 155 and the other's 100, so as blinds they would make 235.
  await club.book.send('RecordBowlingCard', {
    fixtureId: short,
    home: [line('Olga', 90, 91)],
    away: [line('Hugh', 101, 102), line(LONG, 103, 104)],
  });
  await page.setViewportSize(DESKTOP);
  await page.goto(club.url(`/fixtures/${short}?wall`));
  await expectTexts(page.locator('ol .wall-line'), ['235 to reach Game 1 204', '235 to reach Game 2 206']);

  await league.send('AdjustPoints', { entrant: 'Owls', points: -1, part: 'Spring', reason });
  await page.goto(club.url(`/competitions/${league.id}?view=sheet`));
  await expectTexts(page.locator('.weekly-tables h2'), ['Spring', 'Autumn', 'Whole season']);
  await expectToSee(card(page, 'Results: Round 3'), 'Lanes 5-6');
  await page.locator('pre').waitFor();
  const signed = await fetch(`${club.book.url}/v1/audit/signed-checkpoint`);
  expect(await page.locator('pre').textContent()).toBe(await signed.text());
  await expectNoFaults(page);
});
