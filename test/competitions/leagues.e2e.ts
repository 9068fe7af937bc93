import { randomUUID } from 'node:crypto';
import { Scorebook } from '../support/scorebook';
import { competitionOn, line, outcome, reason, solo } from './league';

const TEAMS = [{ name: 'Owls' }, { name: 'Hares' }];
let book: Scorebook;

beforeAll(
  async () =>
    void (book = await Scorebook.serving({
      SCOREBOOK_TIME_ZONE: 'Europe/London',
      SCOREBOOK_PUBLIC_READ: 'true',
    })),
);
afterAll(() => book.stop());

const make = (sport, rules = {}, entrants: object[] = TEAMS, format = 'league') =>
  competitionOn(book, { sport, rules, format }, entrants);
const fixtureAfter = async (command, body) => (await book.send(command, body)).fixture;
const text = async (route) => String((await book.request('GET', route)).bytes);

describe('points for each bowler', () => {
  const rules = { teamSize: 2, games: 2, points: { game: 2, series: 2, bowlerGame: 1, bowlerSeries: 1 } };

  it('go by place, which a stand-in or a vacancy takes', async () => {
    const league = await make('bowling', rules);
    const fixture = await fixtureAfter('RecordBowlingCard', {
      fixtureId: await league.fixture('Owls', 'Hares', '2024-01-01'),
      home: [line('Ann', 150, null), line('Bob', 140, 160), line('Eve', null, 175)],
      away: [line('Cy', 150, null), line('Dee', 130, 165)],
    });
    // Eve beats a vacancy, and Dee keeps second place and beats Bob. The places' series are 325-270 and 300-295.
    expect(fixture.games[1].away).toMatchObject([
      { kind: 'vacancy', points: 0 },
      { player: 'Dee', points: 1 },
    ]);
    expect(fixture.earned).toEqual([
      { for: 'games', points: [4, 0] },
      { for: 'bowlerGames', points: [2.5, 1.5] },
      { for: 'series', points: [2, 0] },
      { for: 'bowlerSeries', points: [2, 0] },
    ]);
    const { items } = await league.get('/players');
    expect(Object.fromEntries(items.map(({ name, matchPoints }) => [name, matchPoints]))).toEqual({
      Ann: 0.5,
      Bob: 2,
      Eve: 1,
      Cy: 0.5,
      Dee: 1,
    });
    const awarded = { fixtureId: await league.fixture('Owls', 'Hares'), outcome: 'away', reason };
    expect((await fixtureAfter('AwardFixture', awarded)).points).toEqual([0, 12]);
  });

  it('are bowled against the blind score in a bye, by an average that was brought', async () => {
    const league = await make('bowling', {
      ...rules,
      handicap: { basis: 200, percent: 75, rounding: 'nearest' },
    });
    for (const player of ['Ann', 'Bob']) await league.send('SetAverage', { player, pins: 4500, games: 30 });
    const card = {
      fixtureId: await league.fixture('Owls', null, '2024-01-01'),
      home: [line('Ann', 140, 139), line('Bob', 200, 100)],
    };
    const fixture = await fixtureAfter('RecordBowlingCard', card);
    // Each must bowl 140. The first game has 2 + 1 + 1, the second nothing; Bob's series and the team's are won.
    expect(fixture).toMatchObject({ points: [7, 0], seriesPoints: { home: [0, 1] } });
    expect(fixture.games[0].home[0]).toMatchObject({ average: 150, averageFrom: 'games', handicap: 38 });
    expect((await league.get('/players')).items[0]).toMatchObject({
      name: 'Bob',
      games: 32,
      pins: 4800,
      highGame: 200,
    });
  });
});

it('decides an aggregate cup by points, with borrowed handicaps up to a maximum', async () => {
  const lender = await make('snooker', {}, []);
  await lender.send('SetHandicap', { player: 'B', handicap: 65 });
  const rules = {
    bestOf: 2,
    playAll: true,
    scoreBy: 'points',
    handicaps: 'own',
    maximumStart: 20,
    handicapsFrom: lender.id,
  };
  const cup = await make('snooker', rules, solo(...'ABC'), 'knockout');
  expect(await lender.attempt('ChangeCompetition', { rules: { handicapsFrom: cup.id } })).toBe(
    '400 invalid-request',
  );
  expect(await cup.attempt('DrawFixtures', { places: ['A', 'B', null, null] })).toBe('422 invalid-seed');
  const [semi, final] = (await cup.send('DrawFixtures', { places: ['A', 'B', null, 'C'] })).fixtures;
  const card = (match) => ({ fixtureId: semi.id, matches: [match], commandId: randomUUID() });
  expect(await outcome(book.attempt('RecordSnookerCard', card({ framesWon: [1, 1] })))).toBe(
    '422 invalid-result',
  );
  const body = card({ frames: '60-55; 30-70' });
  const first = await book.send('RecordSnookerCard', body);
  expect(first.fixture).toMatchObject({
    score: [90, 125],
    aggregate: [90, 125],
    matches: [{ handicaps: [0, 20] }],
  });
  expect(await book.send('RecordSnookerCard', body)).toEqual(first);
  expect(await book.get(`/v1/fixtures/${final.id}`)).toMatchObject({
    home: { name: 'B' },
    away: { name: 'C' },
  });
  expect(await cup.attempt('UndoDraw', { reason })).toBe('409 fixtures-played');
});

