import { randomUUID } from 'node:crypto';
import { Scorebook } from '../support/scorebook';
import { competitionOn, outcome, reason, solo } from './league';

let book: Scorebook;

beforeAll(async () => void (book = await Scorebook.serving()));
afterAll(() => book.stop());

const show = (fixtureId) => book.get(`/v1/fixtures/${fixtureId}`);
const card = async (fixtureId, ...matches) =>
  (await book.send('RecordSnookerCard', { fixtureId, matches, accept: ['unlikely-result'] })).fixture;
const singles = (names, more = {}) => competitionOn(book, { sport: 'snooker', ...more }, solo(...names));

describe('a league', () => {
  it('takes a team night of a live match, written doubles and a forfeit', async () => {
    const rules = { matches: 3, bestOf: 1, handicaps: 'difference', points: { win: 2, frame: 1 } };
    const teams = [
      { name: 'Crown', players: ['Ann', 'Bob'] },
      { name: 'Anchor', players: ['Cy', 'Dee'] },
    ];
    const league = await competitionOn(book, { sport: 'snooker', rules }, teams);
    await league.send('SetHandicap', { player: 'Ann', handicap: -7 });
    await league.send('SetHandicap', { player: 'Cy', handicap: 14 });
    const fixtureId = await league.fixture('Crown', 'Anchor');
    expect(await outcome(book.attempt('StartFixtureMatch', { fixtureId }))).toBe('422 invalid-line-up');
    const { match } = await book.send('StartFixtureMatch', { fixtureId, players: ['Ann', 'Cy'] });
    expect(match).toMatchObject({ fixtureId, handicaps: [0, 21] });
    const frameId = (await book.send('StartFrame', { matchId: match.id })).frame.id;
    for (const colour of ['red', 'black']) await book.send('PotBall', { frameId, colour });
    await book.send('ConcedeFrame', { frameId, player: 'Cy' });

    const doubles = {
      players: ['Ann', 'Cy'],
      partners: ['Bob', 'Dee'],
      frames: '40-62',
      breaks: [{ player: 'Dee', points: 30 }],
    };
    expect(await card(fixtureId, doubles, { forfeitedBy: 'away' })).toMatchObject({
      status: 'played',
      score: [2, 1],
      points: [4, 1],
      matches: [
        { matchId: match.id, framesWon: [1, 0] },
        { players: [{ name: 'Ann', partner: { name: 'Bob' } }, { name: 'Cy' }], handicaps: [0, 10] },
        { matchId: null, players: null, framesWon: [1, 0], forfeitedBy: 'away' },
      ],
    });
    expect((await league.table()).map(({ highestBreak }) => highestBreak)).toEqual([8, 30]);
    expect(await league.attempt('ChangeCompetition', { rules: { matches: 2 } })).toBe('422 fixture-full');

    await book.send('CorrectFrame', {
      frameId,
      step: 2,
      insert: [{ type: 'PotBall', colour: 'pink' }],
      reason,
    });
    expect((await league.table())[0].highestBreak).toBe(7);
    await league.send('AdjustPoints', { entrant: 'crown', points: -3.5, reason });
    expect(await league.points()).toEqual(['1 Anchor 1', '2 Crown 0.5']);
    expect(await league.get('/entrants/Crown/points')).toMatchObject({
      points: 0.5,
      adjustments: [-3.5],
      fixtures: [
        {
          fixtureId,
          result: 'won',
          points: 4,
          earned: [{ for: 'outcome' }, { for: 'frames', points: [2, 1] }],
        },
      ],
    });
  });

  it('turns a result round when its names were the wrong way round', async () => {
    const league = await singles(['Ann', 'Bob']);
    const { id, matches } = await card(await league.fixture('Ann', 'Bob'), { framesWon: [3, 1] });
    await book.send('AmendMatch', { matchId: matches[0].matchId, players: ['Bob', 'Ann'], reason });
    expect(await show(id)).toMatchObject({ score: [1, 3], winner: 'Bob' });
  });

  it('is drawn, with a preview, and listed by round and in pages', async () => {
    const league = await singles('ABCDE');
    const draw = { firstDate: '2030-01-07', skipDates: ['2030-01-14'], meetings: 2 };
    expect((await league.send('DrawFixtures', { ...draw, dryRun: true })).fixtures).toHaveLength(30);
    expect(await league.fixtures()).toEqual([]);
    await league.send('DrawFixtures', draw);
    const replay = await league.fixture('A', 'B');
    const early = (await league.send('AddFixture', { home: 'A', away: 'C', round: 1 })).fixture.id;

    const first = await league.get('/fixtures?limit=20');
    const ids = [...first.items, ...(await league.fixtures(`cursor=${first.next}`))].map(({ id }) => id);
    expect([new Set(ids).size, ids[3], ids[31]]).toEqual([32, early, replay]);
    expect(await league.fixtures('round=2&entrant=a')).toMatchObject([{ scheduledFor: '2030-01-21' }]);
    expect(await league.attempt('DrawFixtures')).toBe('422 already-drawn');
    expect(await league.attempt('RemoveEntrant', { entrant: 'A' })).toBe('422 already-drawn');
    expect(await league.attempt('CloseCompetition')).toBe('422 fixtures-unplayed');
  });

  it('has awards, cancellations and withdrawals, each of which can be taken back', async () => {
    const league = await singles('CBA');
    const [fixtureId, bye] = [await league.fixture('C', 'B'), await league.fixture('A', null)];
    const forfeit = (id) =>
      outcome(book.attempt('RecordSnookerCard', { fixtureId: id, matches: [{ forfeitedBy: 'home' }] }));
    await book.send('AwardFixture', { fixtureId, outcome: 'home', reason });
    expect([await forfeit(fixtureId), await forfeit(bye)]).toEqual([
      '422 fixture-not-open',
      '422 invalid-line-up',
    ]);
    expect(await league.points()).toEqual(['1 C 2', '2 A 0', '3 B 0']);

    for (const entrant of ['C', 'A'])
      await league.send('WithdrawEntrant', { entrant, results: 'strike', reason });
    expect(await league.points()).toEqual(['1 B 0', '2 A 0', '3 C 0']);
    const rows = await book.sql(
      `SELECT entrant FROM reporting.standings WHERE competition_id = '${league.id}' ORDER BY position`,
    );
    expect(rows.map(({ entrant }) => entrant)).toEqual(['B', 'A', 'C']);

    for (const entrant of ['C', 'A']) await league.send('ReinstateEntrant', { entrant, reason });
    await book.send('ReopenFixture', { fixtureId, reason });
    await book.send('CancelFixture', { fixtureId, reason });
    expect(await league.points()).toEqual(['1 A 0', '1 B 0', '1 C 0']);
    expect((await league.send('CloseCompetition')).competition.winner).toBeNull();
  });

  it('can be set up and played in one batch', async () => {
    const [competitionId, fixtureId] = [randomUUID(), randomUUID()];
    const commands = [
      { type: 'CreateCompetition', competitionId, name: 'Batched', sport: 'snooker' },
      ...solo('Ann', 'Bob').map((entrant) => ({ type: 'AddEntrant', competitionId, ...entrant })),
      { type: 'AddFixture', competitionId, fixtureId, home: 'Ann', away: 'Bob' },
      { type: 'RecordSnookerCard', fixtureId, matches: [{ framesWon: [0, 2] }] },
      { type: 'CloseCompetition', competitionId },
    ];
    expect(await outcome(book.request('POST', '/v1/commands', { body: { commands } }))).toBe('200');
    expect((await book.get('/v1/competitions?status=closed&limit=1')).items).toMatchObject([
      { name: 'Batched', winner: 'Bob' },
    ]);
  });
});

