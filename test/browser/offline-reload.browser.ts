import type { Page } from 'playwright-core';
import { openClub } from './club';
import { expectNoFaults } from './faults';
import { concede, startFrame, startMatch } from './play';
import { card, expectScores, expectSoon, expectTexts, expectToSee, fill, follow, press } from './screen';
import { tonight, typeFrames } from './tonight';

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

it("takes a captain's card with no signal, from a cold start, and sends it when there is one", async () => {
  const { ann, dee, visit, shown } = await tonight(club);
  const page = await visit(ann, '/me');
  await card(page, 'Cards').waitFor();
  await isKept(page);
  const ahead =
    "performance.getEntriesByType('resource').filter(({ name }) => /(card-page|agreement-part|outbox)-/.test(name))";
  await expectSoon(() => page.evaluate(`${ahead}.length >= 3`), true);
  await page.evaluate(`Promise.all(${ahead}.map(({ name }) => import(name))).then(() => true)`);
  await club.book.stop();
  await page.reload();
  await follow(page, 'Enter the card');
  await typeFrames(page, '66-30', '20-70');
  await fill(card(page, 'Match 2'), { 'Home player': 'Quentin Standin' });
  await press(page, 'Send the card', 'It is spelt right', 'Send the card');
  await card(page, 'Waiting for a signal').waitFor();
  await expectNoFaults(page);
  await page.goto(club.url('/me'));
  await expectToSee(page, 'waits for a signal');
  await club.book.start(Number(new URL(club.book.url).port));
  await expectToSee(page, 'Waits for the other side');
  expect((await shown()).submission.card.matches[1]).toEqual({
    players: ['Quentin Standin', dee],
    frames: '20-70',
  });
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
