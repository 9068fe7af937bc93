import fs from 'node:fs';
import { DESKTOP, openClub } from './club';
import { lineOf, startFrame } from './play';
import { button, card, expectSoon, expectTexts, expectToSee, fill, press } from './screen';

const club = openClub();

const importGame = (name: string, ...lines: string[]) =>
  club.book.send('ImportGameFile', { fileName: name, content: lines.join('\n') });

beforeAll(async () => {
  await importGame('Game_1_2024_02_01', lineOf('Ann', 4, 5), lineOf('Bob', 3, 3));
  await importGame('Game_1_2024_09_01', lineOf('Ann', 2, 2), lineOf('Bob', 4, 4));
  await club.book.send('RecordMatchResult', {
    players: ['Ann', 'Bob'],
    playedOn: '2024-03-01',
    frames: '104(104)-0; 70-20',
  });
});

it('shows, sorts, downloads and prints the awards', async () => {
  const page = await club.visit('/awards?year=2024', undefined, DESKTOP);
  const award = (name: string) => page.locator('.honours dl > div', { hasText: name }).locator('dd');
  await expectTexts(award('Highest average'), ['Bob', '70.00']);
  await expectTexts(award('Highest break'), ['Ann', '104']);
  const report = card(page, 'Bowling report');
  await expectTexts(report.locator('tbody th'), ['Bob', 'Ann']);
  await button(report, 'High').click();
  await expectTexts(report.locator('tbody th'), ['Ann', 'Bob']);

  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download bowling as CSV')]);
  expect(file.suggestedFilename()).toBe('bowling-2024.csv');
  expect(fs.readFileSync(await file.path(), 'utf8')).toContain('Bob,2,140,70');

  await press(page, 'Dates…');
  await fill(page, { 'First day': '2023-08-01', 'Last day': '2024-07-31' });
  await press(page, 'Show these dates');
  await expectTexts(award('Highest average'), ['Ann', '90.00']);

  // What A4 leaves inside its margins.
  await page.setViewportSize({ width: 688, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('nav:visible, .button:visible').count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(688);
});

it('finds a player, shows their record, and renames, merges and erases', async () => {
  await importGame('Game_1_2023_01_01', lineOf('Cyd', 1, 1));
  await importGame('Game_2_2023_01_01', lineOf('Cid', 2, 2));
  const page = await club.visit('/players');
  await fill(page, { 'Search by name': 'cy' });
  await expectTexts(page.locator('.players strong'), ['Cyd']);
  await page.getByRole('link', { name: 'Cyd' }).click();
  await press(page, 'Merge…');
  await fill(page, { 'Merge into': 'Cid' });
  await press(page, 'Preview the merge', 'Merge');
  await expectTexts(page.locator('.career div:first-child dd'), ['30.00']);
  await page.getByRole('img', { name: 'Scores in the last 2 games, from 20 to 40' }).waitFor();
  await press(page, 'Rename…');
  await fill(page, { 'New name': 'Sid' });
  await press(page, 'Rename');
  await expectTexts(page.locator('h1'), ['Sid']);
  await press(page, 'Erase…');
  await page.getByLabel('I understand').check();
  await press(page, 'Erase for good');
  await expectToSee(page.locator('h1'), /erased/i);
  expect(await page.locator('body').innerText()).not.toMatch(/Sid|Cid|Cyd/);
});

it('tells the log as it grows, filtered to a frame, with the checkpoint', async () => {
  const { frameId } = await startFrame(club.book, ['red']);
  const page = await club.visit('/audit');
  await page.getByRole('link', { name: 'Only this frame' }).first().click();
  await expectTexts(page.locator('.stamp strong'), ['admin', 'admin']);
  const key = await club.book.createKey('table-2', 'scorer');
  const { receipt } = await club.book.send('UndoShot', { frameId, reason: 'It rattled out' }, { key });
  await expectTexts(page.locator('.stamp strong'), ['table-2', 'admin', 'admin']);
  await expectToSee(page, 'It rattled out');
  await expectTexts(page.locator('.checkpoint'), [`${receipt.position}:${receipt.hash}`]);
});

it('filters the log by player, key and kind, in the address', async () => {
  const key = await club.book.createKey('lane-4', 'scorer');
  await club.book.send('RecordGameResult', { players: ['Uma'], scores: [150] }, { key });
  const page = await club.visit('/audit');
  await fill(page, { Player: 'Uma', Key: 'lane-4' });
  await page.keyboard.press('Enter');
  await expectTexts(page.locator('.stamp strong'), ['lane-4', 'lane-4']);
  await page.getByLabel('Kind').selectOption('game');
  await page.reload();
  await expectTexts(page.locator('.stamp strong'), ['lane-4']);
  expect(new URL(page.url()).search).toBe('?player=Uma&key=lane-4&kind=game');
});

it('warns of a name in a reason, and shows the reason no more once that player is erased', async () => {
  const page = await club.visit((await startFrame(club.book, [], { players: ['Vera', 'Walt'] })).route);
  await press(page, 'Void…');
  await fill(page, { Reason: 'Vera went home' });
  await expectToSee(page, 'This seems to name Vera.');
  await press(page, 'Void the frame');
  await expectToSee(page, 'Vera went home');
  await club.book.send('ErasePlayer', { player: 'Vera' });
  await expectToSee(page, 'withheld');
  await expectSoon(async () => (await page.locator('body').innerText()).includes('Vera'), false);
});

it('shows a name that looks like markup as text, wherever it appears', async () => {
  const name = '<img src=x onerror=alert(1)><b>Zed</b>';
  const { route } = await startFrame(club.book, ['red'], { players: [name, 'Bob'] });
  const { game } = await importGame('Game_1_2022_01_01', lineOf(name, 1, 2));
  const page = await club.visit('/');
  for (const address of [
    '/',
    route,
    `${route}?wall`,
    `/games/${game.id}`,
    '/players',
    `/players/${game.players[0].id}`,
    '/awards?year=2022',
    '/audit',
  ]) {
    await page.goto(club.url(address));
    await expectToSee(page, name);
    expect([address, await page.locator('main img, main b').count()]).toEqual([address, 0]);
    expect([address, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([address, 360]);
  }
});
