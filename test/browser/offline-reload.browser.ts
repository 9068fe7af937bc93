import { openClub } from './club';
import { startFrame } from './play';
import { expectScores, expectSoon, expectToSee, press } from './screen';

// A browser keeps an app for use offline only over HTTPS or on localhost.
const club = openClub({}, 'localhost');

it('brings the pad back with its taps after a reload with no server, and goes on scoring', async () => {
  const page = await club.visit((await startFrame(club.book, ['red'])).route);
  await expectSoon(() => page.evaluate('navigator.serviceWorker.controller !== null'), true);
  await club.book.stop();
  await press(page, 'Pot black', 'Pot red');
  await page.reload();
  await expectToSee(page, /2 taps pending.*Pot red/);
  await expectScores(page, 1, 0);
  await press(page, 'Pot pink');
  await club.book.start(Number(new URL(club.book.url).port));
  await expectScores(page, 15, 0);
});
