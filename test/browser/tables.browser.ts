import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { competitionOn, line, reason, solo } from '../competitions/league';
import { DESKTOP, openClub } from './club';
import { expectNoFaults } from './faults';
import { button, card, expectTexts, expectToSee, fill, press } from './screen';
import { choose, confirm } from './secretary';

const club = openClub({ SCOREBOOK_PUBLIC_READ: 'true' });

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

const play = (fixtureId: string, players: string[], framesWon = [2, 0]) =>
  club.book.send('RecordSnookerCard', { fixtureId, matches: [{ players, framesWon }] });

it("shows on a fixture's page who corrected one of its games, and why", async () => {
  const league = await competitionOn(
    club.book,
    { sport: 'bowling', rules: { games: 1 } },
    solo('Olga', 'Hugh'),
  );
  const fixtureId = await league.fixture('Olga', 'Hugh');
  const { fixture } = await club.book.send('RecordBowlingCard', {
    fixtureId,
    home: [line('Olga', 150)],
    away: [line('Hugh', 140)],
  });
  const page = await club.visit(`/fixtures/${fixtureId}`);
  await expectToSee(page, 'Nothing has been undone');
  await club.book.send('CorrectGame', {
    gameId: fixture.games[0].gameId,
    player: 'Hugh',
    score: 160,
    reason,
  });
  await expectToSee(card(page, 'Corrections').locator('li'), /^Game 1: .*160.*The committee said so/);
  await expectToSee(card(page, 'Corrections').locator('li'), 'admin');
});

it('goes by dates in the table and the weekly sheet, and marks off the fixtures of a struck side', async () => {
  const league = await competitionOn(club.book, { sport: 'snooker' }, solo('Ann', 'Bob', 'Cy', 'Dee'));
  const add = async (round: number, days: number, home: string, away: string) =>
    (await league.send('AddFixture', { round, date: inDays(days), home, away })).fixture.id;
  await play(await add(1, -14, 'Ann', 'Bob'), ['Ann', 'Bob']);
  const putOff = await add(1, -14, 'Cy', 'Dee');
  await play(await add(2, -7, 'Ann', 'Cy'), ['Ann', 'Cy']);
  const due = await add(3, 7, 'Ann', 'Dee');
  await club.book.send('AwardFixture', { fixtureId: await add(4, 14, 'Bob', 'Cy'), outcome: 'home', reason });
  await club.book.send('MoveFixture', { fixtureId: putOff, date: inDays(21) });

  const page = await club.visit(`/competitions/${league.id}`);
  await expectTexts(page.locator('.round h2'), ['Latest: Round 2', 'Next: Round 3', 'Postponed or overdue']);
  await page.goto(club.url(`/competitions/${league.id}?view=sheet`));
  await expectToSee(card(page, 'Postponed or overdue'), 'Cy v Dee');
  await club.book.send('MoveFixture', { fixtureId: putOff, date: inDays(-6) });
  await play(putOff, ['Cy', 'Dee']);
  await expectTexts(card(page, 'Results: Round 2').locator('b'), ['2–0', '2–0']);

  await league.send('WithdrawEntrant', { entrant: 'Dee', results: 'strike', reason });
  await page.goto(club.url(`/competitions/${league.id}?view=fixtures`));
  await expectTexts(page.locator('.fixtures .off .badge'), ['struck', 'struck']);
  await expectNoFaults(page);
  await page.goto(club.url(`/fixtures/${due}`));
  await expectToSee(page, 'Struck out');
  expect(await page.getByText(/Start the match|Enter the card/).count()).toBe(0);
});

it('still offers the draw after a fixture was added by hand', async () => {
  const league = await competitionOn(club.book, { sport: 'snooker' }, solo('Ann', 'Bob', 'Cy', 'Dee'));
  await league.fixture('Ann', 'Bob');
  const page = await club.visit(`/competitions/${league.id}?view=fixtures`);
  await press(page, 'Draw afresh…');
  await confirm(page, 'Take them back', { Reason: 'Too soon' });
  await press(page, 'Draw the fixtures…');
  await confirm(page, 'Make the draw');
  expect(await league.fixtures()).toHaveLength(6);
});

it('marks a withdrawn player and a level tie in a bracket', async () => {
  const entrants = solo('Ann', 'Bob', 'Cy', 'Dee').map((entrant, place) => ({ ...entrant, seed: place + 1 }));
  const cup = await competitionOn(
    club.book,
    { sport: 'snooker', format: 'knockout', rules: { bestOf: 2 } },
    entrants,
  );
  await cup.send('DrawFixtures');
  const [first] = await cup.fixtures();
  await play(first.id, [first.home.name, first.away.name], [1, 1]);
  await cup.send('WithdrawEntrant', { entrant: 'Bob', results: 'keep', reason });
  const page = await club.visit(`/competitions/${cup.id}`, null);
  await expectTexts(page.locator('.bracket .badge'), ['level']);
  await expectTexts(page.locator('.seat:has(small)'), ['Bob withdrawn']);
});

