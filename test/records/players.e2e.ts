import {
  everythingIn,
  expectVerified,
  frameOf,
  gameOf,
  pagesOf,
  rowsOf,
  sharedServer,
  withoutTrace,
} from '../support/club';
import { Scorebook } from '../support/scorebook';

const club = sharedServer();

const profileOf = (player: string) => club.get(`/v1/players/${encodeURIComponent(player)}`);
const importGame = (...game: Parameters<typeof gameOf>) => club.send('ImportGameFile', gameOf(...game));

afterEach(() => expectVerified(club));

it('registers a name once, whatever its case, form or spacing; accents count', async () => {
  const { player } = await club.send('RegisterPlayer', { name: ' Renée  Roux ' });
  expect(await profileOf('RENE\u0301E ROUX')).toMatchObject({
    id: player.id,
    name: 'Renée Roux',
    bowling: null,
    snooker: null,
  });
  expect(await withoutTrace(club, 'RegisterPlayer', { name: 'renée roux' })).toMatchObject({ status: 409 });
  expect((await club.send('RegisterPlayer', { name: 'Renee Roux' })).player.id).not.toBe(player.id);

  for (const name of ['AC/DC 100%?', '王'.repeat(100)]) {
    await club.send('RegisterPlayer', { name });
    expect((await profileOf(name)).name).toBe(name);
  }
  expect(await withoutTrace(club, 'RegisterPlayer', { name: 'x'.repeat(101) })).toMatchObject({
    status: 400,
  });
});

it('shows a new name everywhere, while the old one keeps matching', async () => {
  const { game } = await importGame('2022-01-01', 1, { 'Ann Archer': 70, Bob: 60 });
  const { player } = await club.send('RenamePlayer', { player: 'ann archer', name: 'Ann Fletcher' });
  expect(player).toMatchObject({ version: 2, name: 'Ann Fletcher', aliases: ['Ann Archer'] });
  expect(await club.get(`/v1/bowling/games/${game.id}?version=1`)).toMatchObject({ result: 'Ann Fletcher' });
  expect(await importGame('2022-01-01', 2, { 'Ann Archer': 70 })).toMatchObject({
    result: 'Ann Fletcher',
    newPlayers: [],
  });
  expect(await withoutTrace(club, 'RenamePlayer', { player: 'Bob', name: 'Ann Archer' })).toMatchObject({
    status: 409,
  });
  expect(await withoutTrace(club, 'StartGame', { players: ['Ann Archer', 'Ann Fletcher'] })).toMatchObject({
    status: 422,
  });
});

it('warns of a lookalike, and merges three names into one career', async () => {
  const { game } = await importGame('2022-02-02', 1, { Wilhelmina: 50, Bob: 60 });
  expect((await importGame('2022-02-01', 2, { Wil: 70, Bob: 60 })).warnings).toMatchObject([
    { code: 'similar-name', line: 1, message: expect.stringMatching(/^Wil .* Wilhelmina/) },
  ]);
  await importGame('2022-02-01', 1, { Wilhelmena: 61, Bob: 60 });
  await club.send('RecordMatchResult', { players: ['Wilhelmena', 'Bob'], frames: '80(55)-20; 30-60; 66-6' });
  const { id: mergedId } = await profileOf('Wilhelmena');
  await club.send('MergePlayers', { from: 'Wilhelmena', into: 'Wil' });
  await club.send('MergePlayers', { from: 'Wil', into: 'Wilhelmina' });

  expect(await profileOf(mergedId)).toMatchObject({
    id: game.players[0].id,
    name: 'Wilhelmina',
    aliases: ['Wil', 'Wilhelmena'],
    bowling: { games: 3, totalPins: 181, average: 60.33, wins: 2 },
    snooker: { frames: 3, wins: 2, matchWins: 1, highestBreak: 55 },
  });
  expect(await pagesOf(club, '/v1/players/Wil/bowling?limit=2', 'score')).toEqual([[61, 70], [50]]);
  expect((await club.get('/v1/bowling/games?player=Wilhelmina')).items).toHaveLength(3);
  expect(await pagesOf(club, '/v1/players?search=wil', 'name')).toEqual([['Wilhelmina']]);

  await importGame('2022-02-03', 1, { Cy: 1, Wil: 2 });
  for (const [from, into] of [
    ['Cy', 'Wilhelmina'],
    ['Wil', 'Wilhelmena'],
  ])
    expect(await withoutTrace(club, 'MergePlayers', { from, into })).toMatchObject({ status: 422 });
});

