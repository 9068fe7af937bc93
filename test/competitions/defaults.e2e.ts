import { randomUUID } from 'node:crypto';
import { Scorebook } from '../support/scorebook';
import { competitionOn, line, outcome, reason, solo } from './league';

const PUBS = [
  { name: 'Crown', players: ['Ann', 'Bob'] },
  { name: 'Bell', players: ['Cy', 'Dee'] },
];
let book: Scorebook;

beforeAll(async () => void (book = await Scorebook.serving()));
afterAll(() => book.stop());

const pubs = (rules = {}, sport = 'snooker') => competitionOn(book, { sport, rules }, PUBS);
const seeded = (names) => [...names].map((name, index) => ({ players: [name], seed: index + 1 }));
const doubts = async (command, body) =>
  (await book.attempt(command, body)).body.doubts?.map(({ code }) => code);
const fed = async (after) =>
  (await book.get(`/v1/results?after=${after}&only=fixture`)).items.map(({ id }) => id);
const calendarOf = async ({ id }) =>
  String((await book.request('GET', `/v1/competitions/${id}/calendar.ics`)).bytes);

it('lets no side win that is not there', async () => {
  const league = await pubs({ teamSize: 3, games: 2 }, 'bowling');
  for (const player of 'UVWXYZ')
    await league.send('SetAverage', { player, average: player < 'X' ? 150 : 200 });
  const card = {
    fixtureId: await league.fixture('Crown', 'Bell'),
    home: [...'UVW'].map((name) => line(name, 150, 130)),
  };
  expect(await outcome(book.attempt('RecordBowlingCard', card))).toBe('422 invalid-line-up');
  const away = [line('X', 200, 200), line('Y', 'blind', 200), line('Z', 'blind', 'blind')];
  // 450 reaches the target of 420, 390 loses to 590, and 840 just makes the series.
  expect((await book.send('RecordBowlingCard', { ...card, away })).fixture).toMatchObject({
    points: [2, 1],
    games: [
      { short: [false, true], target: 420 },
      { short: [false, false], target: null },
    ],
  });
  expect(
    (await league.send('ChangeCompetition', { rules: { teamSize: 5 } })).competition.rules.minimumLineUp,
  ).toBe(3);
  expect(await league.attempt('ChangeCompetition', { rules: { minimumLineUp: 6 } })).toBe(
    '400 invalid-request',
  );
});

it('refuses a guess, alone or in a batch, until it is accepted', async () => {
  const league = await pubs({ matches: 2, bestOf: 1 });
  const fixtureId = await league.fixture('Crown', 'Bell');
  const card = (...matches) => ({ fixtureId, matches });
  const centuries = [
    { player: 'Ann', points: 100 },
    { player: 'Ann', points: 90 },
  ];
  expect(
    await doubts('RecordSnookerCard', card({ players: ['Ann', 'Cy'], framesWon: [1, 0], breaks: centuries })),
  ).toEqual(['unlikely-result']);
  expect(await doubts('AwardFixture', { fixtureId, outcome: 'home', score: [0, 2], reason })).toEqual([
    'unlikely-result',
  ]);
  expect(await doubts('StartFixtureMatch', { fixtureId, players: ['Cy', 'Ann'] })).toEqual(['sides-swapped']);
  await league.send('WithdrawEntrant', { entrant: 'Bell', results: 'keep', reason });
  const slips = card({ players: ['Cy', 'Ann'], frames: '300-20; 60-2' });
  const accept = ['entrant-withdrawn', 'unlikely-score', 'unlikely-result', 'sides-swapped'];
  const batch = await book.request('POST', '/v1/commands', {
    body: { commands: [{ type: 'RecordSnookerCard', ...slips }] },
  });
  expect(batch.body.doubts.map(({ code }) => code)).toEqual(accept);
  expect(
    (await book.send('RecordSnookerCard', { ...slips, accept })).warnings.map(({ code }) => code),
  ).toEqual(accept);
  const onBothSides = { ...card({ players: ['Ann', 'Dee'], framesWon: [1, 0] }), accept };
  expect(await outcome(book.attempt('RecordSnookerCard', onBothSides))).toBe('422 invalid-line-up');
});

it('gives a late card the handicap of its night', async () => {
  const league = await pubs({ bestOf: 1, handicaps: 'own' });
  for (const [handicap, from] of [
    [7, '2024-02-01'],
    [30, '2024-01-01'],
    [21, '2024-01-01'],
  ])
    await league.send('SetHandicap', { player: 'Ann', handicap, from });
  for (const [date, start] of [
    ['2023-12-20', 21],
    ['2024-01-31', 21],
    ['2024-02-01', 7],
  ]) {
    const card = {
      fixtureId: await league.fixture('Crown', 'Bell', date),
      matches: [{ players: ['Ann', 'Cy'], framesWon: [1, 0] }],
    };
    expect((await book.send('RecordSnookerCard', card)).fixture.matches[0].handicaps).toEqual([start, 0]);
  }
});

