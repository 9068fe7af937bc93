import { openClub } from './club';
import { lineOf, startGame } from './play';
import { card, expectTexts, expectToSee, expectTotals, fill, press } from './screen';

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
  const page = await club.visit((await startGame(club.book, ['Cy'], [5, 5, 2])).route);
  await expectTotals(page, 14);
  await press(page, 'Previous step');
  await expectTotals(page, 10);
  await press(page, 'Go to the end', 'Correct…');
  await fill(page, { Rolls: '8,7', Reason: 'Misheard' });
  await press(page, 'Correct the game');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await fill(page, { Rolls: '10 7,2' });
  await press(page, 'Correct the game');
  await expectTotals(page, 28);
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
