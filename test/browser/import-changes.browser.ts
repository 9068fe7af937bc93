import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { openClub } from './club';
import { expectNoFaults } from './faults';
import { lineOf } from './play';
import { button, card, expectTexts, expectToSee, expectTotals, fill, press } from './screen';
import { chooseFiles, confirm, item, pressAndLose } from './secretary';

const club = openClub();

const scores = (...rows: string[]) => ['Date,Name,G1,G2', ...rows].join('\n');
const importScores = (content: string) =>
  club.book.send('ImportScoreSheet', { fileName: 'night.csv', content });
const pinsOf = async (name: string) => (await club.book.get(`/v1/players/${name}`)).bowling.totalPins;

it('shows every change, with its date and game, and the new rows and names, before it replaces', async () => {
  await importScores(scores('2024-01-02,Ann,150,160', '2024-01-02,Bob,140,130', '2024-01-02,Cy,100,110'));
  const page = await club.visit('/import');
  await chooseFiles(page, {
    'night.csv': scores(
      '2024-01-02,Ann,151,160',
      '2024-01-02,Bob,141,131',
      '2024-01-02,Cy,100,110',
      '2024-01-09,Dee,90,95',
    ),
  });
  await expectToSee(page, 'The sheet disagrees');
  await expectNoFaults(page);
  const head = await club.book.head();
  await press(page, 'Replace…');
  await expectTexts(page.getByRole('table', { name: 'Changes' }).locator('tbody tr'), [
    'Game 1 on 2 Jan 2024 Line 2Ann 150Ann 151',
    'Game 1 on 2 Jan 2024 Line 3Bob 140Bob 141',
    'Game 2 on 2 Jan 2024 Line 3Bob 130Bob 131',
  ]);
  await expectToSee(page, '2 games will be recorded');
  await expectToSee(page, 'New player: Dee.');
  await expectNoFaults(page);
  expect(await club.book.head()).toBe(head);
  await fill(page, { Reason: 'Misread' });
  await press(page, 'Replace what is recorded');
  await expectToSee(page, '2 games imported');
  expect(await pinsOf('Bob')).toBe(272);
});

it('shows a changed break on both sides', async () => {
  const sheet = (points: number) =>
    `Date,Home,Away,Score,High break,Break by\n2024-01-16,Eve,Fay,3-1,${points},Fay\n`;
  await club.book.send('ImportResultSheet', { fileName: 'ladder.csv', content: sheet(34) });
  const page = await club.visit('/import');
  await chooseFiles(page, { 'ladder.csv': sheet(43) });
  await expectTexts(page.locator('td.words'), ['Eve v Fay 3-1, with Fay 34', 'Eve v Fay 3-1, with Fay 43']);
});

it("takes a scorer's new rows, and leaves the mended score for an admin", async () => {
  await importScores(scores('2024-02-06,Gil,150,160', '2024-02-06,Hal,140,130', '2024-02-06,Ida,120,121'));
  const page = await club.visit('/import', await club.book.createKey('marker', 'scorer'));
  await chooseFiles(page, {
    'night.csv': scores(
      '2024-02-06,Gil,150,160',
      ',Hal,145,130',
      ',Ida,120,121',
      '2024-02-13,Gil,100,101',
      ',Hal,102,103',
    ),
  });
  await expectToSee(page, 'An admin can replace');
  await press(page, 'Go on without these lines', 'Import');
  await expectToSee(page, '2 games imported');
  await expectToSee(page, /Left out: .*Line 3/);
  expect(await Promise.all(['Gil', 'Hal', 'Ida'].map(pinsOf))).toEqual([511, 475, 241]);
  await button(item(page, '2 games of 13 Feb 2024'), 'Take back…').waitFor();
  expect(await button(page, 'Take back…').count()).toBe(1);
});

