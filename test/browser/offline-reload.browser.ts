import type { Page } from 'playwright-core';
import { openClub } from './club';
import { concede, startFrame, startMatch } from './play';
import { expectScores, expectSoon, expectTexts, expectToSee, press } from './screen';

// A browser keeps an app for use offline only over HTTPS or on localhost.
const club = openClub({}, 'localhost');

const isKept = (page: Page) =>
  expectSoon(() => page.evaluate('navigator.serviceWorker.controller !== null'), true);

it('brings the pad back with its taps after a reload with no server, and goes on scoring', async () => {
  const page = await club.visit((await startFrame(club.book, ['red'])).route);
  await isKept(page);
  await club.book.stop();
  await press(page, 'Pot black', 'Pot red');
  await page.reload();
  await expectToSee(page, /2 taps pending.*Pot red/);
  await expectScores(page, 9, 0);
  await press(page, 'Pot pink');
  await club.book.start(Number(new URL(club.book.url).port));
  await page.getByText(/pending/).waitFor({ state: 'detached' });
  await expectScores(page, 15, 0);
});

it('brings back a frame that was started with no server, and its match', async () => {
  const { matchId, startNext } = await startMatch(club.book);
  const page = await club.visit(`/frames/${await startNext()}`);
  await expectToSee(page, 'Match, frame 1');
  await isKept(page);
  await club.book.stop();
  await page.reload();
  await concede(page, 'Bob');
  await press(page, 'Start the next frame', 'Pot red');
  await page.reload();
  await expectScores(page, 0, 1);
  await expectTexts(page.locator('.frames-won'), ['Best of 3 1–0']);
  await club.book.start(Number(new URL(club.book.url).port));
  await page.getByText(/pending/).waitFor({ state: 'detached' });
  expect((await club.book.get(`/v1/snooker/matches/${matchId}`)).frames).toHaveLength(2);
});

it('leaves an embedded page to the server, however slow', async () => {
  const { route } = await startFrame(club.book);
  const page = await club.visit(route);
  await isKept(page);
  expect((await page.reload())?.fromServiceWorker()).toBe(true);
  const [framed] = await Promise.all([
    page.waitForResponse(/\?wall$/),
    page.evaluate(`document.body.insertAdjacentHTML('beforeend', '<iframe src="${route}?wall"></iframe>')`),
  ]);
  expect(framed.fromServiceWorker()).toBe(false);
});