it('has a table for each part, a position round, and a play-off that a correction does not move', async () => {
  const parts = [
    { name: 'First', firstRound: 1 },
    { name: 'Second', firstRound: 2 },
  ];
  const league = await make('snooker', { parts }, solo(...'CBA'));
  const play = (fixtureId, framesWon, more = {}) =>
    book.send('RecordSnookerCard', { fixtureId, matches: [{ framesWon }], ...more });
  const { id } = (await league.send('AddFixture', { home: 'B', away: 'C', round: 1 })).fixture;
  const playOff = await make('snooker', {}, [], 'knockout');
  const winner = { from: { competitionId: league.id, position: 1, part: 'first' } };
  expect(await playOff.attempt('AddEntrant', winner)).toBe('422 position-undecided');
  expect(await league.attempt('DrawPositionRound', { round: 2 })).toBe('422 fixtures-unplayed');
  await play(id, [2, 0]);
  await playOff.send('AddEntrant', winner);
  const { fixtures } = await league.send('DrawPositionRound', { round: 2, date: '2024-02-01' });
  expect(fixtures.map(({ home, away }) => [home.name, away?.name])).toEqual([
    ['B', 'A'],
    ['C', undefined],
  ]);

  await league.send('UndoDraw', { round: 2, reason });
  expect(await league.fixtures()).toHaveLength(1);
  expect((await text(`/v1/competitions/${league.id}/calendar.ics`)).match(/STATUS:CANCELLED/g)).toHaveLength(
    2,
  );
  await league.send('AdjustPoints', { entrant: 'A', points: 1, part: 'Second', reason });
  await league.send('ChangeCompetition', { rules: { parts: [parts[0], { name: 'Spring', firstRound: 2 }] } });
  await play(id, [0, 2], { replace: true, reason });
  expect((await playOff.get()).entrants).toMatchObject([
    { name: 'B', from: { position: 1, part: 'First', holds: false } },
  ]);
  expect(
    await book.sql(
      `SELECT part, entrant FROM reporting.part_standings WHERE competition_id = '${league.id}' AND position = 1 ORDER BY 1`,
    ),
  ).toEqual([
    { part: 'First', entrant: 'C' },
    { part: 'Spring', entrant: 'A' },
  ]);
  expect(await book.output('standings', league.id, '--part', 'Spring', '--format', 'csv')).toMatch(
    /\n1,A,0,0,0,0,0,0,1,1/,
  );
  expect(await book.output('standings', league.id, '--part', 'Spring')).toMatch(/^.*: Spring\n/);
  expect((await league.send('CloseCompetition')).competition.parts).toMatchObject([
    { winner: 'C' },
    { winner: 'A' },
  ]);
});

it("puts fixtures on their home side's night, and lists them for a player", async () => {
  const crown = {
    name: 'Crown',
    players: ['Max'],
    venue: 'The Crown, Leeds',
    homeDay: 'thursday',
    time: '19:30',
  };
  const league = await make('bowling', {}, [crown, { name: 'Bell' }]);
  const [first, second] = (
    await league.send('DrawFixtures', { firstDate: '2030-07-01', meetings: 2, lanes: ['1-2'] })
  ).fixtures;
  expect([first, second]).toMatchObject([
    { scheduledFor: '2030-07-04', venue: crown.venue, time: '19:30', lane: '1-2' },
    { scheduledFor: '2030-07-08', venue: null, time: null },
  ]);
  expect(await text('/v1/players/Max/calendar.ics')).toMatch(
    /DTSTART:20300704T183000Z\r\nDTEND:20300704T213000Z[^]*LOCATION:The Crown\\, Leeds/,
  );
  expect(await fixtureAfter('MoveFixture', { fixtureId: first.id, date: null, time: '20:00' })).toMatchObject(
    { scheduledFor: null, postponed: true, time: '20:00' },
  );
  await book.send('AddAlias', { player: 'Max', name: 'Member 77' });
  for (const route of ['/v1/players/Member 77/calendar.ics', '/v1/fixtures?player=Member 77'])
    expect([(await fetch(book.url + route)).status, (await book.request('GET', route)).status]).toEqual([
      404, 200,
    ]);
  const page = await book.get('/v1/fixtures?player=Max&limit=1');
  const rest = await book.get(`/v1/fixtures?player=Max&cursor=${page.next}`);
  expect([...page.items, ...rest.items].map(({ id }) => id)).toEqual([second.id, first.id]);
  expect(await text('/v1/fixtures?venue=the crown, leeds&format=csv')).toContain(
    `,20:00,"The Crown, Leeds",1-2,${first.id}`,
  );
  const { game, fixture } = await book.send('StartFixtureGame', {
    fixtureId: first.id,
    home: [{ player: 'Max' }],
  });
  expect([game.lane, fixture.postponed]).toEqual(['1-2', false]);
});

