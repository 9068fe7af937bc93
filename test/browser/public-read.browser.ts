import fs from 'node:fs';
import { competitionOn, solo } from '../competitions/league';
import { openClub } from './club';
import { expectNoFaults } from './faults';
import { startFrame } from './play';
import { expectScores, expectTexts, expectToSee, fill, follow, press } from './screen';
import { choose } from './secretary';

const club = openClub({ SCOREBOOK_PUBLIC_READ: 'true' });

it('shows live scores without a key, but no pad, log or form', async () => {
  const { frameId, route } = await startFrame(club.book, ['red']);
  const [board, home] = [await club.visit(route, null), await club.visit('/', null)];
  await club.book.send('PotBall', { frameId, colour: 'black' });
  await expectScores(board, 8, 0);
  await expectTexts(home.locator('.result-line'), ['Ann 8', 'Bob 0']);
  await expectTexts(board.locator('h2'), ['Figures', 'Replay']);
  for (const closed of ['/audit', '/import', '/start']) {
    await home.goto(club.url(closed));
    await expectTexts(home.locator('h1'), ['Sign in']);
  }
});

it('tells a visitor that a frame, its match or a game was corrected, on its page and in its list', async () => {
  const { game } = await club.book.send('RecordGameResult', { players: ['Cy'], scores: [171] });
  const { match } = await club.book.send('RecordMatchResult', {
    players: ['Cy', 'Dee'],
    frames: '60-30; 70-20; 55-40',
  });
  const page = await club.visit(`/games/${game.id}`, null);
  expect(await page.getByText('Corrected').count()).toBe(0);
  await club.book.send('CorrectGame', { gameId: game.id, player: 'Cy', score: 191, reason: 'Misread' });
  await expectToSee(page, /Corrected on \d/);
  await club.book.send('AmendMatch', { matchId: match.id, players: ['Dee', 'Cy'], reason: 'Swapped' });
  for (const route of [`/matches/${match.id}`, `/frames/${match.frames[0]}`]) {
    await page.goto(club.url(route));
    await expectToSee(page, /Corrected on \d/);
  }
  for (const list of ['/games', '/matches']) {
    await page.goto(club.url(list));
    await expectTexts(page.locator('.result .badge'), ['corrected']);
  }
});

it("lists every competition's fixtures by date and venue, and gives them as a file", async () => {
  for (const [venue, date] of [
    ['The Hall', '2099-01-08'],
    ['The Bell', '2099-01-01'],
    ['The Hall', '2020-01-01'],
  ]) {
    const league = await competitionOn(
      club.book,
      { sport: 'snooker', name: date.padEnd(100, 'W') },
      solo('Eve', 'Fay'),
    );
    await league.send('AddFixture', { home: 'Eve', away: 'Fay', date, venue });
  }
  const page = await club.visit('/competitions', null);
  await follow(page, 'All fixtures');
  await expectTexts(page.locator('.fixtures small'), ['The Bell', 'The Hall']);
  await fill(page, { Venue: 'The Hall', From: '2020-01-01' });
  await expectTexts(page.locator('.round .hint'), ['1 Jan 2020', '8 Jan 2099']);
  await expectNoFaults(page);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download fixtures as CSV')]);
  expect(fs.readFileSync(await file.path(), 'utf8').match(/The \w+/g)).toEqual(['The Hall', 'The Hall']);
});

it('narrows all fixtures by player, status and season, of which the last two reach into the past', async () => {
  await club.book.send('DefineSeason', { name: 'Winter', from: '2021-09-01', to: '2022-04-30' });
  const league = await competitionOn(
    club.book,
    { sport: 'snooker', season: 'Winter' },
    solo('Gus', 'Hilda', 'Ivor'),
  );
  const fixtureId = await league.fixture('Gus', 'Hilda', '2021-10-01');
  await club.book.send('RecordTeamScore', { fixtureId, score: [2, 1] });
  await league.fixture('Hilda', 'Ivor', '2099-02-01');
  await league.fixture('Ivor', 'Gus');
  const page = await club.visit('/competitions', null);
  await follow(page, 'All fixtures');
  const homes = page.locator('.fixtures a > :first-child');
  const askFor = async (Player: string) => {
    await fill(page, { Player });
    await page.keyboard.press('Enter');
  };
  await askFor('Nobody');
  await expectToSee(page.getByRole('alert'), 'Nobody');
  await askFor('Ivor');
  await expectTexts(homes, ['Hilda']);
  await expectTexts(page.locator('.lead'), ['Only those of Ivor. From today on.']);
  await choose(page, 'Status', 'Still to play');
  await expectTexts(homes, ['Hilda', 'Ivor']);
  await askFor('');
  await choose(page, 'Status', 'Any');
  await choose(page, 'Season', 'Winter');
  await expectTexts(homes, ['Gus', 'Hilda', 'Ivor']);
  await expectNoFaults(page);
  await choose(page, 'Status', 'Played');
  await page.reload();
  await expectTexts(homes, ['Gus']);
});

it('asks the wall for a key once public reading is turned off', async () => {
  const wall = await club.visit(`${(await startFrame(club.book)).route}?wall`, null);
  await expectScores(wall, 0, 0);
  await club.book.stop();
  club.book.env.SCOREBOOK_PUBLIC_READ = 'false';
  await club.book.start(Number(new URL(club.book.url).port));
  await expectTexts(wall.locator('h1'), ['Sign in']);
  await fill(wall, { Key: await club.book.createKey('wall', 'viewer') });
  await press(wall, 'Sign in');
  await expectScores(wall, 0, 0);
});
