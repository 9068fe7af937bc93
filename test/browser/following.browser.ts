import { openClub } from './club';
import { lineOf, startFrame, startGame } from './play';
import { expectScores, expectSoon, expectTexts, expectToSee, fill, follow, press } from './screen';

const club = openClub();

const importGame = (fileName: string, ...lines: string[]) =>
  club.book.send('ImportGameFile', { accept: ['same-as-another'], fileName, content: lines.join('\n') });

const pageOf = async (name: string) => `/players/${(await club.book.get(`/v1/players/${name}`)).id}`;

it('follows a rename, a merge and an erasure on an open frame, its replay and its wall', async () => {
  await startGame(club.book, ['Abigail']);
  const { route } = await startFrame(club.book, ['red'], { players: ['Abby', 'Basil'] });
  const [page, wall] = [await club.visit(route), await club.visit(`${route}?wall`)];
  await club.book.send('RenamePlayer', { player: 'Basil', name: 'Baz' });
  await club.book.send('MergePlayers', { from: 'Abby', into: 'Abigail' });
  for (const each of [page, wall]) await expectTexts(each.locator('.name'), ['Abigail', 'Baz']);
  await club.book.send('ErasePlayer', { player: 'Abigail' });
  for (const each of [page, wall])
    await expectSoon(async () => /Abby|Abigail/.test(await each.locator('body').innerText()), false);
});

it("follows a correction of an opponent's score on a player's page", async () => {
  const { game } = await importGame('Game_1_2024_05_01', lineOf('Cora', 3, 3), lineOf('Dirk', 2, 2));
  const page = await club.visit(await pageOf('Cora'));
  await expectToSee(page, '1st');
  const rolls = Array(20).fill(4);
  await club.book.send('CorrectGame', { gameId: game.id, player: 'Dirk', rolls, reason: 'Misread' });
  await expectToSee(page, '2nd');
});

it('closes the Erase dialog of a player who is merged elsewhere, and moves to the one who is kept', async () => {
  for (const name of ['Edda', 'Fritz']) await startGame(club.book, [name]);
  const page = await club.visit(await pageOf('Edda'));
  await press(page, 'Erase…');
  await club.book.send('MergePlayers', { from: 'Edda', into: 'Fritz' });
  await expectTexts(page.locator('h1'), ['Fritz']);
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(page.url()).toBe(club.url(await pageOf('Fritz')));
});

it('asks to hear of no play but what it shows', async () => {
  const { frameId, route } = await startFrame(club.book);
  const wall = await club.visit('/players');
  const [stream] = await Promise.all([
    wall.waitForRequest(new RegExp(`/v1/changes.*${frameId}`)),
    wall.goto(club.url(`${route}?wall`)),
  ]);
  expect(new URL(stream.url()).searchParams.get('of')).toBe(`${frameId},names`);
  await club.book.send('PotBall', { frameId, colour: 'red' });
  await expectScores(wall, 1, 0);
});

it('keeps a filter, a search, an order and the scroll for Back, in an address that can be shared', async () => {
  for (let day = 10; day < 28; day++)
    await importGame(`Game_1_2023_03_${day}`, lineOf('Gus', 1, day % 9), lineOf('Hetty', 4, 1));
  const page = await club.visit('/games');
  await fill(page, { To: '2023-03-25' });
  await expectSoon(() => page.locator('.result').count(), 16);
  await page.locator('.result').last().scrollIntoViewIfNeeded();
  const [address, scrolled] = [page.url(), await page.evaluate('scrollY')];
  await page.locator('.result').last().click();
  await page.locator('.scoresheet').waitFor();
  await page.goBack();
  await expectSoon(() => page.evaluate('scrollY'), scrolled);
  expect([address, await page.getByLabel('To', { exact: true }).inputValue()]).toEqual([
    club.url('/games?to=2023-03-25'),
    '2023-03-25',
  ]);

  await page.goto(club.url('/players'));
  await fill(page, { 'Search by name': 'het' });
  await expectTexts(page.locator('.players strong'), ['Hetty']);
  await page.locator('.players a').click();
  await page.goBack();
  await expectTexts(page.locator('.players strong'), ['Hetty']);

  await page.goto(club.url('/awards?year=2023'));
  await press(page, 'Low');
  await follow(page, 'Gus');
  await page.goBack();
  await page.reload();
  await expectTexts(page.locator('tbody th'), ['Hetty', 'Gus']);
});

it("shows an error, and not another year's winners, when the year is changed offline", async () => {
  await importGame('Game_1_2021_01_01', lineOf('Iris', 1, 1));
  const page = await club.visit('/awards?year=2021');
  await expectToSee(page.locator('.honours'), 'Iris');
  await page.context().setOffline(true);
  await follow(page, '2022');
  await expectToSee(page.getByRole('alert'), 'cannot be reached');
  expect(await page.getByText('Iris').count()).toBe(0);
  await page.context().setOffline(false);
  await expectToSee(page, 'Nobody earned an award');
});

it('keeps a single frame on the front page after twelve frames of matches', async () => {
  const { frameId } = await startFrame(club.book, [], { players: ['Jules', 'Kay'] });
  await club.book.send('ConcedeFrame', { frameId, player: 'Kay' });
  for (let match = 0; match < 12; match++)
    await club.book.send('RecordMatchResult', {
      accept: ['same-as-another'],
      players: ['Ann', 'Bob'],
      frames: '70-20',
    });
  await expectToSee(await club.visit('/'), 'Jules');
});

it('asks "Did you mean" before a look-alike name makes a new player', async () => {
  await startGame(club.book, ['John Smith']);
  const page = await club.visit('/start?kind=game');
  await fill(page, { 'Player 1': 'Jon Smith' });
  await press(page, 'Start the game');
  await expectToSee(page, 'Did you mean John Smith?');
  await press(page, 'Yes, John Smith', 'Start the game');
  await expectTexts(page.locator('tbody .bowler a'), ['John Smith']);

  await page.goBack();
  await fill(page, { 'Player 1': 'Joan Smith' });
  await press(page, 'Start the game', 'No, Joan Smith is new', 'Start the game');
  await expectTexts(page.locator('tbody .bowler a'), ['Joan Smith']);
});

it('words a refusal without ids or the names of fields', async () => {
  await club.book.send('StartGame', { players: ['Lars'], number: 1, playedOn: '2024-06-01' });
  const page = await club.visit('/start?kind=game');
  for (const [fields, words] of [
    [{ 'Player 1': 'Lars', 'Game number': '1', Date: '2024-06-01' }, '1 Jun 2024'],
    [{ Date: '2999-01-01' }, 'The date'],
  ] as const) {
    await fill(page, fields);
    await press(page, 'Start the game');
    await expectToSee(page.getByRole('alert'), words);
    expect(await page.getByRole('alert').innerText()).not.toMatch(/[0-9a-f]{8}-|[a-z][A-Z]/);
  }
});
