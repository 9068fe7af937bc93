import { DESKTOP, openClub } from './club';
import { startFrame } from './play';
import { button, card, expectScores, expectSoon, expectTexts, expectToSee, fill, press } from './screen';

const club = openClub();

it('scores a frame with a foul and an undo, while a second page watches', async () => {
  const marker = await club.visit('/start', await club.book.createKey('table-1', 'scorer'));
  await fill(marker, { 'Player 1': 'Ann', 'Player 2': 'Bob', Reds: '1' });
  await press(marker, 'Start the frame');
  await expectScores(marker, 0, 0);
  const watcher = await club.visit(
    new URL(marker.url()).pathname,
    await club.book.createKey('bar', 'viewer'),
    DESKTOP,
  );

  await press(marker, 'Pot red', 'Pot black');
  await expectScores(watcher, 8, 0);
  await expectTexts(watcher.locator('.table-state dd'), ['2Yellow', '8', '27', '0']);
  await press(marker, 'Foul', 'Hit the wrong ball, pink');
  await expectScores(watcher, 8, 6);
  await expectTexts(watcher.locator('.side.lit .name'), ['Bob']);
  await press(marker, 'Undo');
  await expectScores(watcher, 8, 0);
  await expectToSee(card(watcher, 'Corrections'), 'Step 3 was undone');

  await press(marker, 'Pot yellow', 'Pot green', 'Pot brown', 'Pot blue', 'Pot pink', 'Pot black');
  await expectScores(watcher, 35, 0);
  await expectToSee(watcher, 'Ann wins the frame');
  await expectTexts(card(marker, 'Scoring pad').getByRole('button'), ['Undo']);
  expect(await card(watcher, 'Scoring pad').count()).toBe(0);
  expect(await button(marker, 'Void…').count()).toBe(0);
});

it('offers only what is open', async () => {
  const page = await club.visit((await startFrame(club.book)).route);
  const open = page.locator('.pad button:enabled');
  await expectTexts(open, ['Red', 'No pot', 'Safety', 'Missed pot', 'Foul', 'More']);
  await press(page, 'Foul', 'In-off, red');
  await expectTexts(open, [
    'Red',
    'No pot',
    'Safety',
    'Missed pot',
    'Foul',
    'Undo',
    'More',
    'Free ball',
    'Play again',
  ]);
  await press(page, 'Free ball', 'Free ball, blue');
  await expectTexts(page.locator('.pots button:enabled'), ['Blue']);
  await press(page, 'Pot blue');
  await expectScores(page, 0, 5);
  await expectTexts(page.locator('button.occasional'), ['Nominate']);
  await press(page, 'Nominate', 'Nominate, pink', 'Foul');
  await expectTexts(page.locator('dialog .foul'), ['Foul 6', 'Foul 7']);
  await press(page, 'Foul 6', 'Play again', 'Foul and a miss: replace the balls');
  await expectScores(page, 6, 5);
  await expectTexts(page.locator('.side.lit .name'), ['Bob']);
});

it('records the rarer strokes and calls', async () => {
  const page = await club.visit((await startFrame(club.book)).route);
  await press(page, 'More', 'Two reds at once', 'No pot', 'No pot, blue', 'More', 'Any other stroke…');
  await page.getByRole('group', { name: 'Potted' }).getByLabel('Black').check();
  await press(page, 'Record');
  await expectScores(page, 9, 0);
  await press(page, 'More', 'Concede the frame…');
  await page.getByLabel('Who concedes').selectOption({ label: 'Ann' });
  await press(page, 'Record');
  await expectToSee(page, 'Bob wins the frame');
});

it('offers the toss for a re-spotted black', async () => {
  // Ann makes 1 + 7 + 20 = 28; Bob has 21 start, and gets 7 for her foul on the black.
  const pots = ['red', 'black', 'yellow', 'green', 'brown', 'blue', 'pink'];
  const page = await club.visit((await startFrame(club.book, pots, { reds: 1, handicaps: [0, 21] })).route);
  await press(page, 'Foul', 'In-off, black');
  await expectTexts(page.locator('button.occasional'), ['Toss']);
  await press(page, 'Toss', 'Ann', 'Pot black');
  await expectScores(page, 35, 28);
});

it('replays by slider and arrow keys, and takes no taps meanwhile', async () => {
  const page = await club.visit(
    (await startFrame(club.book, ['red', 'black', 'red', 'pink'])).route,
    undefined,
    DESKTOP,
  );
  await page.getByRole('slider').fill('1');
  await expectScores(page, 1, 0);
  await expectToSee(card(page, 'Replay'), '14 reds');
  expect(await button(page, 'Pot red').isDisabled()).toBe(true);
  await page.keyboard.press('ArrowRight');
  await expectScores(page, 8, 0);
  await expectTexts(page.locator('.commentary [aria-current] .score'), ['8–0']);
  await page.getByRole('slider').blur();
  await page.keyboard.press('ArrowRight');
  await expectScores(page, 9, 0);
  await page.getByRole('img', { name: 'Both scores, step by step: 9–0 at step 3' }).waitFor();
  await press(page, 'Leave the replay to score');
  await expectScores(page, 15, 0);
});