describe('a team score', () => {
  const match = (players, framesWon) => ({ players: [...players], framesWon });

  it('lets a short card stand beside it, and gives way to a full one that agrees', async () => {
    const league = await make('snooker', { matches: 2, bestOf: 1, points: { frame: 1 } });
    const fixtureId = await league.fixture('Owls', 'Hares', '2024-01-01');
    const card = (...matches) => ({ fixtureId, matches });
    await book.send('RecordSnookerCard', card(match('AB', [1, 0])));
    expect(await outcome(book.attempt('RecordTeamScore', { fixtureId, score: [0, 2] }))).toBe(
      '409 already-exists',
    );
    expect(await fixtureAfter('RecordTeamScore', { fixtureId, score: [1, 1] })).toMatchObject({
      status: 'played',
      detail: 'score',
      points: [1, 1],
    });
    expect(await league.attempt('ChangeCompetition', { rules: { points: { match: 1 } } })).toBe(
      '422 invalid-result',
    );
    expect(await outcome(book.attempt('RecordSnookerCard', card(match('CD', [1, 0]))))).toBe(
      '409 already-exists',
    );
    expect(await fixtureAfter('RecordSnookerCard', card(match('CD', [0, 1])))).toMatchObject({
      detail: 'card',
      points: [1, 1],
    });
    expect(
      await fixtureAfter('RecordTeamScore', { fixtureId, score: [0, 2], replace: true, reason }),
    ).toMatchObject({ detail: 'score', matches: [], winner: 'Hares' });
    expect((await fixtureAfter('ReopenFixture', { fixtureId, reason })).status).toBe('scheduled');
  });

  it.each(['matches', 'points'])('in frames is not read as %s by a change of rules', async (scoreBy) => {
    const league = await make('snooker', { matches: 3 });
    const fixtureId = await league.fixture('Owls', 'Hares', '2024-01-01');
    await book.send('RecordTeamScore', { fixtureId, score: [5, 4] });
    expect(await league.attempt('ChangeCompetition', { rules: { scoreBy } })).toBe('422 invalid-result');
    expect(await league.attempt('ChangeCompetition', { rules: { scoreBy: 'frames' } })).toBe('200');
    await book.send('ReopenFixture', { fixtureId, reason });
    expect(await league.attempt('ChangeCompetition', { rules: { scoreBy } })).toBe('200');
  });

  it("is in doubt if it looks like a frame's points, unless the rules count those", async () => {
    const [inFrames, inPoints] = [await make('snooker'), await make('snooker', { scoreBy: 'points' })];
    const typed = { fixtureId: await inFrames.fixture('Owls', 'Hares'), score: [72, 31] };
    expect(await outcome(book.attempt('RecordTeamScore', typed))).toBe('422 in-doubt');
    await book.send('RecordTeamScore', { ...typed, accept: ['unlikely-result'] });
    expect((await fixtureAfter('RecordTeamScore', typed)).score).toEqual([72, 31]);
    const fixtureId = await inPoints.fixture('Owls', 'Hares');
    expect((await fixtureAfter('RecordTeamScore', { ...typed, fixtureId })).winner).toBe('Owls');
  });

  it('needs its points in bowling, which decide the outcome', async () => {
    const fixtureId = await (await make('bowling')).fixture('Owls', 'Hares');
    expect(await outcome(book.attempt('RecordTeamScore', { fixtureId, score: [500, 480] }))).toBe(
      '422 invalid-result',
    );
    expect(
      (await fixtureAfter('RecordTeamScore', { fixtureId, score: [500, 480], points: [1, 3] })).winner,
    ).toBe('Hares');
  });
});

it('keeps tables that agree with the log', async () => {
  expect((await book.run('verify')).status).toBe(0);
});