describe('entrants', () => {
  it("go by their players' current names, which stay out of the log", async () => {
    const league = await competitionOn(book, { sport: 'snooker' }, [
      { players: ['Pia', 'Quin'] },
      { name: 'Rex', players: ['Rex'] },
    ]);
    await book.send('RenamePlayer', { player: 'Pia', name: 'Pippa' });
    await book.send('ErasePlayer', { player: 'Rex' });
    expect(await league.points()).toEqual(['1 Erased player 1 0', '1 Pippa & Quin 0']);
    expect(await book.sql(`SELECT FROM reporting.standings WHERE entrant = 'Pippa & Quin'`)).toHaveLength(1);
    expect(await book.sql(`SELECT FROM log.events WHERE data::text ~ 'Pia|Rex'`)).toEqual([]);
  });

  it.each([
    [{ name: 'Other', players: ['ann'] }, '422 same-player'],
    [{ name: ' OWLS ' }, '409 already-exists'],
    [{ name: 'Other', seed: 1 }, '409 already-exists'],
    [{}, '400 invalid-request'],
  ])('cannot be %j: %s', async (entrant, expected) => {
    const league = await competitionOn(book, { sport: 'snooker' }, [
      { name: 'Owls', players: ['Ann'], seed: 1 },
    ]);
    expect(await league.attempt('AddEntrant', entrant)).toBe(expected);
  });
});