it('erases every name of a player, keeps their results, and leaves the log untouched', async () => {
  const played = gameOf('2022-03-01', 1, { Quentin: 70, Bob: 60 }, { commandId: "Quentin's game" });
  await club.send('ImportGameFile', { ...played, fileName: 'Quentin/Game_1_2022_03_01' });
  const frame = await frameOf(club, { players: ['Quincy', 'Bob'] }, 'pot red, concede Bob');
  await club.send('RenamePlayer', { player: 'Quentin', name: 'Quirinus', commandId: 'rename' });
  await club.send('MergePlayers', { from: 'Quincy', into: 'Quirinus' });
  const log = await rowsOf(club, 'SELECT e::text FROM log.events e ORDER BY position');
  const names = /quentin|quincy|quirinus/i;
  expect(await everythingIn(club)).toMatch(names);

  const { player } = await club.send('ErasePlayer', { player: 'Quincy' });

  expect(await everythingIn(club)).not.toMatch(names);
  expect(club.logged).not.toMatch(names);
  expect(await club.sql('SELECT FROM internal.receipts WHERE request_digest IS NOT NULL')).toEqual([]);
  expect(
    await rowsOf(club, `SELECT e::text FROM log.events e ORDER BY position LIMIT ${log.length}`),
  ).toEqual(log);
  expect(await profileOf(player.id)).toMatchObject({
    name: 'Erased player 1',
    aliases: [],
    bowling: { totalPins: 70 },
    snooker: { wins: 1 },
  });
  expect(JSON.stringify(await club.get(`/v1/snooker/frames/${frame.id}/replay`))).not.toMatch(names);
  expect(await club.send('ImportGameFile', played)).toMatchObject({ newPlayers: ['Erased player 1'] });
  expect((await club.request('GET', '/v1/players/Quentin')).status).toBe(404);
  expect(await withoutTrace(club, 'RenamePlayer', { player: player.id, name: 'Quentin' })).toMatchObject({
    status: 422,
  });
  expect(await withoutTrace(club, 'RegisterPlayer', { name: 'Erased player 2' })).toMatchObject({
    status: 422,
  });
});

it('leaves no digest of a file that had an erased name only in a line that was passed over', async () => {
  const fresh = await Scorebook.serving();
  const content = `Scored by Xavier\nYolanda,${Array(12).fill(10)}`;
  const digestsAfter = async (command: string, body: object) => {
    await fresh.send(command, body);
    return (await fresh.sql('SELECT FROM internal.receipts WHERE request_digest IS NOT NULL')).length;
  };
  const titled = (fileName: string) => ({
    fileName,
    content,
    commandId: fileName,
    accept: ['same-as-another'],
  });
  try {
    await fresh.send('RegisterPlayer', { name: 'Xavier' });
    expect(await digestsAfter('ImportGameFile', titled('Game_1_2001_01_01'))).toBe(1);
    expect(await digestsAfter('ErasePlayer', { player: 'Xavier' })).toBe(0);
    expect(await digestsAfter('ImportGameFile', titled('Game_1_2001_01_02'))).toBe(0);
  } finally {
    await fresh.stop();
  }
});

it('lists players by name, whatever its case and accents, a page at a time', async () => {
  for (const name of ['Zak Lister', 'de Lister', 'Amy Lister', 'Eva Lister', 'Émile Lister', 'Øyvind Lister'])
    await club.send('RegisterPlayer', { name });
  expect(await pagesOf(club, '/v1/players?search=lister&limit=3', 'name')).toEqual([
    ['Amy Lister', 'de Lister', 'Émile Lister'],
    ['Eva Lister', 'Øyvind Lister', 'Zak Lister'],
  ]);
  expect(await pagesOf(club, '/v1/players?search=emile', 'name')).toEqual([['Émile Lister']]);
});

it('pages past a name that folding makes very long', async () => {
  const names = ['ﷺ'.repeat(99), 'ﷺ'.repeat(100)];
  for (const name of names) await club.send('RegisterPlayer', { name });
  expect(await pagesOf(club, '/v1/players?search=ﷺ&limit=1', 'name')).toEqual(names.map((name) => [name]));
});

it("gives no way to work out from an erased player's id what their name was", async () => {
  const idFor = async (name: string) => (await frameOf(club, { players: [name, 'Witness'] })).players[0].id;
  const erased = await idFor('Forgotten');
  await club.send('ErasePlayer', { player: erased });
  const { game } = await importGame('2009-09-09', 1, { Forgotten: 9 }, { dryRun: true });
  // With an invisible character it is no id but a name, which folds to the id.
  expect([erased, await idFor(`${erased}\u200b`)]).not.toContain(game.players[0].id);
});
