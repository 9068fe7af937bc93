import type { Page } from 'playwright-core';
import { DESKTOP, LANDSCAPE, PHONE, openClub } from './club';
import { startFrame, startGame, startMatch } from './play';
import {
  button,
  card,
  enlargeText,
  expectInSight,
  expectScores,
  expectSoon,
  expectTexts,
  expectToSee,
  expectTotals,
  press,
} from './screen';

const club = openClub();

const LONG_NAME = 'Wilhelmina Featherstonehaugh-Cholmondeley';

/** Holds every command on its way, until the function that it gives is called. */
async function holdCommands(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/v1/commands/*', (route) => released.then(() => route.continue()));
  return release;
}

describe.each([PHONE, DESKTOP])('$width pixels wide', (size) => {
  it('takes a double tap for one, whatever appears under it', async () => {
    const { frameId, route } = await startFrame(club.book, ['red', 'black', 'red']);
    const page = await club.visit(route, undefined, size);
    for (const name of ['Foul', 'No pot']) {
      await button(page, name).dblclick();
      await page.getByRole('dialog').waitFor();
      await page.keyboard.press('Escape');
    }
    await button(page, 'Undo').dblclick();
    await press(page, 'Pot red');
    await expectScores(page, 9, 0);
    await expectSoon(async () => (await club.book.get(`/v1/snooker/frames/${frameId}`)).version, 6);

    await page.goto(club.url((await startGame(club.book, ['Cy'])).route));
    await button(page, 'Strike, 10 pins').dblclick();
    await press(page, '3 pins');
    await expectTotals(page, 16);
  });
});

it('shows a second tap that it dropped, and takes it at one press', async () => {
  const page = await club.visit((await startGame(club.book, ['Cy', 'Dee'])).route);
  await button(page, '4 pins').dblclick();
  await press(page, 'Double tap ignored. Count it: 4 pins', '7 pins');
  await expectTotals(page, 8, 7);
  expect(await page.getByText('Double tap').count()).toBe(0);
});

it('keeps Undo in sight on a short phone, and the keys still as the connection goes', async () => {
  const [players, partners] = [
    [1, 2],
    [3, 4],
  ].map((pair) => pair.map((seat) => `${LONG_NAME} ${seat}`));
  const frameId = await (await startMatch(club.book, { players, partners })).startNext();
  const page = await club.visit(`/frames/${frameId}`, undefined, { width: 360, height: 640 });
  await expectToSee(page, 'Match, frame 1');
  await expectInSight(button(page, 'Undo'));
  const place = await button(page, 'Undo').boundingBox();
  await page.context().setOffline(true);
  await expectToSee(page, 'No connection');
  await expectInSight(button(page, 'Menu'));
  expect(await button(page, 'Undo').boundingBox()).toEqual(place);
});

/** The witness is fetched a while later, and no page waits for it. */
async function scriptBytesOn(page: Page): Promise<number> {
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  const files = await page.evaluate<{ name: string; decodedBodySize: number }[]>(
    "performance.getEntriesByType('resource').map((file) => file.toJSON())",
  );
  const scripts = files.filter(({ name }) => name.endsWith('.js') && !name.includes('/witness-'));
  expect(scripts.length).toBeGreaterThan(0);
  return scripts.reduce((sum, file) => sum + file.decodedBodySize, 0);
}

it('loads no more script for a pad, or for a visitor who must sign in, than its budget', async () => {
  for (const { route } of [await startFrame(club.book), await startGame(club.book, ['Cy'])]) {
    const page = await club.visit(route);
    await card(page, 'Scoring pad').waitFor();
    expect(await scriptBytesOn(page)).toBeLessThanOrEqual(116_000);
  }
  expect(await scriptBytesOn(await club.visit('/', null))).toBeLessThanOrEqual(66_378);
});

it('takes a spare typed before the first ball is answered', async () => {
  const page = await club.visit((await startGame(club.book, ['Cy', 'Dee'])).route, undefined, DESKTOP);
  const release = await holdCommands(page);
  await page.keyboard.type('7/x4u89');
  await expectTexts(page.locator('.pins:enabled'), ['1', '/', '0']);
  await expectTexts(page.locator('.pad-word strong'), ['6 taps pending']);
  release();
  await expectTexts(page.locator('.box:nth-of-type(-n+2) .marks'), ['7/', '8', 'X', '']);
});

it.each([
  ['upright', PHONE, false],
  ['on its side', LANDSCAPE, false],
  ['with large text', PHONE, true],
  ['as a laptop', { width: 1280, height: 600 }, false],
])('shows the keys and whichever of six bowlers is up, %s', async (_how, size, isLarge) => {
  const { gameId, route } = await startGame(
    club.book,
    ['Jo', 'Kit', LONG_NAME, 'Max', 'Ned', 'Oz'],
    [10, 10, 10, 10],
  );
  const page = await club.visit(route, undefined, size);
  if (isLarge) await enlargeText(page);
  for (const name of ['Oz', 'Jo']) {
    await club.book.send('RollBall', { gameId, pins: 10 });
    await expectInSight(page.locator('.scoresheet .lit', { hasText: name }));
    await expectInSight(button(page, 'Undo'));
  }
});

it.each([PHONE, LANDSCAPE, DESKTOP])('fits long names on a wall $width pixels wide', async (size) => {
  const frame = await startFrame(club.book, ['red'], { players: [LONG_NAME, 'Bob'] });
  const page = await club.visit(`${frame.route}?wall`, undefined, size);
  for (const part of ['.side', '.balls-left']) await expectInSight(page.locator(part).first());
  const game = await startGame(club.book, ['Jo', 'Kit', LONG_NAME, 'Max', 'Ned', 'Oz']);
  await page.goto(club.url(`${game.route}?wall`));
  await expectTotals(page, 0, 0, 0, 0, 0, 0);
  for (const sheet of await page.getByRole('table').all()) await expectInSight(sheet);
});
