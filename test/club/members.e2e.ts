import { everythingIn, expectVerified, rowsOf, sharedServer, withoutTrace } from '../support/club';
import { Scorebook } from '../support/scorebook';

const club = sharedServer();
const reason = 'A slip';

const bowl = (playedOn: string, scores: Record<string, number>) =>
  club.send('RecordGameResult', { playedOn, players: Object.keys(scores), scores: Object.values(scores) });

const averages = async (query: string) =>
  (await club.get(`/v1/reports/bowling?${query}`)).players.map(({ name, average }) => `${name} ${average}`);

it('matches an alias until it is removed, and then frees it', async () => {
  await club.send('RegisterPlayer', { name: 'Ann' });
  await club.send('AddAlias', { player: 'Ann', name: 'Lane Queen' });
  expect((await bowl('2020-01-01', { 'lane queen': 150 })).game.players[0].name).toBe('Ann');
  expect(await withoutTrace(club, 'RemoveAlias', { player: 'Ann', name: 'ann' })).toMatchObject({
    code: 'name-in-use',
  });
  expect(await withoutTrace(club, 'RegisterPlayer', { name: 'Lane Queen' })).toMatchObject({
    code: 'already-exists',
    detail: expect.stringContaining('Lane Queen (2)'),
  });

  await club.send('RemoveAlias', { player: 'Ann', name: 'Lane Queen' });
  expect(await everythingIn(club)).not.toContain('Lane Queen');
  await club.send('RegisterPlayer', { name: 'Lane Queen' });
  await expectVerified(club);
});

it('gives each their names, groups and results back after a wrong merge', async () => {
  await bowl('2021-01-01', { 'John Smith': 100 });
  await bowl('2021-01-02', { 'Jon Smyth': 200 });
  await club.send('AddAlias', { player: 'Jon Smyth', name: '207' });
  await club.send('AddToGroup', { player: 'Jon Smyth', group: 'Veterans' });
  const merge = { from: 'Jon Smyth', into: 'John Smith', reason };
  expect(await withoutTrace(club, 'MergePlayers', { ...merge, dryRun: true })).toMatchObject({
    moved: { games: 1 },
  });
  await club.send('MergePlayers', merge);
  await bowl('2021-01-03', { 207: 120 });
  expect(await averages('year=2021&group=veterans')).toEqual(['John Smith 140']);

  expect(await club.send('UnmergePlayers', { player: 'Jon Smyth', reason })).toMatchObject({
    player: { name: 'Jon Smyth', aliases: ['207'], groups: ['Veterans'] },
    survivor: { name: 'John Smith', aliases: [], groups: [] },
    warnings: [{ code: 'played-since-merge' }],
  });
  expect(await averages('year=2021')).toEqual(['Jon Smyth 200', 'John Smith 110']);
  await expectVerified(club);
});

it('gives back a group that the survivor of a wrong merge was taken out of', async () => {
  await bowl('2019-01-01', { 'Young Sam': 100 });
  await bowl('2019-01-02', { 'Old Sam': 200 });
  await club.send('AddToGroup', { player: 'Young Sam', group: 'Cadets', to: '2019-06-30' });
  await club.send('MergePlayers', { from: 'Young Sam', into: 'Old Sam' });
  await club.send('RemoveFromGroup', { player: 'Old Sam', group: 'cadets' });
  await club.send('UnmergePlayers', { player: 'Young Sam', reason });
  expect(
    await rowsOf(
      club,
      "SELECT player, to_date::text FROM reporting.player_groups WHERE group_name = 'Cadets'",
    ),
  ).toEqual([['Young Sam', '2019-06-30']]);
});

it('counts a player in a group for any period that their dates overlap', async () => {
  await bowl('2022-06-01', { Kit: 90, Lou: 180 });
  await bowl('2023-06-01', { Kit: 110 });
  await club.send('AddToGroup', { player: 'Kit', group: 'Juniors', to: '2022-01-01' });
  expect(await averages('year=2022&group=JUNIORS')).toEqual(['Kit 90']);
  expect(await averages('year=2023&group=juniors')).toEqual([]);
  await club.send('RemoveFromGroup', { player: 'Kit', group: 'juniors' });
  expect(await averages('year=2022&group=juniors')).toEqual([]);
  expect((await club.request('GET', '/v1/reports/bowling?group=junoirs')).status).toBe(404);
});

it("erases a player's aliases and groups with their name, and says that backups still hold it", async () => {
  await club.send('RegisterPlayer', { name: 'Wilhelmina' });
  await club.send('AddAlias', { player: 'Wilhelmina', name: 'Minnie' });
  await club.send('AddToGroup', { player: 'Minnie', group: 'Women' });
  expect(await club.send('ErasePlayer', { player: 'Minnie' })).toMatchObject({
    player: { aliases: [], groups: [] },
    warnings: [{ code: 'name-in-backups' }],
  });
  expect(await everythingIn(club)).not.toMatch(/wilhelmina|minnie/i);
  expect(await rowsOf(club, "SELECT * FROM reporting.player_groups WHERE group_name = 'Women'")).toEqual([]);
});

it('shows a visitor no group and no alias', async () => {
  const open = await new Scorebook(club.databaseUrl, { SCOREBOOK_PUBLIC_READ: 'true' }).start();
  try {
    for (const route of ['/v1/players', '/v1/players/Jon Smyth']) {
      expect(JSON.stringify(await open.get(route))).toMatch(/"207".*Veterans/);
      expect(JSON.stringify(await open.get(route, { key: null }))).not.toMatch(/"207"|Veterans/);
    }
    for (const report of ['bowling', 'snooker', 'awards'])
      expect((await open.request('GET', `/v1/reports/${report}?group=veterans`, { key: null })).status).toBe(
        401,
      );
  } finally {
    await open.stop();
  }
});
