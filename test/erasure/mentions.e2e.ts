import { Scorebook } from '../support/scorebook';

const WITHHELD = 'withheld, since it names an erased player';
let book: Scorebook;
let viewer: string;
let gameId: string;
let score = 100;

const correct = async (reason: string, options?: object) =>
  (await book.send('CorrectGame', { gameId, player: 'Bob', score: ++score, reason }, options)).receipt
    .position;
const eventAt = async (position: number, key?: string) =>
  (await book.get(`/v1/events?after=${position - 1}&limit=1`, { key })).items[0];

beforeAll(async () => {
  book = await Scorebook.serving({ SCOREBOOK_PUBLIC_READ: 'true' });
  viewer = await book.createKey('screen', 'viewer');
  gameId = (await book.send('RecordGameResult', { players: ['Bob'], scores: [score] })).game.id;
});
afterAll(() => book.stop());

it('lists the mentions, spares those that are kept, and shows the rest to admins alone', async () => {
  await book.send('RegisterPlayer', { name: 'May de Green' });
  const [named, seeming] = [await correct('may saw it'), await correct('Green was potted')];
  await correct('Coupe de France');
  const head = await book.head();
  expect((await book.send('ErasePlayer', { player: 'May de Green', dryRun: true })).mentions).toEqual([
    { position: named, text: 'may saw it' },
    { position: seeming, text: 'Green was potted' },
  ]);
  expect([await book.head(), (await eventAt(named, viewer)).data.reason]).toEqual([head, 'may saw it']);
  expect((await book.attempt('ErasePlayer', { player: 'May de Green', keep: [1] })).status).toBe(400);

  const erasure = { player: 'May de Green', keep: [seeming], commandId: 'once' };
  expect(await book.send('ErasePlayer', erasure)).toEqual(await book.send('ErasePlayer', erasure));
  expect(await eventAt(named, viewer)).toMatchObject({ data: { reason: WITHHELD }, withheld: true });
  expect((await eventAt(named)).data.reason).toBe('may saw it');
  expect(await eventAt(named)).not.toHaveProperty('withheld');
  expect(await eventAt(seeming, viewer)).toEqual(await eventAt(seeming));

  const stream = await fetch(`${book.url}/v1/events/stream?after=${named - 1}`, {
    headers: { authorization: `Bearer ${viewer}` },
  });
  let sent = '';
  for await (const piece of stream.body) if ((sent += Buffer.from(piece)).includes('PlayerErased')) break;
  expect(sent).toContain('"withheld":true');
  expect(sent).not.toContain('may saw it');
});

it("withholds a key's name wherever it shows who recorded something, from then on too", async () => {
  const key = await book.createKey("Jo's phone", 'scorer');
  await book.createKey('jo-spare', 'viewer');
  const { frame, receipt } = await book.send('StartFrame', { players: ['Bob', 'Cy'] });
  await book.send('PotBall', { frameId: frame.id, colour: 'red' }, { key });
  await book.send('RegisterPlayer', { name: 'Jo' });
  expect((await book.send('ErasePlayer', { player: 'Jo' })).mentions).toEqual([
    { position: 0, text: 'jo-spare' },
    { position: receipt.position + 1, text: "Jo's phone" },
  ]);
  await book.send('PotBall', { frameId: frame.id, colour: 'black' }, { key });
  for (const route of ['/v1/events', '/v1/audit/log', `/v1/snooker/frames/${frame.id}/replay`]) {
    const shown = JSON.stringify(await book.get(route, { key: viewer }));
    expect([route, shown.includes('phone'), shown.split('Key 2 (withheld)').length - 1]).toEqual([
      route,
      false,
      2,
    ]);
  }
});

it('finds a reason from the same batch, and withholds a text only once', async () => {
  const commands = [
    { type: 'RegisterPlayer', name: 'Ike Player' },
    { type: 'RegisterPlayer', name: 'Una' },
    { type: 'CorrectGame', gameId, player: 'Bob', score: 7, reason: 'Ike and Una agree' },
    { type: 'ErasePlayer', player: 'Una' },
    { type: 'ErasePlayer', player: 'Ike Player' },
  ];
  const head = await book.head();
  expect((await book.request('POST', '/v1/commands', { body: { commands } })).status).toBe(200);
  const { items } = await book.get(`/v1/events?after=${head + 2}`, { key: viewer });
  expect(items.map(({ type }) => type)).toEqual([
    'GameCorrected',
    'TextsWithheld',
    'PlayerErased',
    'PlayerErased',
  ]);
  expect(items[0].data.reason).toBe(WITHHELD);
});

