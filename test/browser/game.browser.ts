import { DESKTOP, openClub } from './club';
import { lineOf, startGame, startLeagueGame } from './play';
import {
  card,
  expectInSight,
  expectSoon,
  expectTexts,
  expectToSee,
  expectTotals,
  fill,
  press,
} from './screen';

const club = openClub();

it('bowls a whole game on a keypad that offers only possible rolls', async () => {
  const page = await club.visit('/start?kind=game');
  await fill(page, { 'Player 1': 'Ann', 'Player 2': 'Bob' });
  await press(page, 'Start the game', '7 pins');
  await expectTexts(page.locator('.pins:enabled'), ['1', '2', '/', '0']);
  await press(page, 'Spare, 3 pins', 'Foul', '9 pins', 'Undo', '8 pins');
  for (let frame = 2; frame <= 9; frame++) await press(page, 'Strike, 10 pins', '4 pins', '0 pins');
  await page.keyboard.type('xxx40', { delay: 50 });

  // Ann: 20 and nine frames of 30. Bob: 8 and nine frames of 4.
  await expectTotals(page, 290, 44);
  await expectTexts(page.locator('tbody tr:first-child .running'), [
    '20',
    '50',
    '80',
    '110',
    '140',
    '170',
    '200',
    '230',
    '260',
    '290',
  ]);
  await expectTexts(page.locator('.box:first-of-type .marks'), ['7/', 'F8']);
  await expectTexts(page.locator('.verdict'), ['Ann wins']);
  const {
    items: [game],
  } = await club.book.get('/v1/bowling/games?status=finished');
  const { steps } = await club.book.get(`/v1/bowling/games/${game.id}/replay`);
  expect(Date.parse(game.choices.undoNeedsAdminFrom) - Date.parse(steps.at(-1).recordedAt)).toBe(15 * 60_000);
});

it('replays, corrects and voids a game', async () => {
  const page = await club.visit((await startGame(club.book, ['Cy'], [5, 5, 2])).route, undefined, DESKTOP);
  await expectTotals(page, 14);
  await press(page, 'Previous step');
  await expectTotals(page, 10);
  await press(page, 'Go to the end', 'Correct…');
  await fill(page, { Rolls: '8,7', Reason: 'Misheard' });
  await press(page, 'Correct the game');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await fill(page, { Rolls: 'X 7/' });
  await expectToSee(page, 'Read as X 7/, for 30.');
  await press(page, 'Correct the game');
  await expectTotals(page, 30);
  await expectToSee(card(page, 'Corrections'), 'Misheard');
  await press(page, 'Void…');
  await fill(page, { Reason: 'Practice' });
  await press(page, 'Void the game');
  await expectToSee(page, 'This game is void');
});

it('keeps a step number above 99 on one line of the replay', async () => {
  const bowlers = ['Dee', 'Eve', 'Fay', 'Gil', 'Hal', 'Ida'].map((name) => lineOf(name, 1, 1));
  await club.book.upload('ImportGameFile', 'Game_1_2024_02_03', bowlers.join('\n'));
  const { items } = await club.book.get('/v1/bowling/games?player=Ida');
  const page = await club.visit(`/games/${items[0].id}`);
  const lines = page.locator('.commentary .step', { hasText: '120' }).evaluate((step) => {
    const text = step.ownerDocument.createRange();
    text.selectNodeContents(step);
    return text.getClientRects().length;
  });
  expect(await lines).toBe(1);
});

it('takes a lane, a bowler who joins and one who leaves, and corrects a 0 to a foul', async () => {
  const page = await club.visit('/start?kind=game');
  await fill(page, { 'Player 1': 'Gwen', 'Player 2': 'Hugo', Lane: '07' });
  await press(page, 'Start the game', '0 pins', '3 pins', 'A bowler joins…');
  await fill(page, { 'Who joins': 'Iris' });
  await press(page, 'Join the game', 'A bowler leaves…', 'Leave the game');
  await expectTexts(page.locator('.withdrawn a'), ['Hugo']);
  await expectToSee(page.locator('.pad'), 'Iris to bowl');
  await expectToSee(page.locator('.lead'), 'Lane 7');
  await press(page, 'Correct…');
  await fill(page, { Rolls: 'F,3', Reason: 'Over the line' });
  await press(page, 'Correct the game');
  await expectToSee(page, 'from 3 (-3) to 3 (F3)');
});

it('asks an admin why a bowler comes back long after the finish', async () => {
  const { gameId, route } = await startGame(club.book, ['Jo', 'Kit']);
  await club.book.send('WithdrawPlayer', { gameId, player: 'Kit' });
  for (let ball = 0; ball < 12; ball++) await club.book.send('RollBall', { gameId, pins: 10 });
  const page = await club.visit('/games');
  await page.route(`**/v1/bowling/games/${gameId}`, async (request) => {
    const game = await club.book.get(`/v1/bowling/games/${gameId}`);
    const choices = { ...game.choices, undoNeedsAdminFrom: '2020-01-01T00:00:00Z' };
    await request.fulfill({ json: game.status === 'finished' ? { ...game, choices } : game });
  });
  await page.goto(club.url(route));
  await press(page, 'A bowler joins…');
  await fill(page, { 'Who joins': 'Kit', Reason: 'Back from the car park' });
  await press(page, 'Join the game');
  await expectToSee(page.locator('.pad'), 'Kit to bowl');
  await expectSoon(
    async () => (await club.book.get(`/v1/events?stream=${gameId}`)).items.at(-1).data.reason,
    'Back from the car park',
  );
});

it("gives a league game's handicaps and team totals on both walls", async () => {
  const teams = { Kings: ['Amy', 'Ben', 'Col', 'Dot', 'Eli'], Rooks: ['Flo', 'Guy', 'Hew', 'Ivy'] };
  const { fixtureId, gameId } = await startLeagueGame(club.book, teams);
  await club.book.send('RollBall', { gameId, pins: 7 });
  for (const route of [`/fixtures/${fixtureId}`, `/games/${gameId}`]) {
    const wall = await club.visit(`${route}?wall`, undefined, DESKTOP);
    // The Rooks' vacancy scores 120, with a handicap of 80.
    await expectTexts(wall.locator('.team-total'), [
      'Kings 7 pins + 250 handicap 257',
      'Rooks 0 pins + 120 absent + 280 handicap 400',
    ]);
    await expectTexts(wall.locator('.handicap').first(), ['handicap +50']);
    await expectInSight(wall.locator('.team-total').first());
  }
});
