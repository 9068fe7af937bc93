import type { Page } from 'playwright-core';
import { openClub } from './club';
import { startFrame, startGame } from './play';
import {
  button,
  card,
  expectScores,
  expectSoon,
  expectTexts,
  expectToSee,
  expectTotals,
  fill,
  follow,
  press,
} from './screen';

const club = openClub();

const stepsIn = async (frameId: string) => (await club.book.get(`/v1/snooker/frames/${frameId}`)).steps;

/** Commands arrive, but their answers do not. */
async function loseAnswers(page: Page) {
  const sent: { commandId: string; expectedVersion?: number }[] = [];
  await page.route('**/v1/commands/*', async (route) => {
    await route.fetch({ url: club.book.url + new URL(route.request().url()).pathname });
    await route.abort();
    sent.push(route.request().postDataJSON());
  });
  return sent;
}

it('shows taps as pending while the connection is lost, and records each once', async () => {
  const { frameId, route } = await startFrame(club.book);
  const page = await club.visit(route);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await press(page, 'Pot red');
  await expectScores(page, 1, 0);
  await page.context().setOffline(true);
  await press(page, 'Pot black', 'Pot red', 'Pot pink');
  await expectToSee(page, /3 taps pending.*Last: Pot pink, after Pot red/);
  await expectToSee(page, 'No connection');
  await expectScores(page, 15, 0);
  expect(await stepsIn(frameId)).toBe(1);

  await page.context().setOffline(false);
  await expectSoon(() => page.getByText(/pending|No connection/).count(), 0);
  await expectScores(page, 15, 0);
  expect(await stepsIn(frameId)).toBe(4);
});

it('counts a tap once when its answer is lost, across a reload too', async () => {
  const { frameId, route } = await startFrame(club.book);
  const page = await club.visit(route);
  const sent = await loseAnswers(page);
  await press(page, 'Pot red', 'Pot blue');
  await expectSoon(async () => sent.length > 1, true);
  expect(sent[0]).toMatchObject({ commandId: expect.any(String), expectedVersion: 1 });
  expect(sent[1]).toEqual(sent[0]);

  // In this order, so that no retry slips through between the two.
  await page.context().route('**/v1/commands/*', (request) => request.abort());
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await expectToSee(page, '2 taps pending');
  await page.context().unrouteAll();
  await page.getByText(/pending/).waitFor({ state: 'detached' });
  await expectScores(page, 6, 0);
  expect(await stepsIn(frameId)).toBe(2);
});

it("holds back every tap that another scorer's change overtook", async () => {
  const { frameId, route } = await startFrame(club.book);
  const page = await club.visit(route);
  await page.context().setOffline(true);
  await press(page, 'Pot red', 'Pot black');
  // The second tap's version would now match, by chance.
  await club.book.send('PotBall', { frameId, colour: 'red' });
  await page.context().setOffline(false);
  await expectToSee(page, 'Someone else scored first');
  await expectTexts(page.getByRole('alert').getByRole('listitem'), ['Ann: Pot red', 'Ann: Pot black']);
  await expectScores(page, 1, 0);

  await press(page, 'Menu');
  await follow(page, 'Players');
  await expectToSee(page, '2 taps not recorded');
  await page.getByRole('link', { name: 'Go to the pad' }).click();
  await press(page, 'Discard', 'Pot black');
  await expectScores(page, 8, 0);
  await expectSoon(() => stepsIn(frameId), 2);
});

it('asks before recording a foul that another scorer called while it was being chosen', async () => {
  const { frameId, route } = await startFrame(club.book);
  const page = await club.visit(route);
  await press(page, 'Foul');
  await club.book.send('CallFoul', { frameId, points: 4 });
  await expectScores(page, 0, 4);
  await press(page, 'Foul 5');
  await expectToSee(page, '1 tap not recorded');
  await press(page, 'Record anyway');
  await expectScores(page, 5, 4);
});

it('lets a tap that the server fails on be tried again or left out, and goes on', async () => {
  const page = await club.visit((await startGame(club.book, ['Ann'])).route);
  await page.route('**/v1/commands/RollBall', (route) =>
    route.request().postDataJSON().pins === 8 ? route.fulfill({ status: 500, json: {} }) : route.continue(),
  );
  await page.keyboard.type('815');
  await expectToSee(page.getByRole('alert'), 'a fault of its own');
  await press(page, 'Try again');
  await expectToSee(page, '3 taps not recorded');
  await page.reload();
  await press(page, 'Record all but the first');
  await expectTotals(page, 6);
  await press(page, '8 pins', 'Discard', '3 pins');
  await expectTotals(page, 9);
});

it('starts one frame when the form is sent twice for want of an answer', async () => {
  const page = await club.visit('/start');
  await loseAnswers(page);
  await fill(page, { 'Player 1': 'Cy', 'Player 2': 'Dee' });
  await press(page, 'Start the frame');
  await expectToSee(page, 'Scorebook cannot be reached');
  await page.unrouteAll({ behavior: 'wait' });
  await press(page, 'Start the frame');
  await expectScores(page, 0, 0);
  expect((await club.book.get('/v1/snooker/frames?player=Cy')).items).toHaveLength(1);
});

it('keeps more windows live than a browser allows connections', async () => {
  const { route } = await startFrame(club.book);
  const marker = await club.visit(route);
  const walls: Page[] = [];
  while (walls.length < 7) {
    const wall = await marker.context().newPage();
    await wall.goto(club.url(`${route}?wall`));
    await expectScores(wall, 0, 0);
    walls.push(wall);
  }
  await press(marker, 'Pot red');
  for (const wall of walls) await expectScores(wall, 1, 0);
});

it('carries on after the server restarts', async () => {
  const { route } = await startFrame(club.book);
  const [marker, watcher] = [await club.visit(route), await club.visit(`${route}?wall`)];
  await club.book.stop();
  await button(marker, 'Pot red').click();
  await expectToSee(card(marker, 'Scoring pad'), '1 tap pending');
  await club.book.start(Number(new URL(club.book.url).port));
  await expectScores(watcher, 1, 0);
});
