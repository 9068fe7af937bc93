import { openClub } from './club';
import { expectNoFaults } from './faults';
import { button, card, expectTexts, expectToSee, follow, press } from './screen';
import { choose, confirm, item } from './secretary';

const club = openClub({ SCOREBOOK_PUBLIC_READ: 'true' });

beforeAll(async () => {
  await club.book.send('RecordMatchResult', {
    players: ['Ann', 'Bob'],
    frames: '72(50)-31; 40(33)-61',
    playedOn: '2023-10-02',
  });
  await club.book.send('RecordMatchResult', {
    players: ['Ann', 'Bob'],
    frames: '20-81(64)',
    playedOn: '2024-10-07',
  });
  await club.book.send('AddToGroup', { player: 'Ann', group: 'Juniors' });
});

it("closes two seasons onto the roll of honour, with an award of the club's own, and reopens one", async () => {
  const page = await club.visit('/seasons?view=awards');
  await press(page, 'New award…');
  await choose(page, 'Won by the highest', 'Highest break');
  await choose(page, 'Group', 'Juniors');
  await expectNoFaults(page);
  await confirm(page, 'Save the award', { Title: "Juniors' <i>Break</i> Prize" });
  await expectNoFaults(page);

  await follow(page, 'Seasons');
  for (const year of [2023, 2024]) {
    await press(page, 'New season…');
    await confirm(page, 'Save the season', {
      Name: `Winter ${year}`,
      'First day': `${year}-09-01`,
      'Last day': `${year + 1}-04-30`,
    });
    await button(item(page, `Winter ${year}`), 'Close…').click();
    await confirm(page, 'Close the season');
  }
  await expectNoFaults(page);
  await follow(page, 'Roll of honour');
  await expectTexts(card(page, 'Snooker: Highest break').locator('dt, dd'), [
    'Winter 2024',
    'Bob',
    '64',
    'Winter 2023',
    'Ann',
    '50',
  ]);
  await expectTexts(card(page, "Snooker: Juniors' <i>Break</i> Prize").locator('dd'), ['Ann', '50']);
  await expectNoFaults(page);

  await follow(page, 'Seasons');
  await button(item(page, 'Winter 2024'), 'Reopen…').click();
  await confirm(page, 'Reopen the season', { Reason: 'A card turned up' });
  await follow(page, 'Roll of honour');
  await expectTexts(card(page, 'Snooker: Highest break').locator('dt'), ['Winter 2023']);
});

it('reports on a season and a group, but offers a visitor no group', async () => {
  const page = await club.visit('/awards');
  await choose(page, 'Season', 'Winter 2023');
  await expectToSee(page, "Juniors' <i>Break</i> Prize");
  await choose(page, 'Group', 'Juniors');
  await expectTexts(card(page, 'Snooker report').locator('tbody th'), ['Ann']);
  await expectNoFaults(page);

  const visitor = await club.visit('/awards?season=Winter 2023', null);
  await expectToSee(visitor, 'Awards Winter 2023');
  await expectTexts(card(visitor, 'Snooker report').locator('tbody th'), ['Ann', 'Bob']);
  expect(await visitor.getByLabel('Group').count()).toBe(0);
});

it("narrows a player's page to a season, in the address", async () => {
  const page = await club.visit(`/players/${(await club.book.get('/v1/players/Bob')).id}`);
  const highBreak = page.locator('.career div:nth-child(2) dd');
  await expectTexts(highBreak, ['64']);
  await choose(page, 'Season', 'Winter 2023');
  await page.reload();
  await expectTexts(highBreak, ['–']);
  await expectTexts(page.locator('[aria-label=Frames] td:last-child'), ['Won 61–40', 'Lost 31–72']);
});