it('takes a knockout to its winner, and keeps a round that is played from changing sides', async () => {
  const seeded = ['Ann', 'Bob', 'Cy'].map((name, index) => ({ players: [name], seed: index + 1 }));
  const cup = await competitionOn(book, { sport: 'snooker', format: 'knockout' }, seeded);
  const [semi, final] = (await cup.send('DrawFixtures', { bestOf: [3, 5] })).fixtures;
  expect(final).toMatchObject({ round: 2, home: { name: 'Ann' }, away: null, from: [null, semi.id] });
  expect(await cup.attempt('AddEntrant', { players: ['Dee'] })).toBe('422 already-drawn');

  const { matches } = await card(semi.id, { framesWon: [1, 1] });
  expect(await outcome(book.attempt('StartFixtureMatch', { fixtureId: final.id }))).toBe(
    '422 fixture-not-open',
  );
  expect(await outcome(book.attempt('AwardFixture', { fixtureId: semi.id, outcome: 'draw', reason }))).toBe(
    '422 invalid-result',
  );
  await book.send('VoidMatch', { matchId: matches[0].matchId, reason });
  const [{ matchId }] = (await card(semi.id, { framesWon: [0, 2] })).matches;

  expect(await card(final.id, { forfeitedBy: 'home' })).toMatchObject({ score: [0, 3], winner: 'Cy' });
  expect((await cup.get()).winner).toBe('Cy');
  for (const attempt of [
    outcome(book.attempt('VoidMatch', { matchId, reason })),
    outcome(book.attempt('AwardFixture', { fixtureId: semi.id, outcome: 'home', reason })),
    cup.attempt('ChangeCompetition', { rules: { matches: 2 } }),
  ])
    expect(await attempt).toBe('409 next-round-played');
  const sameWinner = { fixtureId: semi.id, matches: [{ framesWon: [1, 2] }], replace: true, reason };
  expect(await outcome(book.attempt('RecordSnookerCard', sameWinner))).toBe('200');
});

describe('what goes out', () => {
  let league;
  let fixtureId;

  beforeAll(async () => {
    league = await competitionOn(book, { name: 'Monday', sport: 'snooker' }, [
      { name: '=Kings; Arms' },
      { name: 'Bell' },
    ]);
    fixtureId = await league.fixture('=Kings; Arms', 'Bell', '2024-12-31');
    await league.fixture('Bell', '=Kings; Arms');
    await card(fixtureId, { players: ['Ann', 'Bob'], frames: '70(55)-3' });
  });

  const text = async (route) => String((await book.request('GET', `/v1/competitions/monday/${route}`)).bytes);

  it('is a calendar of the dated fixtures', async () => {
    const lines = (await text('calendar.ics?entrant=Bell')).split('\r\n');
    expect(lines.filter((each) => /^(UID|DTSTART|DTEND|SUMMARY)/.test(each))).toEqual([
      `UID:${fixtureId}`,
      'DTSTART;VALUE=DATE:20241231',
      'DTEND;VALUE=DATE:20250101',
      'SUMMARY:=Kings\\; Arms v Bell',
    ]);
  });

  it('is CSV in which names stay text, or a workbook', async () => {
    expect((await text('standings?format=csv')).split('\n')[1]).toMatch(
      /^1,"'=Kings; Arms",1,1,0,0,1,0,2,0,55,/,
    );
    expect((await text('players?format=csv')).split('\n')[1]).toBe('Ann,,1,1,1,1,55,0');
    expect(await text('fixtures?format=xlsx')).toMatch(/^PK/);
  });

  it('is printed by the program', async () => {
    expect(JSON.parse(await book.output('standings', 'monday', '--format', 'json'))).toEqual(
      await league.get('/standings'),
    );
    expect(await book.output('fixtures', 'Monday', '--status', 'played')).toMatch(/2024-12-31.*Bell.*played/);
    expect(await book.run('standings', 'Sunday')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no competition named Sunday'),
    });
  });

  it('is told in the audit log, and agrees with the events', async () => {
    const { items } = await book.get('/v1/audit/log?limit=1');
    expect(items).toMatchObject([{ subject: '=Kings; Arms v Bell, Monday', text: 'A card was recorded' }]);
    expect(await book.output('verify')).toMatch(/^Verified/);
  });
});