it("takes back an admin's correction only when it is asked to", async () => {
  const night = scores('2024-03-05,Jo,150,160', '2024-03-05,Kit,140,130');
  await importScores(night);
  const { items } = await club.book.get('/v1/bowling/games?player=Jo');
  const gameId = items.find(({ number }) => number === 1).id;
  await club.book.send('CorrectGame', { gameId, player: 'Jo', score: 170, reason: 'Misread' });
  const page = await club.visit('/import');
  await chooseFiles(page, { 'night.csv': night });
  await expectToSee(page, 'game 1 on 5 Mar 2024 has been corrected since it was recorded, and that stands');
  await press(page, 'Replace…');
  await expectTexts(page.locator('td.words'), ['Jo 170', 'Jo 150']);
  await fill(page, { Reason: 'The sheet was right' });
  await press(page, 'Replace what is recorded');
  await expectTexts(page.locator('.badge'), ['Imported']);
  expect(await pinsOf('Jo')).toBe(310);
});

it('asks about each kind of doubt, and records nothing until all are settled', async () => {
  const page = await club.visit('/import');
  await chooseFiles(page, {
    'league.csv':
      'Date,Home,Away,Frames\n2024-04-02,Lee,Max,72-311\n2024-04-02,Ned,Oz,72-55 (52); 80-60 (58)\n',
  });
  await expectToSee(page, "may be Ned's");
  await expectNoFaults(page);
  await press(page, 'The scores are right', 'The breaks are read right');
  await expectToSee(page, '2 matches will be recorded');
  expect((await club.book.get('/v1/snooker/matches?from=2024-04-02&to=2024-04-02')).items).toEqual([]);
  await press(page, 'Import');
  await expectToSee(page, '2 matches imported');

  await club.book.upload('ImportGameFile', 'Game_1_2024_04_09', lineOf('Pia', 4, 3));
  await chooseFiles(page, { Game_1_2024_04_16: lineOf('Pia', 4, 3) });
  await expectToSee(page, 'The same scores are recorded as game 1 on 9 Apr 2024');
  await press(page, 'It is other play: record it too');
  await expectTotals(card(page, 'Game_1_2024_04_16'), 70);

  await chooseFiles(page, { 'polish.csv': Buffer.from(scores('2024-04-23,\xa3ukasz,150,160'), 'latin1') });
  await expectToSee(page, 'To settle it, choose the encoding.');
  await page.getByLabel('Encoding').selectOption('windows-1250');
  await expectToSee(page, 'New player: Łukasz.');
});

it('says that a file was saved again after its preview, and takes it afresh', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'scorebook-saved-'));
  const file = path.join(folder, 'night.csv');
  fs.writeFileSync(file, scores('2024-05-07,Quin,150,160'));
  fs.utimesSync(file, 0, 1_700_000_000);
  const page = await club.visit('/import');
  await page.getByLabel('Choose files').setInputFiles(file);
  await expectToSee(page, '2 games will be recorded');
  fs.writeFileSync(file, scores('2024-05-07,Quin,150,161'));
  await press(page, 'Import');
  await expectToSee(page, 'The file has changed; choose it again.');
  await page.getByLabel('Choose it again').setInputFiles(file);
  await press(page, 'Import');
  await expectToSee(page, '2 games imported');
  expect(await pinsOf('Quin')).toBe(311);
  fs.rmSync(folder, { recursive: true });
});

it('takes an import back once, after showing what will go, and says why another cannot be', async () => {
  await importScores(scores('2024-06-04,Rae,150,160'));
  await importScores(scores('2024-06-11,Sam,120,130', '2024-06-11,Rae,100,110'));
  const [{ id: gameId }] = (await club.book.get('/v1/bowling/games?from=2024-06-04&to=2024-06-04')).items;
  await club.book.send('CorrectGame', { gameId, player: 'Rae', score: 99, reason: 'Misread' });
  const page = await club.visit('/import');
  await button(item(page, '2 games of 4 Jun 2024'), 'Take back…').click();
  await page.getByRole('dialog').locator(`a[href="/games/${gameId}"]`).waitFor();
  await press(page, 'Close');

  await button(item(page, '2 games of 11 Jun 2024'), 'Take back…').click();
  await expectTexts(page.getByRole('dialog').locator('li'), [
    '2 results that it brought will be void.',
    '1 player will be removed: Sam.',
  ]);
  await expectNoFaults(page);
  await fill(page, { Reason: 'The wrong file' });
  await pressAndLose(club, page, 'Take it back');
  await confirm(page, 'Take it back');
  await expectToSee(item(page, '2 games of 11 Jun 2024'), 'Taken back');
});
