import fs from 'node:fs';
import { competitionOn } from '../competitions/league';
import { openClub } from './club';
import { expectNoFaults } from './faults';
import { button, card, expectSoon, expectTexts, expectToSee, fill, follow, press } from './screen';
import { chooseFiles, confirm, item } from './secretary';

const club = openClub();

const LONG = 'Featherstonehaugh'.repeat(6).slice(0, 100);
const PUB = { sport: 'snooker', rules: { matches: 5, bestOf: 1, points: { frame: 1 } } };

const fixtures = (score: string) =>
  [
    'Division,Date,Home team,Away team,Score',
    `1,2024-10-01,Anchor,${LONG},${score}`,
    `1,2024-10-08,${LONG},Anchor,`,
    '2,2024-10-01,Dove,Eagle,5-0',
  ].join('\n');

let league: Awaited<ReturnType<typeof competitionOn>>;

it("previews one division of a league's sheet as teams, fixtures and a table, and imports it", async () => {
  league = await competitionOn(club.book, PUB);
  const page = await club.visit(`/competitions/${league.id}`);
  await follow(page, 'bring in your spreadsheet');
  const [template] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the template')]);
  expect(template.suggestedFilename()).toBe(`${league.name}.xlsx`);

  await chooseFiles(page, { 'fixtures.csv': fixtures('3-2') });
  await expectToSee(page, '4 new teams and 3 fixtures will be recorded');
  await page.getByText('Only one season or division').click();
  await fill(page, { Column: 'Division', Has: '1' });
  await press(page, 'Read only those rows');
  await expectTexts(page.getByRole('list', { name: 'Teams' }).locator('li'), ['Anchor New', `${LONG} New`]);
  await expectTexts(page.getByRole('list', { name: 'Fixtures' }).locator('b'), ['3–2']);
  await expectTexts(page.getByRole('table', { name: 'Table' }).locator('.strong'), ['3', '2']);
  await expectNoFaults(page);
  expect((await league.get()).entrants).toEqual([]);

  await page.context().setOffline(true);
  await press(page, 'Import');
  await expectToSee(page, 'The file may have been recorded.');
  await page.context().setOffline(false);
  await press(page, 'Ask again');
  await expectToSee(page, '2 new teams and 2 fixtures imported');
  expect(await league.points()).toEqual(['1 Anchor 3', `2 ${LONG} 2`]);
});

it('shows what a mended sheet would change, asks about a misspelt team, and takes players for known teams', async () => {
  const page = await club.visit(`/competitions/${league.id}?view=spreadsheet`);
  await chooseFiles(page, { 'mended.csv': fixtures('4-1').replace(/\n2,.*/, '') });
  await expectToSee(page, 'The sheet disagrees');
  await press(page, 'Replace…');
  await expectToSee(page.getByRole('table', { name: 'Changes' }), /Anchor v .*, 1 Oct 2024/);
  await fill(page, { Reason: 'Misheard' });
  await expectNoFaults(page);
  await press(page, 'Replace what is recorded');
  await expectToSee(page, 'imported, 1 already recorded, 1 changed');

  await chooseFiles(page, {
    'misspelt.csv': 'Team,Player\nAnchr,Ann\n',
    'roster.csv': 'Team,Player\nAnchor,Ann\n',
  });
  await button(card(page, 'misspelt.csv'), 'It is another team').waitFor();
  await press(page, 'Import');
  await expectTexts(card(page, 'roster.csv').locator('.badge'), ['Imported']);
  expect((await league.get()).entrants[0].players).toMatchObject([{ name: 'Ann' }]);
});

it('gives a sheet that fills another league, and takes that import back', async () => {
  const page = await club.visit(`/competitions/${league.id}?view=spreadsheet`);
  const [sheet] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the sheet')]);
  const copy = await competitionOn(club.book, PUB);
  await page.goto(club.url(`/competitions/${copy.id}?view=spreadsheet`));
  await chooseFiles(page, { 'league.xlsx': fs.readFileSync(await sheet.path()) });
  await expectToSee(page, 'is read as teams and their players');
  await expectNoFaults(page);
  await press(page, 'Import');
  await expectToSee(page, '2 fixtures imported');
  expect(await copy.points()).toEqual(['1 Anchor 4', `2 ${LONG} 1`]);

  await follow(page, 'Import');
  await button(page, 'Take back…').first().click();
  await confirm(page, 'Take it back', { Reason: 'The wrong league' });
  expect((await copy.get()).entrants).toEqual([]);

  await chooseFiles(page, { 'fixtures.csv': fixtures('3-2') });
  await expectToSee(page, "Import it into its competition, on that competition's page.");
});

it("leads from the manual's sheet of cards, past the wrong page and the wrong rules, to a captain's link", async () => {
  const sheet = { 'pub-league.csv': fs.readFileSync('examples/pub-league.csv') };
  const page = await club.visit('/import');
  await chooseFiles(page, sheet);
  await expectToSee(page, 'Teams are not read here');

  const { id } = await competitionOn(club.book, PUB);
  await page.goto(club.url(`/competitions/${id}?view=spreadsheet`));
  await chooseFiles(page, sheet);
  await expectToSee(
    page,
    '2 fixtures will be unfinished, and count in no table. The rules ask for 5 matches',
  );
  await expectNoFaults(page);
  for (const [matches, notices] of [
    ['3', 0],
    ['4', 1],
  ] as const) {
    await follow(page, 'Rules');
    await press(page, 'Change the name or rules…');
    await confirm(page, 'Save the changes', { 'Matches a fixture': matches });
    await follow(page, 'Spreadsheet');
    await expectSoon(() => page.getByText('The table, as it will be').count(), 1 - notices);
    expect(await page.getByText('will be unfinished').count()).toBe(notices);
  }
  await press(page, 'Import');
  await follow(page, 'See the competition');
  await expectTexts(page.locator('.fixtures .badge'), ['unfinished', 'unfinished']);

  await follow(page, 'Entrants');
  await follow(page, "Captains' links");
  await expectToSee(page, 'No team has a captain or a roster yet');
  await button(item(page, 'Crown'), 'Change…').click();
  await confirm(page, 'Save the changes', { 'Captain 1': 'Kay Dunn' });
  await press(page, 'Make the links');
  await expectTexts(page.locator('.slips h2'), ['Kay Dunn']);
  const [crown] = (await club.book.get(`/v1/competitions/${id}`)).entrants;
  expect(crown.players.map(({ name }) => name)).toEqual(['Ivy Shaw', 'Kay Dunn', 'Mo Hale']);
});
