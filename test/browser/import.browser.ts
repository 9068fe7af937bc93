import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import writeWorkbook from 'write-excel-file/node';
import { openClub } from './club';
import { lineOf } from './play';
import { card, expectTexts, expectToSee, expectTotals, fill, follow, press } from './screen';
import { chooseFiles } from './secretary';

const club = openClub();

it('imports the good file of two, and the bad one once it is mended in place', async () => {
  const page = await club.visit('/import');
  await chooseFiles(page, {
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
  await chooseFiles(page, { 'Game_1_2024_04_05.xlsx': await writeWorkbook([[null], ...rows]).toBuffer() });
  const line = page.getByLabel('Line 3');
  await line.fill((await line.inputValue()).replace('9,9', '9,0'));
  await line.press('Enter');
  await expectTotals(page, 50, 81);
});

it('reads a dropped folder, puts its bad file first, and keeps the replies for Back', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'scorebook-drop-'));
  fs.mkdirSync(path.join(folder, 'later'));
  const files = {
    Game_1_2024_02_02: lineOf('Nan', 1, 1),
    'later/Game_2_2024_02_02': lineOf('Nan', 2, 2),
    'later/Game_3_2024_02_02': lineOf('Nan', 9, 9),
    '.DS_Store': '',
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  const page = await club.visit('/import');
  await page.locator('.drop-zone').waitFor();
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: 180, y: 300, data });
  const badges = ['Not imported', 'Imported', 'Imported'];
  await expectTexts(page.locator('.badge'), badges);
  await follow(page, 'Open game 2 of 2 Feb 2024');
  await expectTexts(page.locator('h1'), ['Bowling game 2']);
  await page.goBack();
  await expectTexts(page.locator('.badge'), badges);
  fs.rmSync(folder, { recursive: true });
});

it('asks again for a lost answer, and gets the first', async () => {
  const page = await club.visit('/import');
  await page.route(
    '**/ImportGameFile',
    async (route) => {
      // The body of an upload cannot be sent on, so its key is sent with the same file.
      const commandId = /name="commandId"\s+(\S+)/.exec(route.request().postData() ?? '')?.[1];
      await club.book.upload('ImportGameFile', 'Game_1_2024_02_09', lineOf('Olga', 2, 2), { commandId });
      await route.abort();
    },
    { times: 1 },
  );
  await chooseFiles(page, { Game_1_2024_02_09: lineOf('Olga', 2, 2) });
  await expectTexts(page.locator('.badge'), ['Imported']);
  await expectToSee(page, 'New player: Olga.');
});

it('shows a clash side by side, and takes the file on another lane or in place of a voided game', async () => {
  const { game } = await club.book.send('ImportGameFile', {
    fileName: 'Lane_1_Game_1_2024_05_06',
    content: lineOf('Fay', 2, 2),
  });
  const page = await club.visit('/import');
  await chooseFiles(page, { Lane_1_Game_1_2024_05_06: lineOf('Pia', 3, 3) });
  await expectTotals(page, 40, 60);
  await fill(page, { Lane: '2' });
  await press(page, 'Import as another game');
  await expectToSee(page, 'Open game 1, lane 2 of 6 May 2024');

  await press(page, 'Clear the list');
  await club.book.send('VoidGame', { gameId: game.id, reason: 'Practice' });
  await chooseFiles(page, { Lane_1_Game_1_2024_05_06: lineOf('Fay', 2, 2) });
  await expectToSee(page, 'Game 1, lane 1 on 6 May 2024 has been voided');
  await press(page, 'Replace…');
  await fill(page, { Reason: 'It did count' });
  await press(page, 'Replace what is recorded');
  await expectToSee(page, 'Open game 1, lane 1 of 6 May 2024');
  expect((await club.book.get('/v1/bowling/games?player=Fay&status=finished')).items).toHaveLength(1);
});

it('offers to store a file that differs only in a foul', async () => {
  await club.book.upload('ImportGameFile', 'Game_1_2024_05_13', lineOf('Quin', 0, 2));
  const page = await club.visit('/import');
  await chooseFiles(page, { Game_1_2024_05_13: lineOf('Quin', 0, 2).replace('0', 'F') });
  await press(page, 'Replace…');
  await fill(page, { Reason: 'The foul was left out' });
  await press(page, 'Replace what is recorded');
  await expectTexts(page.locator('.badge'), ['Replaced']);
  await expectTexts(page.locator('[data-mark=F]'), ['F']);
});

