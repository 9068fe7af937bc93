import type { Page } from 'playwright-core';
import { DESKTOP, openClub } from './club';
import { expectScores, expectTexts, expectToSee, fill, follow, press } from './screen';

const club = openClub();

/** Each is followed by Enter. */
async function typeBoxes(page: Page, ...boxes: string[]) {
  for (const text of boxes) await page.keyboard.type(`${text}\n`);
}

it('takes a night of totals by keyboard alone, through a reload, all or nothing', async () => {
  await club.book.send('RecordGameResult', {
    players: ['Dee'],
    scores: [99],
    playedOn: '2024-03-05',
    number: 1,
    lane: '8',
  });
  const page = await club.visit('/enter', await club.book.createKey('desk', 'scorer'), DESKTOP);
  await fill(page, { Date: '2024-03-05' });
  await page.getByLabel('Bowler 1', { exact: true }).focus();
  await typeBoxes(page, 'Ann', '7', '150', '160', '170', 'Bob', '', '0', '-', '300');
  await page.reload();
  await expectTexts(page.locator('.sum strong'), ['480', '300', '–', '–']);
  await page.getByLabel('Bowler 3', { exact: true }).focus();
  await typeBoxes(page, 'Cy', '8', '120');
  await press(page, 'Record the games');
  await expectToSee(page.getByRole('alert'), 'already');
  expect((await club.book.get('/v1/bowling/games')).items).toHaveLength(1);

  await fill(page, { 'Lane of bowler 3': '9' });
  await press(page, 'Record the games');
  await follow(page, '4 games of 5 Mar 2024');
  const { items } = await club.book.get('/v1/bowling/games?player=Bob');
  expect(items).toMatchObject([
    { number: 3, lane: '7', players: [{ total: 170 }, { total: 300 }] },
    { number: 1, lane: '7', players: [{ total: 150 }, { total: 0 }] },
  ]);
  await page.goBack();
  await expectTexts(page.locator('.sum strong'), ['–', '–', '–', '–']);
});

it('takes a 3-1 with breaks, and amends it when the names were the wrong way round', async () => {
  const page = await club.visit('/enter?kind=snooker');
  await page.getByLabel('Player 1', { exact: true }).focus();
  await typeBoxes(page, 'Eve', '3', '54, 32', '', 'Fay', '1', '41', '', '', '');
  await follow(page, 'Eve 3, Fay 1');
  await expectScores(page, 3, 1);
  await expectToSee(page, 'Eve 54, Eve 32, Fay 41');

  await press(page, 'Amend…');
  await fill(page, { 'Player 1': 'Fay', 'Player 2': 'Eve', Date: '2024-01-09', Reason: 'Wrong way round' });
  await press(page, 'Amend');
  await expectTexts(page.locator('.verdict'), ['Fay wins the match 3–1']);
  await expectToSee(page, 'players from Eve v Fay to Fay v Eve');
});

it("amends a game's lane and a frame's handicap", async () => {
  const { game } = await club.book.send('RecordGameResult', { players: ['Gus'], scores: [140], lane: '3' });
  const page = await club.visit(`/games/${game.id}`);
  await press(page, 'Amend…');
  await fill(page, { Lane: '', 'Game number': '4', Reason: 'Mistyped' });
  await press(page, 'Amend');
  await expectTexts(page.locator('h1'), ['Bowling game 4']);

  const { frame } = await club.book.send('StartFrame', { players: ['Gus', 'Hal'] });
  await page.goto(club.url(`/frames/${frame.id}`));
  await press(page, 'Amend…');
  await fill(page, { 'Handicap 2': '14', Reason: 'Forgotten' });
  await press(page, 'Amend');
  await expectScores(page, 0, 14);
});
