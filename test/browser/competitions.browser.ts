import fs from 'node:fs';
import { DESKTOP, openClub } from './club';
import { expectNoFaults } from './faults';
import { button, card, expectScores, expectTexts, expectToSee, fill, follow, press } from './screen';
import {
  addressOf,
  choose,
  close,
  confirm,
  enter,
  item,
  openFixture,
  openPreset,
  typeCells,
} from './secretary';

const club = openClub({ SCOREBOOK_PUBLIC_READ: 'true' });

const CROWN = '<b>Crown</b>';

let league: string;

it('runs a snooker league from its preset to its prize list', async () => {
  const page = await club.visit('/competitions');
  await openPreset(page, 'Pub snooker', {
    Name: 'Monday League',
    'Matches a fixture': '2',
    'A win': '1',
    'The aggregate': '0',
  });
  await expectToSee(
    page,
    'A fixture is 2 matches of one frame, with 1 point for a win and 1 point for each frame.',
  );
  await expectNoFaults(page);
  await press(page, 'Create the competition');
  await enter(page, { Anchor: ['Ann', 'Bob'], [CROWN]: ['Cyril', 'Deirdre'], Plough: ['Edgar', 'Flora'] });
  league = addressOf(page);
  await expectNoFaults(page);

  await press(page, 'Draw the fixtures…');
  await fill(page, { 'First date': '2024-09-02' });
  await press(page, 'Skip 9 Sept 2024');
  await expectToSee(page, '3 fixtures in 3 rounds, ending on 23 Sept 2024');
  await expectNoFaults(page);
  await confirm(page, 'Make the draw');

  await openFixture(page, league, /Crown.* v Plough/);
  await follow(page, 'Enter the card');
  await fill(card(page, 'Match 1'), { "Home player's breaks": '41' });
  await card(page, 'Match 1').getByLabel('Frame 1, home').focus();
  await typeCells(page, 66, 30);
  await choose(page, 'Match 2 is', 'Forfeited by Plough');
  await page.reload();
  await expectTexts(page.getByRole('status'), [`${CROWN} 2–0 Plough Points 3–0 · Complete`]);
  await expectNoFaults(page);
  await press(page, 'Record the card');
  await expectScores(page, 2, 0);
  await expectNoFaults(page);

  await openFixture(page, league, /Plough v Anchor/);
  await press(page, 'Move…');
  await confirm(page, 'Move the fixture', { 'New date': '2024-09-18' });
  await press(page, 'Award…');
  await choose(page, 'Award it to', 'Anchor');
  await expectNoFaults(page);
  await confirm(page, 'Award the fixture', { Reason: 'No side came' });
  await expectToSee(page, 'Awarded to Anchor');

  await openFixture(page, league, /Anchor v .*Crown/);
  await press(page, 'Cancel…');
  await confirm(page, 'Cancel the fixture', { Reason: 'Snow' });
  await page.goto(`${league}?view=entrants`);
  await button(item(page, 'Anchor'), 'Adjust…').click();
  await confirm(page, 'Adjust the points', { Points: '0.5', Reason: 'A late card' });
  await follow(page, 'Table');
  await expectTexts(page.locator('.standings .strong'), ['3', '2.5*', '0']);
  await card(page, 'Positions by week').waitFor();
  await expectNoFaults(page);
  await press(page, `3: Points of ${CROWN}`);
  await expectToSee(page.getByRole('dialog'), '1–0, 1–0 (forfeit)');
  await expectToSee(page.getByRole('dialog'), '1 for the result, 2 for frames');
  await expectNoFaults(page);

  await close(page, league);
  await expectTexts(card(page, 'Prize list').locator('.winners'), [CROWN, 'Anchor', 'Plough']);
  await expectToSee(card(page, 'Snooker awards'), '41');
  await expectNoFaults(page);
}, 240_000);

