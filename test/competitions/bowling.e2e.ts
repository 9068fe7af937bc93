import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { Scorebook } from '../support/scorebook';
import { competitionOn, line, outcome, reason } from './league';

const RULES = { teamSize: 2, games: 1, handicap: { basis: 200, percent: 70 }, points: { game: 2 } };
const TEAMS = [
  { name: 'Owls', players: ['Ann', 'Bob'] },
  { name: 'Hares', players: ['Cy', 'Dee'] },
];
let book: Scorebook;

beforeAll(async () => void (book = await Scorebook.serving()));
afterAll(() => book.stop());

const pairs = (rules = {}) => competitionOn(book, { sport: 'bowling', rules: { ...RULES, ...rules } }, TEAMS);
const show = (fixtureId) => book.get(`/v1/fixtures/${fixtureId}`);
const card = async (fixtureId, home, away = [], more = {}) =>
  (await book.send('RecordBowlingCard', { fixtureId, home, away, ...more })).fixture;
const names = ({ home, away }) =>
  [home, away].map((side) => side.map(({ player, kind }) => `${player} ${kind}`));

it('carries a mend in week 1 into week 2, the table, the views and the working', async () => {
  const league = await pairs();
  const first = await card(
    await league.fixture('Owls', 'Hares', '2024-01-01'),
    [line('Ann', 110), line('Bob', 150)],
    [line('Cy', 210)],
  );
  expect(first).toMatchObject({ date: '2024-01-01', score: [358, 386], points: [0, 2], winner: 'Hares' });
  const second = await card(
    await league.fixture('Owls', 'Hares', '2024-01-08'),
    [line('Ann', 25), line('Bob', 'blind')],
    [line('Cy', 87)],
  );
  expect(second).toMatchObject({
    score: [263, 263],
    outcome: 'draw',
    earned: [{ for: 'games', points: [1, 1] }],
  });

  const { game } = await book.send('CorrectGame', {
    gameId: first.games[0].gameId,
    player: 'Ann',
    score: 100,
    reason,
  });
  expect(game).toMatchObject({ fixtureId: first.id, number: null });
  expect(await show(second.id)).toMatchObject({ score: [270, 263], points: [2, 0] });
  expect(await league.table()).toMatchObject([
    {
      position: 1,
      name: 'Hares',
      for: 649,
      against: 625,
      points: 2,
      scratchPins: 537,
      form: ['won', 'lost'],
    },
    { position: 2, name: 'Owls', points: 2, withdrawn: false },
  ]);
  expect(await league.get('/positions')).toMatchObject({
    dates: ['2024-01-01', '2024-01-08'],
    items: [{ name: 'Hares', positions: [1, 1] }, { points: [0, 2] }],
  });
  expect(
    await book.sql(
      `SELECT player, handicap FROM reporting.fixture_play WHERE fixture_id = '${second.id}' ORDER BY 1`,
    ),
  ).toEqual([
    { player: 'Ann', handicap: 70 },
    { player: 'Cy', handicap: 0 },
  ]);
  expect(await league.get(`/players/ann/handicap?fixture=${second.id}`)).toMatchObject({
    handicap: 70,
    games: [{ gameId: game.id, score: 100 }],
    steps: [expect.stringContaining('100 pins in 1 game'), expect.stringContaining('70% of 100 is 70')],
  });
  expect(
    (await league.get('/players?to=2024-01-01')).items.map(({ name, average }) => [name, average]),
  ).toEqual([
    ['Cy', 210],
    ['Bob', 150],
    ['Ann', 100],
    ['Dee', null],
  ]);
});

it('follows a live game through a late arrival, a leaver and its finish', async () => {
  const league = await pairs({ handicap: null });
  await league.send('SetAverage', { player: 'Cy', average: 150 });
  const fixtureId = await league.fixture('Owls', 'Hares');
  const home = [{ player: 'Ann' }, { player: 'Bob', blind: true }];
  const { game, fixture } = await book.send('StartFixtureGame', {
    fixtureId,
    home,
    away: [{ player: 'Cy' }],
  });
  expect([game.fixtureId, fixture.status]).toEqual([fixtureId, 'in-progress']);

  const gameId = game.id;
  for (const player of ['Bob', 'Stand-in']) await book.send('JoinGame', { gameId, player });
  expect(await outcome(book.attempt('JoinGame', { gameId, player: 'Dee' }))).toBe('422 invalid-line-up');
  await book.send('WithdrawPlayer', { gameId, player: 'Cy' });
  await book.request('POST', '/v1/commands', {
    body: { commands: Array(60).fill({ type: 'RollBall', gameId, pins: 4 }) },
  });
  const played = await show(fixtureId);
  expect(played).toMatchObject({ status: 'played', score: [160, 220] });
  expect(names(played.games[0])).toEqual([
    ['Ann bowled', 'Bob bowled'],
    ['Cy blind', 'Stand-in bowled'],
  ]);
  await book.send('UndoRoll', { gameId });
  expect(await show(fixtureId)).toMatchObject({ status: 'in-progress', score: [0, 0] });
});