it('sends the other side of a knockout through when neither comes, and feeds the taking back', async () => {
  const cup = await competitionOn(book, { sport: 'snooker', format: 'knockout' }, seeded('ABCD'));
  const [first, second, final] = (await cup.send('DrawFixtures', { firstDate: '2024-01-01' })).fixtures;
  const { warnings } = await book.send('MoveFixture', { fixtureId: first.id, date: '2024-01-09' });
  expect(warnings).toMatchObject([{ code: 'out-of-order' }]);
  await book.send('AwardFixture', { fixtureId: first.id, outcome: 'neither', reason });
  await book.send('AwardFixture', { fixtureId: second.id, outcome: 'home', reason });
  expect((await cup.get()).winner).toBe('B');
  const head = await book.head();
  await book.send('ReopenFixture', { fixtureId: first.id, reason });
  expect((await fed(head)).sort()).toEqual([first.id, final.id].sort());
  expect(await cup.attempt('ChangeEntrant', { entrant: 'B', players: ['Z'] })).toBe('422 invalid-line-up');
});

it("cancels a struck entrant's fixtures in a calendar, whose every change raises the sequence", async () => {
  const league = await competitionOn(
    book,
    { name: 'Pubs; north, south', sport: 'snooker' },
    solo('Gil', 'Hal'),
  );
  expect(await calendarOf(league)).toMatch(/NAME:Pubs\\; north\\, south[^]*BEGIN:VTIMEZONE/);
  const fixtureId = await league.fixture('Gil', 'Hal', '2090-01-01');
  const sequence = async () => Number(/SEQUENCE:(\d+)/.exec(await calendarOf(league))?.[1]);
  for (const change of [
    () => book.send('RenamePlayer', { player: 'Gil', name: 'Gilbert' }),
    () => league.send('ChangeCompetition', { name: randomUUID().slice(0, 8) }),
    () => league.send('WithdrawEntrant', { entrant: 'Hal', results: 'strike', reason }),
  ]) {
    const before = await sequence();
    await change();
    expect(await sequence()).toBeGreaterThan(before);
  }
  expect(await calendarOf(league)).toContain('STATUS:CANCELLED');
  expect(await outcome(book.attempt('StartFixtureMatch', { fixtureId }))).toBe('422 fixture-not-open');
});

it('feeds just the fixtures whose result a merge, an unmerge or a reopening changed', async () => {
  const league = await pubs({ teamSize: 2, games: 1, handicap: { basis: 200, percent: 100 } }, 'bowling');
  const night = async (date, home, away) =>
    (
      await book.send('RecordBowlingCard', {
        fixtureId: await league.fixture('Crown', 'Bell', date),
        home,
        away,
      })
    ).fixture;
  await night('2024-05-01', [line('Eve', 100)], [line('Gus', 150), line('Ivy', 'blind')]);
  const second = await night('2024-05-08', [line('Eva', 150)], [line('Gus', 160)]);
  const fedBy = async (change) => {
    const head = await book.head();
    await change();
    return fed(head);
  };
  const merge = () => book.send('MergePlayers', { from: 'Eva', into: 'Eve' });
  expect(await fedBy(merge)).toEqual([second.id]);
  expect(await fedBy(() => book.send('UnmergePlayers', { player: 'Eva', reason }))).toEqual([second.id]);
  expect(
    await fedBy(() =>
      league.send('ChangeCompetition', { rules: { handicap: { percent: 100, basis: 200 } } }),
    ),
  ).toEqual([]);
  await league.send('CloseCompetition');
  expect(await fedBy(merge)).toEqual([]);
  expect(await fedBy(() => league.send('ReopenCompetition', { reason }))).toEqual([second.id]);
  expect(await outcome(book.attempt('MergePlayers', { from: 'Ivy', into: 'Eve' }))).toBe('422 players-met');

  await book.send('CorrectGame', {
    gameId: second.games[0].gameId,
    player: 'Gus',
    score: 260,
    reason: 'A two was missed',
  });
  expect((await book.get(`/v1/audit/log?contest=${second.id}`)).items[0].reason).toBe('A two was missed');
  await book.output('verify');
});

it("keeps in a player's log the play that was taken from them", async () => {
  const { frame } = await book.send('StartFrame', { players: ['Jo', 'Kit'] });
  await book.send('AmendFrame', { frameId: frame.id, players: ['Lou', 'Kit'], reason: 'The wrong name' });
  expect((await book.get('/v1/audit/log?player=Jo')).items[0].reason).toBe('The wrong name');
});

it('warns of a side that already plays that day, and refuses more than memory holds', async () => {
  const league = await pubs({ teamSize: 50, games: 12 }, 'bowling');
  expect(await league.attempt('DrawFixtures', { meetings: 126 })).toBe('413 limit-exceeded');
  await league.fixture('Crown', 'Bell', '2024-01-01');
  const { warnings } = await league.send('AddFixture', { home: 'Bell', away: null, date: '2024-01-01' });
  expect(warnings).toMatchObject([{ code: 'double-booked' }]);
});