it('shows a visitor the league, its weekly sheet and its calendar, and nothing to change', async () => {
  const page = await club.visit('/competitions', null, DESKTOP);
  await expectNoFaults(page);
  await page.getByRole('link', { name: /Monday League/ }).click();
  await follow(page, 'Weekly sheet');
  await choose(page, 'After', 'Round 1');
  await expectTexts(card(page, 'Standings on 2 Sept 2024').locator('.strong'), ['3', '0', '-0.5*']);
  await expectNoFaults(page);
  await follow(page, 'Fixtures');
  await choose(page, 'Entrant', 'Anchor');
  await press(page, 'Calendar…');
  expect(await page.getByLabel('Address to subscribe to').inputValue()).toMatch(/calendar\.ics\?entrant=/);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the calendar')]);
  expect(fs.readFileSync(await file.path(), 'utf8')).toContain('SUMMARY:Plough v Anchor');
  await press(page, 'Close');
  await follow(page, 'Entrants');
  await item(page, 'Anchor').waitFor();
  expect(await page.locator('main button').count()).toBe(0);
});

it('embeds the table with no control, whatever key the browser holds', async () => {
  const page = await club.visit(`${new URL(league).pathname}?embed`);
  await expectTexts(page.locator('.standings .strong'), ['3', '2.5*', '0']);
  expect(await page.locator('header, nav, button, input, select').count()).toBe(0);
  await expectNoFaults(page);
  const [tab] = await Promise.all([page.context().waitForEvent('page'), follow(page, 'Anchor')]);
  await button(tab, 'Reopen…').waitFor();
  expect(page.url()).toMatch(/\?embed$/);
});

it('reopens the league, and strikes out a team that withdraws', async () => {
  const page = await club.visit(`${new URL(league).pathname}?view=entrants`);
  await press(page, 'Reopen…');
  await confirm(page, 'Reopen the competition', { Reason: 'An appeal' });
  await button(item(page, 'Plough'), 'Withdraw…').click();
  await choose(page, 'Their results', 'Strike them from every row');
  await confirm(page, 'Withdraw them', { Reason: 'The pub has closed' });
  await follow(page, 'Table');
  await expectTexts(page.locator('.standings .strong'), ['0', '-0.5*', '0']);
});

it('runs a cup, with its final scored live and followed on the wall', async () => {
  const page = await club.visit('/competitions');
  await openPreset(page, 'Snooker cup', { Name: 'Club Cup' });
  await press(page, 'Create the competition');
  for (const [place, name] of ['Ann', 'Bob', 'Cyril'].entries()) {
    await fill(page, { Seed: String(place + 1) });
    await enter(page, { [name]: [] });
  }
  const cup = addressOf(page);
  await press(page, 'Draw the fixtures…');
  await confirm(page, 'Make the draw', { 'Final: best of': '1' });
  await expectTexts(page.locator('.bracket .seat'), ['Bob', 'Cyril', 'Ann', 'To be decided']);

  await openFixture(page, cup, /Bob v Cyril/);
  await follow(page, 'Enter the card');
  await choose(page, 'The card has', 'Frames won');
  await fill(page, { 'Frames won, home': '1', 'Frames won, away': '3' });
  await press(page, 'Record the card');
  await expectToSee(page, 'Won by Cyril');

  await openFixture(page, cup, /Ann v Cyril/);
  const wall = await club.visit(`${new URL(page.url()).pathname}?wall`, null, DESKTOP);
  await press(page, 'Start the match…');
  await confirm(page, 'Start the match');
  await press(page, 'Start the first frame', 'Pot red');
  await expectScores(wall, 1, 0);
  await expectNoFaults(wall);
  await club.book.send('ConcedeFrame', { frameId: addressOf(page).split('/').at(-1), player: 'Cyril' });
  await expectToSee(wall, 'Club Cup · Final · Won by Ann');
  await follow(page, 'Fixture');
  await follow(page, 'Club Cup');
  await expectTexts(page.locator('.bracket .won'), ['Cyril 3', 'Ann 1']);
  await expectNoFaults(page);
  await close(page, cup);
  await expectTexts(card(page, 'Prize list').locator('.winners'), ['Ann', 'Cyril', 'Bob']);
}, 240_000);
