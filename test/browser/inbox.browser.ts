import { frames, withCaptains } from '../competitions/captains';
import { DESKTOP, openClub } from './club';
import { expectNoFaults } from './faults';
import { button, card, expectScores, expectTexts, expectToSee, fill, follow, press } from './screen';
import { confirm, item } from './secretary';
import { tonight } from './tonight';

const SITE = 'https://league.example';
const club = openClub({ SCOREBOOK_PUBLIC_URL: SITE });

it('clears disputes, waiting cards and overdue fixtures, each with one press', async () => {
  const league = await withCaptains(club.book, { rules: { bestOf: 1 } });
  const [countered, disputed, waiting, overdue, late] = [
    await league.next(),
    await league.next('Anchor', 'Crown'),
    await league.next('Crown', 'Bell'),
    await league.next('Anchor', 'Bell'),
    await league.next('Bell', 'Crown'),
  ];
  const cardOf = (players: string[], frames: string) => ({ matches: [{ players, frames }] });
  await league.submit('Annika', countered, frames('66-30'));
  await league.submit('Cy', countered, frames('30-66'));
  const sent = await league.submit('Cy', disputed, cardOf(['Cy', 'Bob'], '62-58'));
  await league.answer('DisputeCard', 'Annika', sent, { reason: 'It was 62-68' });
  await league.submit('Annika', waiting, cardOf(['Bob', 'Eve'], '80-10'));

  const page = await club.visit('/', undefined, DESKTOP);
  const count = page.locator('#menu .count');
  await expectTexts(count, ['5']);
  await follow(page, 'Inbox 5');
  await expectTexts(item(page, 'Crown v Anchor').locator('mark'), ['66–30', '30–66']);
  await expectToSee(item(page, 'Anchor v Crown'), 'It was 62-68');
  await expectNoFaults(page);
  await expectNoFaults(await club.visit('/inbox'));

  await button(page, 'Take this card').first().click();
  await expectToSee(page.getByRole('status'), 'the card from Crown is recorded');

  await page.route('**/v1/commands/ConfirmCard', (route) => route.abort(), { times: 1 });
  const confirming = button(item(page, 'Crown v Bell'), 'Confirm the card');
  await confirming.click();
  await expectToSee(item(page, 'Crown v Bell'), 'No answer came');
  await confirming.press('Enter');
  await expectTexts(count, ['3']);

  await button(item(page, 'Anchor v Bell'), 'Award to Bell').click();
  await expectTexts(count, ['2']);
  await press(page, 'Postpone');
  await expectTexts(count, ['1']);
  await follow(page, 'Change it first');
  await fill(page, { 'Frame 1, away': '68' });
  await press(page, 'Record the card');
  await expectScores(page, 0, 1);
  await follow(page, 'Inbox');
  await expectToSee(page, 'Nothing is disputed, waiting or overdue');

  const all = await Promise.all([countered, disputed, waiting, overdue, late].map((id) => league.show(id)));
  expect(all).toMatchObject([
    { winner: 'Crown' },
    { winner: 'Crown' },
    { winner: 'Crown', agreement: 'settled' },
    { winner: 'Bell', status: 'awarded' },
    { postponed: true },
  ]);
  await expectToSee(await club.visit('/inbox', league.keys['Cy'].key), "Your key is not an admin's");
});

it('lets a short card stand where its score tells the points, and awards any that is partly recorded', async () => {
  const rules = { matches: 3, bestOf: 1 };
  const [pubs, clubs] = [
    await withCaptains(club.book, { rules }),
    await withCaptains(club.book, { rules: { ...rules, points: { frame: 1, aggregate: 1 } } }),
  ];
  const [short, live, untold] = [
    await pubs.next(),
    await pubs.next('Crown', 'Bell'),
    await clubs.next('Anchor', 'Crown'),
  ];
  await club.book.send('RecordSnookerCard', { fixtureId: short, ...frames('66-30') });
  await club.book.send('StartFixtureMatch', {
    fixtureId: live,
    players: ['Bob', 'Eve'],
    occurredAt: '2024-01-02T12:00:00Z',
  });
  await club.book.send('RecordSnookerCard', {
    fixtureId: untold,
    matches: [{ players: ['Dee', 'Bob'], frames: '70-20' }],
  });
  const page = await club.visit('/inbox');
  const answersTo = (title: string) => item(page, title).locator('.button');
  const awards = (...names: string[]) => names.map((name) => `Award to ${name}`);
  await expectTexts(answersTo('Crown v Anchor'), [
    'Finish the card',
    'Let 1–0 stand',
    ...awards('Crown', 'Anchor'),
  ]);
  await expectTexts(answersTo('Crown v Bell'), ['Finish the play', ...awards('Crown', 'Bell')]);
  await expectTexts(answersTo('Anchor v Crown'), ['Finish the card', ...awards('Anchor', 'Crown')]);
  await expectToSee(item(page, 'Anchor v Crown'), '1–0 from 1 match. An award overrides that.');
  await expectNoFaults(page);

  await press(page, 'Let 1–0 stand');
  await expectToSee(page.getByRole('status'), '1–0 is the result');
  await press(page, 'Award to Bell');
  await button(item(page, 'Anchor v Crown'), 'Award to Crown').click();
  await expectToSee(page, 'Nothing is disputed, waiting or overdue');
  expect(await Promise.all([short, live, untold].map((id) => pubs.show(id)))).toMatchObject([
    { status: 'played', winner: 'Crown', score: [1, 0], date: '2024-01-01', matches: [{}] },
    { status: 'awarded', winner: 'Bell' },
    { status: 'awarded', winner: 'Crown' },
  ]);
});

