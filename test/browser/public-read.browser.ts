import { openClub } from './club';
import { startFrame } from './play';
import { expectScores, expectTexts, fill, press } from './screen';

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
