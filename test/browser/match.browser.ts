import { competitionOn, solo } from '../competitions/league';
import { DESKTOP, openClub } from './club';
import { startFrame, startMatch } from './play';
import { button, card, expectScores, expectTexts, expectToSee, fill, follow, press } from './screen';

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
  await expectTexts(wall.locator('.frames-won'), ['Best of 3 1–0']);

  await page.getByRole('link', { name: 'Match, frame 2' }).click();
  await expectScores(page, 1, 0);
  expect(await button(page, 'Start the next frame').count()).toBe(0);

  await page.getByRole('link', { name: 'Frame 2' }).click();
  await expectScores(page, 0, 14);
  await club.book.send('ConcedeFrame', { frameId: page.url().split('/').at(-1), player: 'Bob' });
  for (const each of [page, wall]) await expectTexts(each.locator('.verdict'), ['Ann wins the match 2–0']);
});

it('stays with the live frame when a later one is void', async () => {
  const { startNext } = await startMatch(club.book);
  const first = await startNext();
  await club.book.send('ConcedeFrame', { frameId: first, player: 'Bob' });
  const second = await startNext();
  const wall = await club.visit(`/frames/${second}?wall`, undefined, DESKTOP);
  await club.book.send('VoidFrame', { frameId: second, reason: 'Too soon' });
  await club.book.send('UndoShot', { frameId: first });
  await club.book.send('PotBall', { frameId: first, colour: 'red' });
  await expectScores(wall, 1, 0);

  const page = await club.visit(`/frames/${second}`);
  await follow(page, 'Live frame');
  await expectToSee(page, 'Match, frame 1');
  expect(await page.getByRole('link', { name: 'Next frame' }).count()).toBe(0);
  await club.book.send('ConcedeFrame', { frameId: first, player: 'Bob' });
  await press(page, 'Start the next frame');
  await expectToSee(page, 'Match, frame 3');
  await expectTexts(page.locator('.side.lit .name'), ['Bob']);
});

it('says who made each break of a doubles frame', async () => {
  const { route, startNext } = await startMatch(club.book, { partners: ['Cy', 'Dee'] });
  const frameId = await startNext();
  for (const stroke of ['PotBall red', 'PotBall black', 'HitBall red', 'HitBall red', 'PotBall red']) {
    const [type, colour] = stroke.split(' ');
    await club.book.send(String(type), { frameId, colour });
  }
  const page = await club.visit(route);
  await expectTexts(page.locator('.match-frames .hint'), ['Ann: Break 8', 'Cy: Break 1']);
  await follow(page, 'Frame 1');
  await expectTexts(card(page, 'Figures').locator('td p'), ['Ann 8', 'Cy 1']);
});

it('records a written result, after saying what is wrong with one, and voids it', async () => {
  const page = await club.visit('/start?kind=result');
  await fill(page, { 'Player 1': 'Cy', 'Player 2': 'Dee', Frames: '50-50' });
  await press(page, 'Record the result');
  await expectToSee(page.getByRole('alert'), '50-50');
  await fill(page, { Frames: '72(50)-31; 20-61; 66-48' });
  await press(page, 'Record the result');
  await follow(page, 'Cy 2, Dee 1');
  await expectScores(page, 2, 1);
  await expectToSee(page, 'Break 50');
  await press(page, 'Void…');
  await fill(page, { Reason: 'A friendly' });
  await press(page, 'Void the match');
  await expectToSee(page, 'This match is void');
});

it('keeps the tally true through a correction, a replay and a void, and lists them with the match', async () => {
  const { match } = await club.book.send('StartMatch', { players: ['Eve', 'Fay'], bestOf: 3 });
  const first = (await club.book.send('StartFrame', { matchId: match.id })).frame.id;
  await club.book.send('PotBall', { frameId: first, colour: 'red' });
  await club.book.send('ConcedeFrame', { frameId: first, player: 'Fay' });
  const second = (await club.book.send('StartFrame', { matchId: match.id })).frame.id;
  const [pad, page] = [
    await club.visit(`/frames/${second}`),
    await club.visit(`/frames/${first}`, undefined, DESKTOP),
  ];
  await expectTexts(pad.locator('.frames-won'), ['Best of 3 1–0']);
  await press(page, 'Previous step');
  await expectTexts(page.locator('.frames-won'), ['Best of 3 0–0']);

  const insert = [{ type: 'ConcedeFrame', player: 'Eve' }];
  await club.book.send('CorrectFrame', { frameId: first, step: 2, remove: 1, insert, reason: 'Wrong side' });
  await expectTexts(pad.locator('.frames-won'), ['Best of 3 0–1']);
  await follow(page, 'Match, frame 1');
  await expectToSee(card(page, 'Corrections'), 'Frame 1: The frame was corrected at step 2');
  await club.book.send('VoidFrame', { frameId: first, reason: 'Practice' });
  await expectTexts(pad.locator('.frames-won'), ['Best of 3 0–0']);
  await expectToSee(card(page, 'Corrections'), 'Frame 1: The frame was voided');
});

it('corrects a frame in several steps, so that it ends on a re-spotted black', async () => {
  const pots = ['red', 'yellow', 'yellow', 'green', 'brown', 'blue', 'pink', 'black'];
  const page = await club.visit((await startFrame(club.book, pots, { reds: 1, handicaps: [0, 31] })).route);
  await press(page, 'Correct…');
  await page.getByLabel('Step to correct').selectOption('2');
  await fill(page, { 'How many steps': '7', Reason: 'It was the green' });
  const steps = ['green', ...pots.slice(2), 'toss', 'black'];
  for (const [index, step] of steps.entries()) {
    if (index > 0) await button(page, 'Add a step').press('Enter');
    const menus = page.locator('.new-step').last().locator('select');
    if (step === 'toss') await menus.first().selectOption('ChooseStriker');
    await menus.last().selectOption(step === 'toss' ? { label: 'Bob' } : step);
  }
  await press(page, 'Correct the frame');
  await expectScores(page, 31, 38);
});

it('scores doubles, telling a missed pot from a safety', async () => {
  const page = await club.visit('/start');
  await page.getByLabel('Doubles').check();
  await fill(page, { 'Player 1': 'Gus', 'Partner 1': 'Ivor', 'Player 2': 'Hetty', 'Partner 2': 'Joan' });
  await press(page, 'Start the frame', 'Safety', 'Missed pot', 'Pot red');
  await expectTexts(page.locator('.side [aria-current]'), ['Ivor']);
  await expectScores(page, 1, 0);
  const { items } = await club.book.get('/v1/events?limit=1000');
  expect(items.flatMap(({ data }: { data: { attempt?: string } }) => data.attempt ?? [])).toEqual([
    'safety',
    'pot',
  ]);
});

it('passes on a warning about what was recorded, until it is dismissed', async () => {
  const league = await competitionOn(club.book, { sport: 'snooker' }, solo('Kit', 'Lena', 'Max'));
  await league.fixture('Kit', 'Lena', '2024-01-04');
  const page = await club.visit(`/fixtures/${await league.fixture('Kit', 'Max', '2024-01-11')}`);
  await press(page, 'Move…');
  await fill(page, { 'New date': '2024-01-04' });
  await press(page, 'Move the fixture');
  await expectToSee(page.getByRole('alert'), /look again/);
  await expectToSee(page.getByRole('alert'), 'already plays');
  await press(page, 'Dismiss');
  await expectTexts(page.getByRole('alert'), []);
});