it("shows a card's doubts with their choices, which add up", async () => {
  const league = await competitionOn(
    club.book,
    { sport: 'snooker', rules: { bestOf: 5 } },
    solo('Ann', 'Bob'),
  );
  const fixtureId = await league.fixture('Ann', 'Bob');
  await league.send('WithdrawEntrant', { entrant: 'Bob', results: 'keep', reason });
  const page = await club.visit(`/fixtures/${fixtureId}?card`);
  await choose(page, 'The card has', 'Frames won');
  await fill(page, {
    'Home player': 'Bob',
    'Away player': 'Ann',
    'Frames won, home': '1',
    'Frames won, away': '0',
  });
  await press(page, 'Record the card');
  const doubts = page.getByRole('alert').locator('.choice');
  await expectToSee(doubts.nth(2), /./);
  await expectNoFaults(page);
  await press(page, 'Swap the sides', 'Record the card');
  await button(doubts.filter({ hasText: '0-1 in frames' }), 'Record it as it is').click();
  await doubts.nth(1).waitFor({ state: 'detached' });
  await expectToSee(doubts, 'has withdrawn');
  expect((await club.book.get(`/v1/fixtures/${fixtureId}`)).matches).toEqual([]);
  await press(page, 'Record it as it is');
  await expectToSee(page, 'Won by Bob');
  expect(await page.getByText('look again').count()).toBe(0);
});

it("keeps a closed season's winner under a group, and shows a visitor everyone", async () => {
  const playedOn = '2022-10-02';
  await club.book.send('RecordGameResult', { players: ['Jo', 'Sam'], scores: [100, 200], playedOn });
  await club.book.send('AddToGroup', { player: 'Jo', group: 'Juniors' });
  await club.book.send('DefineSeason', { name: 'Winter', from: '2022-09-01', to: '2023-04-30' });
  const { game } = await club.book.send('StartGame', { players: ['Jo'], playedOn });
  const page = await club.visit('/seasons');
  await press(page, 'Close…', 'Close the season');
  await page.getByRole('alert').locator(`a[href="/games/${game.id}"]`).waitFor();
  await club.book.send('VoidGame', { gameId: game.id, reason });
  await club.book.send('CloseSeason', { season: 'Winter' });

  await page.goto(club.url('/awards?season=Winter&group=Juniors'));
  await expectToSee(page, 'those recorded at the close');
  await expectTexts(card(page, 'Bowling report').locator('tbody th'), ['Jo']);
  await expectTexts(page.locator('.honours dl > div', { hasText: 'Highest average' }).locator('a'), ['Sam']);

  const visitor = await club.visit('/awards?year=2022&group=Juniors', null);
  await expectTexts(card(visitor, 'Bowling report').locator('tbody th'), ['Sam', 'Jo']);
  await expectToSee(visitor, 'Groups are only for those with a key');
});

/** The text of each page, as another program reads it. */
async function printed(page: Page): Promise<string[]> {
  const input = await page.pdf({ format: 'A4' });
  return execFileSync('pdftotext', ['-layout', '-', '-'], { input, encoding: 'utf8' })
    .split('\f')
    .slice(0, -1);
}

it('prints the weekly sheet and the report with headings on every page, and who did not qualify', async () => {
  const names = Array.from({ length: 80 }, (_, number) => `Bowler ${number + 100}`);
  const [home, away] = [names.slice(0, 40), names.slice(40)];
  const league = await competitionOn(club.book, { sport: 'bowling', rules: { teamSize: 40, games: 1 } }, [
    { name: 'Owls', players: home },
    { name: 'Herons', players: away },
  ]);
  await club.book.send('RecordBowlingCard', {
    fixtureId: await league.fixture('Owls', 'Herons', '2021-03-01'),
    home: home.map((name) => line(name, 150)),
    away: away.map((name) => line(name, 140)),
  });
  for (const score of [200, 210])
    await club.book.send('RecordGameResult', {
      players: [names[0]],
      scores: [score],
      playedOn: '2021-03-02',
    });

  const page = await club.visit('/', null, DESKTOP);
  for (const route of [`/competitions/${league.id}?view=sheet`, '/awards?year=2021']) {
    await page.goto(club.url(route));
    await page.locator('.sortable').waitFor();
    const pages = await printed(page);
    const withRows = pages.filter((text) => /Bowler \d+\s+1[45]0\.00/.test(text));
    expect(withRows.length).toBeGreaterThan(1);
    for (const text of withRows) expect(text).toMatch(/Player\s+Average.*Games\s+Pins/);
    if (route.includes('awards'))
      expect(pages.join()).toMatch(/Played too little to qualify:\s+Bowler\s+101/);
  }
});