it("withholds a season's, a group's and a part's name, and each still counts what it did", async () => {
  await book.send('DefineSeason', { name: 'Zelenka Memorial', from: '2000-01-01', to: '2099-12-31' });
  for (const player of ['Bob', 'Cy']) await book.send('AddToGroup', { player, group: 'Zelenka family' });
  const award = { award: 'plate', title: 'Plate', sport: 'bowling', figure: 'average' };
  await book.send('DefineAward', { ...award, group: 'zelenka FAMILY' });
  const rules = { parts: [{ name: 'Zelenka half', firstRound: 1 }] };
  const competitionId = (await book.send('CreateCompetition', { name: 'Trios', sport: 'bowling', rules }))
    .competition.id;
  await book.send('AddEntrant', { competitionId, name: 'Owls' });
  await book.send('AdjustPoints', {
    competitionId,
    entrant: 'Owls',
    points: 3,
    part: 'Zelenka half',
    reason: 'Carried',
  });
  await book.send('RegisterPlayer', { name: 'Zelenka' });
  const { mentions } = await book.send('ErasePlayer', { player: 'Zelenka', dryRun: true });
  expect(mentions).toHaveLength(6);
  await book.send('ErasePlayer', { player: 'Zelenka' });

  for (const route of ['events', 'audit/log', 'seasons', 'groups', 'awards', 'players', 'competitions'])
    expect(JSON.stringify(await book.get(`/v1/${route}`, { key: viewer }))).not.toMatch(/zelenka/i);
  const group = 'Group 1 (withheld)';
  expect((await book.get('/v1/awards')).items.at(-1).group).toBe(group);
  expect(
    (await book.get(`/v1/reports/bowling?season=Season 1 (withheld)&group=${group}`)).players,
  ).toMatchObject([{ name: 'Bob' }]);
  expect(await book.sql('SELECT part, points::float8 FROM reporting.part_standings')).toEqual([
    { part: 'From round 1 (withheld)', points: 3 },
  ]);
});

it.each(['DELETE FROM internal.withheld_events', `INSERT INTO internal.withheld_events VALUES (1, '{}')`])(
  'notices and mends: %s',
  async (damage) => {
    const stored = () => book.sql('SELECT position, data::text FROM internal.withheld_events ORDER BY 1');
    const before = await stored();
    await book.sql(damage);
    expect((await book.run('verify')).stderr).toMatch(/^internal.withheld_events misstates/);
    await book.output('rebuild');
    expect(await stored()).toEqual(before);
    await book.output('verify');
  },
);

it('keeps no digest of a file that passed something over, in a batch with a key too', async () => {
  const content = 'Una and friends\nDate,Name,Score\n2024-03-05,Bob,150\n';
  const commands = [{ type: 'ImportScoreSheet', fileName: 'scores.csv', content }];
  const headers = { 'idempotency-key': 'night-1' };
  expect((await book.request('POST', '/v1/commands', { body: { commands }, headers })).status).toBe(200);
  expect(
    await book.sql("SELECT request_digest FROM internal.receipts WHERE command = 'ImportScoreSheet'"),
  ).toEqual([{ request_digest: null }]);
});

it('lets a visitor find nobody by an alias, and see no group', async () => {
  await book.send('AddAlias', { player: 'Bob', name: 'Wellington' });
  const competitionId = (await book.send('CreateCompetition', { name: 'Singles', sport: 'bowling' }))
    .competition.id;
  await book.send('AddEntrant', { competitionId, players: ['Bob'] });
  const statusOf = async (route: string, key?: null) => (await book.request('GET', route, { key })).status;
  for (const route of [
    ...['', '/bowling', '/head-to-head'].map((page) => `/v1/players/WHO${page}`),
    ...['bowling/games', 'snooker/frames', 'snooker/matches'].map((list) => `/v1/${list}?player=WHO`),
    ...['players/WHO/handicap', 'entrants/WHO/points', 'calendar.ics?entrant=WHO'].map(
      (page) => `/v1/competitions/${competitionId}/${page}`,
    ),
  ]) {
    const [byName, byAlias] = [route.replace('WHO', 'bob'), route.replace('WHO', 'wellington')];
    expect([
      route,
      await statusOf(byName, null),
      await statusOf(byAlias, null),
      await statusOf(byAlias),
    ]).toEqual([route, 200, 404, 200]);
  }
  expect(await statusOf('/v1/audit/log?player=wellington', null)).toBe(401);
  expect((await book.get('/v1/players?like=Wellingtan', { key: null })).items).toEqual([]);
  expect((await book.get('/v1/players?like=Wellingtan')).items).toMatchObject([{ name: 'Bob' }]);

  await book.send('DefineAward', {
    award: 'cup',
    title: 'Cup',
    sport: 'bowling',
    figure: 'average',
    group: 'Juniors',
  });
  expect((await book.get('/v1/awards')).items.at(-1).group).toBe('Juniors');
  expect((await book.get('/v1/awards', { key: null })).items.at(-1)).toHaveProperty('group', null);
});
