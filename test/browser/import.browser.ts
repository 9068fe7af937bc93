import type { Page } from 'playwright-core';
import writeWorkbook from 'write-excel-file/node';
import { openClub } from './club';
import { lineOf } from './play';
import { button, card, expectTexts, expectToSee, expectTotals, fill, press } from './screen';

const club = openClub();

const choose = (page: Page, files: Record<string, string | Buffer>) =>
  page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    })),
  );

it('imports the good file of two, and the bad one once it is mended in place', async () => {
  const page = await club.visit('/import');
  await choose(page, {
    Game_1_2024_11_15: `${lineOf('Ann', 4, 5)}\n${lineOf('Bob', 3, 3)}`,
    Game_2_2024_11_15: Buffer.from(
      `${lineOf('Zoë', 2, 2)}\r\n\r\n${lineOf('Bob', 3, 3).replace('3,3', '8,7')}\r\n`,
      'latin1',
    ),
  });
  const [good, bad] = [card(page, 'Game_1_2024_11_15'), card(page, 'Game_2_2024_11_15')];
  await expectTotals(good, 90, 60);
  await expectToSee(good, 'Ann wins');
  await expectToSee(good, 'New players: Ann, Bob.');
  await expectToSee(bad, 'Line 3 (Bob), frame 1: 8 and 7 make 15 pins');
  await expectToSee(page, '1 of 2 files recorded, 1 to mend');

  const line = bad.getByLabel('Line 3');
  await line.fill((await line.inputValue()).replace('8,7', '8,1'));
  await press(page, 'Send again');
  await expectTotals(bad, 40, 63);
  await expectToSee(bad, 'New player: Zoë.');
  await expectToSee(page, '2 of 2 files recorded');
});

it('takes a dropped file, and asks for the date that its name lacks', async () => {
  const page = await club.visit('/import');
  const dataTransfer = await page.evaluateHandle(
    `(() => { const files = new DataTransfer(); files.items.add(new File(['${lineOf('Cy', 1, 1)}'], 'lane.txt')); return files; })()`,
  );
  await page.locator('.drop-zone').dispatchEvent('drop', { dataTransfer });
  await expectToSee(page, 'has no date');
  await fill(page, { Date: '2024-03-01' });
  await press(page, 'Send again');
  await expectToSee(page, 'Open game 1 of 1 Mar 2024');
});

it('mends a row of a workbook', async () => {
  const rows = [lineOf('Dee', 2, 3), lineOf('Eve', 4, 4).replace('4,4', '9,9')].map((line) =>
    line.split(',').map((cell) => Number(cell) || cell),
  );
  const page = await club.visit('/import');
  await choose(page, { 'Game_1_2024_04_05.xlsx': await writeWorkbook([[null], ...rows]).toBuffer() });
  const line = page.getByLabel('Line 3');
  await line.fill((await line.inputValue()).replace('9,9', '9,0'));
  await line.press('Enter');
  await expectTotals(page, 50, 81);
});

it('knows a file again, and lets an admin replace a game that differs', async () => {
  await club.book.upload('ImportGameFile', 'Game_1_2024_05_06', lineOf('Fay', 2, 2));
  const page = await club.visit('/import');
  await choose(page, { Game_1_2024_05_06: lineOf('Fay', 2, 2) });
  await expectTexts(page.locator('.badge'), ['Already recorded']);
  await choose(page, { Game_1_2024_05_06: lineOf('Fay', 3, 3) });
  await fill(page, { Reason: 'The first export was wrong' });
  await press(page, 'Replace what is recorded');
  await expectTexts(page.locator('.badge'), ['Replaced', 'Already recorded']);
});

it('imports a result sheet, asking which way round its dates are', async () => {
  const page = await club.visit('/import');
  await choose(page, { 'league.csv': 'Date,Home,Away,Frames\n03/04/2024,Gil,Hal,70-21; 64-30\n' });
  await button(page, 'Read it as a snooker result sheet').click();
  await page.getByLabel('Dates like').selectOption('dmy');
  await press(page, 'Send again');
  await expectToSee(page, '1 match imported');
  expect((await club.book.get('/v1/snooker/matches')).items[0].playedOn).toBe('2024-04-03');
});

it.each([
  ['game', '06'],
  ['sheet', '07'],
])('takes both kinds of file together when the kind chosen is %s', async (kind, month) => {
  const page = await club.visit(`/import?kind=${kind}`);
  await choose(page, {
    [`Game_1_2024_${month}_01`]: lineOf('Ida', 2, 2),
    'league.csv': `Date,Home,Away,Frames\n2024-${month}-01,Jo,Kit,70-21; 64-30\n`,
  });
  await expectTexts(page.locator('.badge'), ['Imported', 'Imported']);
  await expectTotals(page, 40);
  await expectToSee(page, '1 match imported');
});