it('ties in a game, follows its amendments, and lets it go', async () => {
  const league = await pairs({ teamSize: 1, handicap: null });
  const [fixtureId, other] = [await league.fixture('Owls', 'Hares'), await league.fixture('Hares', 'Owls')];
  const { game } = await book.send('RecordGameResult', {
    players: ['Cy', 'Guest'],
    scores: [100, 200],
    playedOn: '2024-02-01',
  });
  const [playId, gameId] = [game.id, game.id];
  expect(await outcome(book.attempt('AddPlay', { fixtureId, playId }))).toBe('422 invalid-line-up');
  expect((await book.send('AddPlay', { fixtureId, playId, home: ['Guest'] })).fixture.score).toEqual([
    200, 100,
  ]);
  expect(await outcome(book.attempt('AddPlay', { fixtureId: other, playId }))).toBe('409 already-exists');

  await book.send('AmendGame', { gameId, players: ['Cy', 'Ann'], playedOn: '2024-02-02', reason });
  await book.send('AmendGame', { gameId, players: ['Ann', 'Cy'], reason });
  expect(await show(fixtureId)).toMatchObject({
    date: '2024-02-02',
    score: [100, 200],
    games: [{ home: [{ player: 'Ann' }] }],
  });

  await book.send('RemovePlay', { fixtureId, playId, reason });
  expect(await book.get(`/v1/bowling/games/${gameId}`)).toMatchObject({
    status: 'finished',
    fixtureId: null,
  });
  expect((await book.send('AddPlay', { fixtureId: other, playId })).fixture.score).toEqual([200, 100]);
});

it('lets only an admin replace a card, which corrects its games and drops stated averages', async () => {
  const league = await pairs();
  const first = await card(await league.fixture('Owls', 'Hares'), [{ ...line('Ann', 100), average: 190 }]);
  const again = { fixtureId: first.id, home: [line('Ann', 120)], away: [] };
  expect(await outcome(book.attempt('RecordBowlingCard', again))).toBe('422 fixture-full');
  const key = await book.createKey('lane-1', 'scorer');
  expect(await outcome(book.attempt('RecordBowlingCard', { ...again, replace: true, reason }, { key }))).toBe(
    '403 forbidden',
  );
  const { games } = await card(first.id, again.home, [], { replace: true, reason });
  expect(games).toMatchObject([
    { home: [{ average: 120, averageFrom: 'first-night' }, { kind: 'vacancy' }] },
  ]);
  expect(games[0].gameId).toBe(first.games[0].gameId);
  expect(await league.attempt('ChangeCompetition', { rules: { matches: 2 } })).toBe('400 invalid-request');
});

it.each([
  [{ home: [line('Ann', 1), line('Bob', 1), line('Eve', 1)] }, '422 invalid-line-up'],
  [{ home: [line('Ann', 1)], away: [line('ANN', 1)] }, '422 invalid-line-up'],
  [{ home: [line('Ann', 'blind')] }, '422 invalid-line-up'],
  [{ home: [] }, '422 invalid-line-up'],
  [{ home: [line('Ann', 1, 2), line('Bob', 1)] }, '400 invalid-request'],
  [{ home: [line('Ann', 301)] }, '400 invalid-request'],
  [{ home: [line('Nobody', 1)], knownPlayers: true }, '404 not-found'],
])('refuses the card %j as %s, and writes nothing', async (body, expected) => {
  const fixtureId = await (await pairs()).fixture('Owls', 'Hares');
  const head = await book.head();
  expect(await outcome(book.attempt('RecordBowlingCard', { fixtureId, away: [], ...body }))).toBe(expected);
  expect(await book.head()).toBe(head);
});

it('answers a dry run as it would, and a repeat as it did', async () => {
  const league = await pairs();
  const fixtureId = await league.fixture('Owls', 'Hares', '2024-01-01');
  const head = await book.head();
  const tried = await book.send('RecordBowlingCard', {
    fixtureId,
    home: [line('Newcomer', 250)],
    away: [],
    dryRun: true,
  });
  expect(tried).toMatchObject({ fixture: { points: [2, 0] }, newPlayers: ['Newcomer'] });
  expect([await book.head(), (await show(fixtureId)).status]).toEqual([head, 'scheduled']);

  const body = { fixtureId, home: [line('Ann', 250)], away: [], commandId: randomUUID() };
  const first = await book.send('RecordBowlingCard', body);
  await book.send('VoidGame', { gameId: first.fixture.games[0].gameId, reason });
  expect(await book.send('RecordBowlingCard', body)).toEqual(first);
});