it("keeps a replay's board in sight on a phone, and its controls under the thumb", async () => {
  const page = await club.visit((await startFrame(club.book, ['red', 'black', 'red'])).route);
  const back = button(page, 'Previous step');
  await back.evaluate((control) => control.scrollIntoView({ block: 'center' }));
  const before = await back.boundingBox();
  await press(page, 'Previous step', 'Previous step');
  await expectTexts(page.locator('.replay-board .score'), ['1', '0']);
  const [board, after] = [await page.locator('.replay-board').boundingBox(), await back.boundingBox()];
  expect(board?.y).toBeGreaterThanOrEqual(0);
  expect(Math.abs(Number(after?.y) - Number(before?.y))).toBeLessThan(2);
});

describe('a correction', () => {
  const clearance = ['yellow', 'green', 'brown', 'blue', 'pink', 'black'];

  /** Makes the colour after the one red another. Bob has 31 start, which a green and the clearance equal. */
  async function correctTo(route: string, colour: string) {
    const page = await club.visit(route);
    await press(page, 'Correct…');
    await page.getByLabel('Step to correct').selectOption('2');
    await page.getByLabel('Ball', { exact: true }).selectOption(colour);
    await fill(page, { Reason: 'Misheard' });
    await press(page, 'Correct the frame');
    return page;
  }

  it('that makes a tie asks how the frame ended', async () => {
    const { route } = await startFrame(club.book, ['red', 'yellow', ...clearance], {
      reds: 1,
      handicaps: [0, 31],
    });
    const page = await correctTo(route, 'green');
    await expectToSee(page.getByRole('alert'), 'level at 31–31');
    await page.getByLabel('Who plays first').selectOption({ label: 'Ann' });
    await press(page, 'Correct the frame');
    await expectScores(page, 38, 31);
  });

  it('that breaks a tie offers to leave out the re-spotted black', async () => {
    const { frameId, route } = await startFrame(club.book, ['red', 'green', ...clearance], {
      reds: 1,
      handicaps: [0, 31],
    });
    await club.book.send('ChooseStriker', { frameId, player: 'Bob' });
    await club.book.send('PotBall', { frameId, colour: 'black' });
    const page = await correctTo(route, 'blue');
    await expectToSee(page.getByRole('alert'), 'over, at 33–31, before step 9');
    await page.getByLabel('Leave out the steps').check();
    await press(page, 'Correct the frame');
    await expectScores(page, 33, 31);
  });
});

it('is scored by keyboard alone', async () => {
  const page = await club.visit('/start', undefined, DESKTOP);
  await page.getByLabel('Player 1').focus();
  await page.keyboard.type('Ann');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Bob\n');
  await expectScores(page, 0, 0);
  for (const [key, ...scores] of [
    ['1', 1, 0],
    ['7', 8, 0],
    ['u', 1, 0],
    ['5', 6, 0],
  ] as const) {
    await page.keyboard.press(key);
    await expectScores(page, ...scores);
  }
  await button(page, 'Foul').press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Enter');
  await expectScores(page, 6, 4);
  await expectSoon(() => page.evaluate('document.activeElement.textContent'), 'Foul');
  await page.keyboard.press('m');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expectSoon(() => page.locator('dialog').count(), 0);
});

it('lets an admin correct a step, see what stood before, and void the frame', async () => {
  const page = await club.visit((await startFrame(club.book, ['red', 'black', 'red'])).route);
  await press(page, 'Correct…');
  await page.getByLabel('Step to correct').selectOption('2');
  await page.getByLabel('Ball', { exact: true }).selectOption('blue');
  await fill(page, { Reason: 'It was the blue' });
  await press(page, 'Correct the frame');
  await expectScores(page, 7, 0);
  await expectToSee(card(page, 'Corrections'), 'It was the blue');
  await page.getByRole('link', { name: 'As it stood before' }).click();
  await expectScores(page, 9, 0);
  await page.getByRole('link', { name: 'See it as it stands now' }).click();
  await press(page, 'Void…');
  await fill(page, { Reason: 'Practice' });
  await press(page, 'Void the frame');
  await expectToSee(page, 'This frame is void');
});

it('keeps a late undo for an admin, who gives a reason', async () => {
  const { frameId, route } = await startFrame(club.book, ['red']);
  const { frame } = await club.book.send('ConcedeFrame', { frameId, player: 'Bob' });
  const { steps } = await club.book.get(`/v1/snooker/frames/${frameId}/replay`);
  expect(Date.parse(frame.choices.undoNeedsAdminFrom) - Date.parse(steps[1].recordedAt)).toBe(15 * 60_000);
  expect(steps[0].frame.choices.undoNeedsAdminFrom).toBeUndefined();

  const [marker, admin] = [
    await club.visit(route, await club.book.createKey('late', 'scorer')),
    await club.visit(route),
  ];
  await button(marker, 'Undo').waitFor();
  for (const page of [marker, admin]) {
    // The page goes by the server's clock, which it reads from the Date header.
    await page.route('**/v1/**', async (request) => {
      // A stream's headers cannot be rewritten.
      if (request.request().url().includes('/changes')) return request.abort();
      const response = await request.fetch({
        url: club.book.url + request.request().url().slice(club.url('').length),
      });
      await request.fulfill({
        response,
        headers: { ...response.headers(), date: new Date(Date.now() + 3_600_000).toUTCString() },
      });
    });
    await page.reload();
    await expectToSee(page, 'Ann wins the frame');
  }
  expect(await button(marker, 'Undo').count()).toBe(0);
  await press(admin, 'Undo');
  await fill(admin, { Reason: 'Conceded by mistake' });
  await button(admin.getByRole('dialog'), 'Undo').click();
  await expectToSee(admin, 'At the table');
  for (const page of [marker, admin]) await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expectToSee(card(marker, 'Corrections'), 'Conceded by mistake');
});