it("names a side's captains, and makes a link for each that signs them in", async () => {
  const long = `Wilhelmina ${'W'.repeat(89)}`;
  const { competition } = await club.book.send('CreateCompetition', {
    name: 'Pubs',
    sport: 'snooker',
    rules: { matches: 2 },
  });
  await club.book.send('AddEntrant', {
    competitionId: competition.id,
    name: 'Plough',
    players: ['Gus', 'Hilda'],
  });
  await club.book.send('AddEntrant', { competitionId: competition.id, name: 'Mill', players: [long] });
  const page = await club.visit(`/competitions/${competition.id}?view=entrants`);
  await button(item(page, 'Plough'), 'Change…').click();
  await confirm(page, 'Save the changes', { 'Captain 1': 'Hilda', 'Captain 2': 'Ivor' });
  await expectToSee(item(page, 'Plough'), 'Captained by Hilda and Ivor');

  await follow(page, "Captains' links");
  await expectToSee(page, 'No captain named');
  await expectNoFaults(page);
  await page.route('**/captain-keys', (route) => route.abort(), { times: 1 });
  await press(page, 'Make the links');
  await expectToSee(page.getByRole('alert'), 'cannot be reached');
  await press(page, 'Make the links');
  await expectTexts(page.locator('.slips h2'), ['Hilda', 'Ivor', long]);
  await expectNoFaults(page);
  const linkOf = async (player: string) =>
    new URL((await page.getByLabel(`Message for ${player}`).inputValue()).split('\n')[1]);
  const first = await linkOf('Ivor');
  expect(first.origin + first.pathname).toBe(`${SITE}/me`);
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('img', { name: /^QR code/ }).count()).toBe(3);
  expect(await page.getByRole('textbox').count()).toBe(0);
  await page.emulateMedia({ media: null });

  const ivor = await club.visit('/me', null);
  await fill(ivor, { Key: first.href });
  await press(ivor, 'Sign in');
  await card(ivor, 'Pubs: Plough').waitFor();

  await page.reload();
  await press(page, 'Make the links');
  await button(item(page, 'Ivor'), 'Replace…').click();
  await confirm(page, 'Replace the link');
  await expectTexts(page.locator('.slips h2'), ['Ivor']);
  expect((await linkOf('Ivor')).hash).not.toBe(first.hash);
  await ivor.reload();
  await expectToSee(ivor, 'has been revoked');
});

it("makes one member's key under Admin, and shows whom it stands for", async () => {
  await club.book.send('RegisterPlayer', { name: 'Olga' });
  const page = await club.visit('/admin');
  await press(page, 'New key…');
  await page.getByLabel('Role').selectOption('member');
  await fill(page, { Player: 'Olga' });
  await press(page, 'Make the key');
  expect(await page.getByLabel('Or open this link').inputValue()).toContain(`${SITE}/me#key=`);
  await press(page, 'Close');
  await expectToSee(card(page, 'Keys'), /member-\d+ Olga/);
});

it('sends a card back and turns a correction down, while every list marks them', async () => {
  const { league, id, ann, cy, cardOf, visit, shown } = await tonight(club);
  await league.submit(ann, id, cardOf('66-30', '70-20'));
  const marks = (await visit(cy, `/competitions/${league.id}?view=fixtures`)).locator('.fixtures .badge');
  await expectTexts(marks, ['waiting']);
  const page = await club.visit('/inbox');
  await press(page, 'Send it back…');
  await confirm(page, 'Send it back', { 'What is wrong': 'A stand-in is not registered' });
  await expectTexts(marks, ['disputed']);
  await press(page, 'Confirm the card');
  await expectTexts(marks, []);

  await league.submit(cy, id, cardOf('30-66', '70-20'), { reason: 'The wrong way round' });
  await expectTexts(marks, ['waiting']);
  await follow(page, 'Keep the result');
  await fill(page, { Reason: 'The paper card agrees' });
  await press(page, 'Replace the card');
  await expectTexts(marks, []);
  expect(await shown()).toMatchObject({ score: [2, 0], correctedAt: null });

  await league.confirm(ann, await league.submit(cy, id, cardOf('30-66', '70-20'), { reason: 'It was' }));
  await expectTexts(marks, ['corrected']);
});