it('joins the averages of merged bowlers, but not those of two rosters', async () => {
  const league = await pairs();
  await card(await league.fixture('Owls', 'Hares', '2024-01-01'), [line('Anny', 100)]);
  const second = await card(await league.fixture('Owls', 'Hares', '2024-01-08'), [line('Annie', 200)]);
  await book.send('MergePlayers', { from: 'Anny', into: 'Annie' });
  expect((await show(second.id)).games[0].home[0]).toMatchObject({ average: 100, handicap: 70 });
  expect((await league.table())[0]).toMatchObject({ name: 'Owls', for: 792 });

  await league.send('AddEntrant', { players: ['Left'] });
  await league.send('AddEntrant', { players: ['Right'] });
  expect(await outcome(book.attempt('MergePlayers', { from: 'Left', into: 'Right' }))).toBe(
    '422 players-met',
  );
});

it('closes, refuses all change, and is copied with its last averages', async () => {
  const league = await pairs();
  const { id: fixtureId, games } = await card(await league.fixture('Owls', 'Hares'), [line('Ann', 251)]);
  expect((await league.send('CloseCompetition')).competition).toMatchObject({
    status: 'closed',
    winner: 'Owls',
  });
  expect((await league.get()).winner).toBe('Owls');
  for (const attempt of [
    league.attempt('SetAverage', { player: 'Ann', average: 1 }),
    league.attempt('AddFixture', { home: 'Owls', away: null }),
    outcome(book.attempt('CancelFixture', { fixtureId, reason })),
    outcome(book.attempt('AmendGame', { gameId: games[0].gameId, lane: '3', reason })),
  ])
    expect(await attempt).toBe('409 competition-closed');

  const next = await competitionOn(book, { sport: 'bowling', copyFrom: league.id, rules: { games: 2 } });
  expect(await next.get()).toMatchObject({
    rules: { teamSize: 2, games: 2 },
    entrants: [{ name: 'Owls' }, { name: 'Hares' }],
  });
  expect((await next.get('/players')).items[0]).toMatchObject({
    name: 'Ann',
    games: 0,
    average: 251,
    averageFrom: 'entering',
  });
});

it('gives a season with a correction, entered in any order, the tables of one entered right', async () => {
  const WEEKS = [1, 2, 3, 4];
  const pins = fc.integer({ min: 0, max: 300 });
  const nights = fc.array(fc.tuple(pins, pins, fc.oneof(pins, fc.constant('blind'))), {
    minLength: 4,
    maxLength: 4,
  });
  async function season(scores, order, slip?) {
    const league = await pairs();
    const cards = [];
    for (const week of order) {
      const [ann, cy, dee] = scores[week - 1];
      const fixtureId = await league.fixture('Owls', 'Hares', `2024-03-0${week}`);
      cards[week] = await card(
        fixtureId,
        [line('Ann', week === 1 ? (slip ?? ann) : ann)],
        [line('Cy', cy), line('Dee', dee)],
      );
    }
    if (slip !== undefined && slip !== scores[0][0])
      await book.send('CorrectGame', {
        gameId: cards[1].games[0].gameId,
        player: 'Ann',
        score: scores[0][0],
        reason,
      });
    return [...(await league.table()), ...(await league.get('/players')).items].map(
      ({ entrantId, ...row }) => row,
    );
  }
  const property = fc.asyncProperty(
    nights,
    fc.shuffledSubarray(WEEKS, { minLength: 4 }),
    pins,
    async (scores, order, slip) => {
      expect(await season(scores, order, slip)).toEqual(await season(scores, WEEKS));
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 4 });
});

it('decides without the tables, which verify holds to the log and rebuild refills', async () => {
  const league = await pairs();
  const { games } = await card(await league.fixture('Owls', 'Hares'), [line('Ann', 251)]);
  await league.send('CloseCompetition');
  const table = await league.table();
  await book.output('verify');

  await book.stop();
  const tables =
    'competitions fixtures fixture_plays fixture_sheets fixture_players fixture_scores standings'.split(' ');
  await book.sql(`TRUNCATE ${tables.map((name) => `projection.${name}`).join()}`);
  await book.start();
  expect(await outcome(book.attempt('VoidGame', { gameId: games[0].gameId, reason }))).toBe(
    '409 competition-closed',
  );
  expect(
    await outcome(book.attempt('CreateCompetition', { name: league.name.toUpperCase(), sport: 'snooker' })),
  ).toBe('409 already-exists');
  await book.output('rebuild');
  expect(await league.table()).toEqual(table);
});
