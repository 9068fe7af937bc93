import type { Page } from 'playwright-core';
import { openClub } from './club';
import { concede, startFrame, startGame, startMatch } from './play';
import {
  button,
  expectScores,
  expectSoon,
  expectTexts,
  expectToSee,
  expectTotals,
  fill,
  press,
} from './screen';

// The club's made-up host name makes this plain HTTP, with no service worker.
const club = openClub();

async function goOffline(page: Page) {
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  await page.context().setOffline(true);
  await expectToSee(page, 'No connection');
}

const rollsIn = async (gameId: string) =>
  (await club.book.get(`/v1/bowling/games/${gameId}`)).players.map(
    ({ name, rolls }: { name: string; rolls: number[] }) => `${name} ${rolls.join()}`,
  );

it('keeps joins, leaves and undos in their place among the rolls', async () => {
  const { gameId, route } = await startGame(club.book, ['Ann', 'Bob'], [10, 10]);
  await club.book.send('WithdrawPlayer', { gameId, player: 'Bob' });
  const page = await club.visit('/games');
  await Promise.all([page.waitForResponse(/v1\/events/), page.goto(club.url(route))]);
  await goOffline(page);
  await press(page, 'Undo', '3 pins', 'A bowler joins…');
  await fill(page, { 'Who joins': 'Cy' });
  await press(page, 'Join the game', '4 pins', '2 pins', 'A bowler leaves…', 'Leave the game', '6 pins');
  await expectTotals(page, 24, 22, 2);
  await page.context().setOffline(false);
  await expectSoon(() => rollsIn(gameId), ['Ann 10,3,4', 'Bob 10,6', 'Cy 2']);
});

it('says whose the held rolls are, and records them for those bowlers', async () => {
  const { gameId, route } = await startGame(club.book, ['Ann', 'Bob'], [10, 10]);
  const page = await club.visit(route);
  await goOffline(page);
  await press(page, 'Strike, 10 pins', '6 pins');
  await club.book.send('JoinGame', { gameId, player: 'Cy' });
  await page.context().setOffline(false);
  await expectTexts(page.getByRole('alert').getByRole('listitem'), ['Ann: 10 pins', 'Bob: 6 pins']);
  await press(page, 'Record anyway');
  await expectSoon(() => rollsIn(gameId), ['Ann 10,10', 'Bob 10,6', 'Cy ']);
});

it('plays a whole match with no connection', async () => {
  const { matchId, route } = await startMatch(club.book, { reds: 1, handicaps: [0, 5] });
  const page = await club.visit('/matches');
  await Promise.all([page.waitForResponse(/frame-page/), page.goto(club.url(route))]);
  await page.waitForFunction(
    "performance.getEntriesByType('resource').some(({ name }) => name.includes('frame-page'))",
  );
  await goOffline(page);
  await press(page, 'Start the first frame');
  await expectScores(page, 0, 5);
  await page.keyboard.type('17234567');
  await expectTexts(page.locator('.verdict'), ['Ann wins the frame']);
  expect(await page.locator('.badge').count()).toBe(0);
  await press(page, 'Start the next frame', 'Pot red');
  await expectScores(page, 0, 6);
  await concede(page, 'Ann');
  await press(page, 'Start the next frame');
  await concede(page, 'Bob');
  await expectTexts(page.locator('.verdict'), ['Ann wins the match 2–1']);
  await expectToSee(page, '14 taps pending');
  expect(await button(page, 'Start the next frame').count()).toBe(0);

  await page.context().setOffline(false);
  await page.getByText(/pending/).waitFor({ state: 'detached' });
  expect(await club.book.get(`/v1/snooker/matches/${matchId}`)).toMatchObject({
    winner: 'Ann',
    players: [{ framesWon: 2 }, { framesWon: 1 }],
  });
});

it('holds a frame that another scorer has played meanwhile', async () => {
  const { matchId, startNext } = await startMatch(club.book, { bestOf: 5 });
  const first = await startNext();
  await club.book.send('ConcedeFrame', { frameId: first, player: 'Bob' });
  const page = await club.visit(`/frames/${first}`);
  await button(page, 'Start the next frame').waitFor();
  await goOffline(page);
  await press(page, 'Start the next frame', 'Pot red');
  await club.book.send('ConcedeFrame', { frameId: await startNext(), player: 'Ann' });
  await page.context().setOffline(false);
  await expectToSee(page.getByRole('alert'), 'Someone else has started frame 2');
  await press(page, 'Discard');
  await expectScores(page, 1, 1);
  expect((await club.book.get(`/v1/snooker/matches/${matchId}`)).frames).toHaveLength(2);
});

it('asks before a reload that cannot succeed, and loses no tap to one', async () => {
  const { frameId, route } = await startFrame(club.book);
  const page = await club.visit(route);
  expect(await page.evaluate("'serviceWorker' in navigator")).toBe(false);
  await goOffline(page);
  await press(page, 'Pot red', 'Pot black');
  await expectToSee(page, 'Keep this page open');
  const asked: string[] = [];
  page.on('dialog', (dialog) => void (asked.push(dialog.type()) && dialog.accept()));
  await expect(page.reload()).rejects.toThrow('ERR_INTERNET_DISCONNECTED');
  expect(asked).toEqual(['beforeunload']);

  await page.context().setOffline(false);
  const again = await page.context().newPage();
  await again.goto(club.url('/'));
  await expectSoon(async () => (await club.book.get(`/v1/snooker/frames/${frameId}`)).players[0].score, 8);
});
