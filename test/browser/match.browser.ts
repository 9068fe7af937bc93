import { DESKTOP, openClub } from './club';
import { button, expectScores, expectTexts, expectToSee, fill, press } from './screen';

const club = openClub();

it('plays a match frame by frame, with the wall following', async () => {
  const page = await club.visit('/start?kind=match');
  await fill(page, { 'Player 1': 'Ann', 'Player 2': 'Bob', 'Handicap 2': '14' });
  await press(page, 'Start the match', 'Start the first frame', 'Pot red');
  const first = new URL(page.url()).pathname;
  const wall = await club.visit(`${first}?wall`, undefined, DESKTOP);
  await expectScores(wall, 1, 14);
  await club.book.send('ConcedeFrame', { frameId: first.split('/')[2], player: 'Bob' });
  await press(page, 'Start the next frame');
  await expectScores(wall, 0, 14);
  await expectTexts(wall.locator('.frames-won'), ['Frames 1–0']);

  await page.getByRole('link', { name: 'Match, frame 2' }).click();
  await expectScores(page, 1, 0);
  expect(await button(page, 'Start the next frame').count()).toBe(0);
});

it('records a written result, after saying what is wrong with one, and voids it', async () => {
  const page = await club.visit('/start?kind=result');
  await fill(page, { 'Player 1': 'Cy', 'Player 2': 'Dee', Frames: '3-1' });
  await press(page, 'Record the result');
  await expectToSee(page.getByRole('alert'), '3-1');
  await fill(page, { Frames: '72(50)-31; 20-61; 66-48' });
  await press(page, 'Record the result');
  await expectScores(page, 2, 1);
  await expectToSee(page, 'Break 50');
  await press(page, 'Void…');
  await fill(page, { Reason: 'A friendly' });
  await press(page, 'Void the match');
  await expectToSee(page, 'This match is void');
});
