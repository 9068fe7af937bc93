import { frameOf, gameOf, play, rowsOf, sharedServer, withoutTrace } from '../support/club';
import { scratchFolder } from '../support/postgres';
import { Scorebook } from '../support/scorebook';

const club = sharedServer();
const [season, reason] = ['2023/24', 'A late card'];
const file = gameOf('2023-10-03', 1, { Ann: 80, Bob: 70 });
let gameId: string;

const awardsOf = async (book = club, more = '') =>
  (await book.get(`/v1/reports/awards?season=2023%2F24${more}`)).awards;
const highGame = async (more?: string) =>
  (await awardsOf(club, more)).find(({ award }) => award === 'high-game');

beforeAll(async () => {
  await club.send('DefineSeason', { name: season, from: '2023-09-01', to: '2024-05-31' });
  await club.send('DefineAward', {
    award: 'monthly',
    title: 'Game of the month',
    sport: 'bowling',
    figure: 'highGame',
    per: 'month',
  });
  gameId = (await club.send('ImportGameFile', file)).game.id;
});

it('is not closed while its play is in progress, and names that play', async () => {
  const frame = await frameOf(club, { players: ['Ann', 'Bob'], playedOn: '2024-05-31' }, 'pot red');
  expect(await withoutTrace(club, 'CloseSeason', { season })).toMatchObject({
    code: 'play-in-progress',
    detail: expect.stringContaining(`The frame of 2024-05-31 (Ann, Bob), with the id ${frame.id}`),
  });
  await play(club, frame.id, 'concede Bob');
});

it.each([
  ['changed', 'UPDATE projection.bowling_cards SET score = 300'],
  ['missing', 'DELETE FROM projection.snooker_sides'],
  [
    'stray',
    `INSERT INTO projection.club_awards SELECT gen_random_uuid(), 1, 'x', 'X', 'bowling', 'wins', NULL, NULL, false, false`,
  ],
])('records no award from a table with a %s row', async (_damage, statement) => {
  await club.sql(statement);
  expect(await withoutTrace(club, 'CloseSeason', { season })).toMatchObject({ code: 'not-verified' });
  await club.output('rebuild');
});

it('records its awards at the close, and then takes no change to its play', async () => {
  const later = await club.send('RecordGameResult', {
    players: ['Ann'],
    scores: [300],
    playedOn: '2024-06-01',
  });
  const awards = await awardsOf();
  const closed = await club.send('CloseSeason', { season });
  expect(closed.season).toMatchObject({ status: 'closed', checkpoint: closed.receipt, awards });

  for (const [command, body] of [
    ['ImportGameFile', gameOf('2023-09-01', 1, { Cy: 90 })],
    ['StartFrame', { players: ['Ann', 'Bob'], playedOn: '2024-05-31' }],
    ['VoidGame', { gameId, reason }],
    ['AmendGame', { gameId, playedOn: '2024-06-02', reason }],
    ['AmendGame', { gameId: later.game.id, playedOn: '2024-05-31', reason }],
    ['DefineSeason', { name: season, from: '2023-01-01', to: '2023-01-02' }],
    ['CloseSeason', { season }],
  ])
    expect([command, await withoutTrace(club, command, body)]).toMatchObject([
      command,
      { code: 'season-closed' },
    ]);
  expect(await withoutTrace(club, 'ImportGameFile', file)).toMatchObject({ duplicate: true });
});

it('locks the rest of the batch that closes it', async () => {
  const commands = [
    { type: 'DefineSeason', name: 'Summer', from: '2020-06-01', to: '2020-08-31' },
    { type: 'CloseSeason', season: 'summer' },
    { type: 'StartGame', players: ['Ann'], playedOn: '2020-07-01' },
  ];
  expect((await club.request('POST', '/v1/commands', { body: { commands } })).body).toMatchObject({
    code: 'season-closed',
    index: 2,
  });
  await club.send('StartGame', { players: ['Ann'], playedOn: '2020-07-01' });
});

it('keeps its recorded awards under current names, unless a minimum is asked for', async () => {
  await club.send('RetireAward', { award: 'monthly' });
  await club.send('RenamePlayer', { player: 'Ann', name: 'Ann Archer' });
  const monthly = { title: 'Game of the month', month: '2023-10', winners: ['Ann Archer'], value: 80 };
  expect(await awardsOf()).toContainEqual(expect.objectContaining(monthly));
  expect(await awardsOf(club, '&minGames=1')).not.toContainEqual(expect.objectContaining(monthly));
  expect(
    await rowsOf(club, "SELECT season, player FROM reporting.season_awards WHERE award = 'monthly'"),
  ).toEqual([[season, 'Ann Archer']]);
});

it('is still closed after a backup and a restore', async () => {
  const backup = `${scratchFolder()}/club.backup`;
  await club.output('backup', backup);
  const copy = await Scorebook.empty();
  await copy.output('restore', backup);
  expect(
    JSON.parse(await copy.output('report', 'awards', '--season', season, '--format', 'json')).awards,
  ).toEqual(await awardsOf());
  expect((await copy.run('void', gameId, '--reason', reason)).stderr).toMatch(/is closed/);
});

it('follows the results again once it is reopened', async () => {
  await club.send('ReopenSeason', { season, reason });
  await club.send('ImportGameFile', gameOf('2023-09-01', 1, { Cy: 90 }));
  expect(await highGame()).toMatchObject({ winners: ['Cy'], value: 90 });
});

it("has only its own sport's awards, and locks only that sport", async () => {
  await club.send('DefineSeason', { name: season, from: '2023-09-01', to: '2024-05-31', sport: 'snooker' });
  const { awards } = (await club.send('CloseSeason', { season })).season;
  expect(new Set(awards.map(({ sport }) => sport))).toEqual(new Set(['snooker']));
  await club.send('VoidGame', { gameId, reason });
});