it('asks which way round the dates of a sheet are, remembers it, and compares a row that differs later', async () => {
  const page = await club.visit('/import');
  const sheet = (frames: string) => ({
    'league.csv': `Date,Home,Away,Frames\n03/04/2024,Gil,Hal,${frames}\n`,
  });
  await chooseFiles(page, sheet('70-21; 64-30'));
  await expectToSee(page, 'Say how dates are written.');
  await page.getByLabel('Dates like').selectOption('dmy');
  await expectToSee(page, '1 match will be recorded');
  expect((await club.book.get('/v1/snooker/matches')).items).toEqual([]);
  await press(page, 'Import');
  await expectToSee(page, '1 match imported');
  expect((await club.book.get('/v1/snooker/matches')).items[0].playedOn).toBe('2024-04-03');

  await chooseFiles(page, sheet('70(55)-21; 30-64'));
  await expectTexts(page.locator('td.words'), [
    'Gil v Hal 2-0: 70-21; 64-30',
    'Gil v Hal 1-1: 70(55)-21; 30-64',
  ]);
  await press(page, 'Replace…');
  await fill(page, { Reason: 'The card was misread' });
  await press(page, 'Replace what is recorded');
  await expectToSee(page, '1 replaced');
});

it('takes pasted cells, gives their columns roles, and remembers them past one more column', async () => {
  await club.book.send('RegisterPlayer', { name: 'Marieke Jansen' });
  const page = await club.visit('/import');
  const paste = async (row: string, headings = 'Wanneer\tWie\tEerste\tTweede') => {
    await press(page, 'Paste cells…');
    await page.getByLabel('Cells from').fill(`${headings}\n${row}`);
    await press(page, 'Read the cells');
  };
  await paste('2024-08-01\tMarieke Janssen\t150\t162');
  for (const [heading, role] of Object.entries({
    Wanneer: 'date',
    Wie: 'player',
    Eerste: 'game1',
    Tweede: 'game2',
  }))
    await page.getByLabel(`Role of ${heading}`).selectOption(role);
  await expectToSee(page, '2 games will be recorded');
  await expectToSee(page.locator('.remarks'), 'Marieke Jansen');
  await press(page, 'Import');
  await expectToSee(page, '2 games imported');

  await page.reload();
  await paste('2024-08-08\tja\tMarieke Jansen\t171\t1400', 'Wanneer\tBetaald\tWie\tEerste\tTweede');
  await page.getByLabel('Line 2').fill('2024-08-08,ja,Marieke Jansen,171,140');
  await press(page, 'Send again', 'Import');
  await expectToSee(page, '2 games imported');
  expect((await club.book.get('/v1/players/Marieke Jansen')).bowling.totalPins).toBe(311);
});

it("says nothing of one division's sheet when another's has the same name", async () => {
  const page = await club.visit('/import');
  for (const players of ['Rae,Sam', 'Tom,Una']) {
    await chooseFiles(page, { 'results.csv': `Date,Home,Away,Frames\n2024-07-15,${players},70-21; 64-30\n` });
    await press(page, 'Import');
    await expectToSee(page, '1 match imported');
    await expectTexts(page.locator('.remarks'), []);
    await press(page, 'Clear the list');
  }
});

it('tells the three kinds of file apart', async () => {
  const page = await club.visit('/import');
  await chooseFiles(page, {
    Game_1_2024_06_01: lineOf('Ida', 2, 2),
    'league.csv': 'Date,Home,Away,Frames\n2024-06-01,Jo,Kit,70-21; 64-30\n',
    'night.csv': 'Date;Name;G1;G2;G3\n2024-06-02;Ida;120;130;140\n',
  });
  await press(page, 'Import all 2 sheets');
  await expectTexts(page.locator('.badge'), ['Imported', 'Imported', 'Imported']);
  await expectTexts(page.locator('[role=status] strong'), ['1 match imported', '3 games imported']);
});

it('knows a bowling sheet that names the opponent', async () => {
  const page = await club.visit('/import');
  await chooseFiles(page, {
    'one.csv': 'Date,Player,Opponent,Score\n2024-06-10,Vic,Wyn,180\n2024-06-10,Wyn,Vic,150\n',
    'two.csv': 'Date,Player,Opponent,Score,Opponent score\n2024-06-11,Vic,Wyn,120,101\n',
  });
  for (const name of ['one.csv', 'two.csv']) await expectToSee(card(page, name), '1 game will be recorded');
});
