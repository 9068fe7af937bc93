// A season's scoring is carried on from one command to the next, so it must not matter how the season came about.
import fc from 'fast-check';
import { sharedServer } from '../support/club';
import { Scorebook } from '../support/scorebook';
import { competitionOn, line, reason } from './league';

const book = sharedServer();
const TEAMS = ['Owls', 'Hares', 'Larks', 'Moles', 'Elks'];
const DAYS = ['2024-01-01', '2024-01-08', '2024-01-15', '2024-01-22', '2024-01-29'];
const RULES = {
  teamSize: 2,
  games: 2,
  enteringGames: 0,
  handicap: { basis: 220, percent: 90, rounding: 'nearest' },
  points: { game: 2, series: 1, bowlerGame: 1, bowlerSeries: 0.5 },
  parts: [
    { name: 'First', firstRound: 1 },
    { name: 'Second', firstRound: 3 },
  ],
};
const accept = ['same-as-another', 'sides-swapped'];

/** Each place's average as the manual has it, from the fixtures alone. */
function wrongAverages(fixtures) {
  const placesIn = ({ games }) => games.flatMap(({ home, away }) => [...home, ...away]);
  const averageIn = (some, id) => {
    const own = some.flatMap(placesIn).filter(({ playerId, kind }) => playerId === id && kind === 'bowled');
    return own.length > 0 ? Math.floor(own.reduce((pins, { score }) => pins + score, 0) / own.length) : null;
  };
  return fixtures.flatMap((fixture) => {
    const earlier = fixtures.filter(({ date, status }) => date < fixture.date && status !== 'cancelled');
    return placesIn(fixture).filter(
      ({ playerId: id, average }) => id && average !== (averageIn(earlier, id) ?? averageIn([fixture], id)),
    );
  });
}

it('gives after every command what the rules say, and at the end what a new server does', async () => {
  const numbers = fc.sample(fc.noBias(fc.nat(9_999)), { seed: 1, numRuns: 3_000 });
  const below = (count) => numbers.pop() % count;
  const any = (items) => items[below(items.length)];
  const league = await competitionOn(
    book,
    { sport: 'bowling', rules: RULES },
    TEAMS.map((name) => ({ name })),
  );
  await league.send('DrawFixtures', { firstDate: DAYS[0] });
  const sideOf = (team) =>
    team
      ? [team.name, any([`${team.name} second`, `Sub of ${team.name}`])].map((name, place) =>
          line(
            `${name} ${place + 1}`,
            100 + below(150),
            place && below(4) === 0 ? 'blind' : 100 + below(150),
          ),
        )
      : undefined;
  const cardFor = ({ id, home, away }) => ({
    fixtureId: id,
    home: sideOf(home),
    away: sideOf(away),
    playedOn: any([undefined, any(DAYS)]),
    replace: true,
    reason,
    accept,
  });
  const gameIn = ({ games }) => any(games) ?? { home: [{}] };
  const card = (fixture) => ['RecordBowlingCard', cardFor(fixture)];
  const commands = [
    ...[card, card, card, card],
    (fixture) => ['RecordBowlingCard', { ...cardFor(fixture), dryRun: true }],
    (fixture) => ['RecordBowlingCard', { ...cardFor(fixture), replace: false }],
    (fixture) => [
      '',
      {
        commands: [
          { type: 'RecordBowlingCard', ...cardFor(fixture) },
          { type: 'CloseCompetition', competitionId: league.id },
        ],
      },
    ],
    (fixture, { gameId, home } = gameIn(fixture)) => [
      'CorrectGame',
      { gameId, player: home[0].playerId, score: 90 + below(200), reason },
    ],
    (fixture) => ['VoidGame', { gameId: gameIn(fixture).gameId, reason }],
    (fixture) => ['AmendGame', { gameId: gameIn(fixture).gameId, playedOn: any(DAYS), reason }],
    ({ id, status }) => [
      status === 'cancelled' ? 'ReopenFixture' : 'CancelFixture',
      { fixtureId: id, reason },
    ],
    ({ id }) => ['ReopenFixture', { fixtureId: id, reason }],
    ({ id }) => ['AwardFixture', { fixtureId: id, outcome: 'home', reason }],
    ({ id }) => ['MoveFixture', { fixtureId: id, date: any([null, ...DAYS]) }],
    ({ home }) => ['MergePlayers', { from: `Sub of ${home.name} 2`, into: `${home.name} second 2` }],
    ({ home }) => ['UnmergePlayers', { player: `Sub of ${home.name} 2`, reason }],
    ({ home, away }) => [
      'AddFixture',
      { competitionId: league.id, home: home.id, away: away?.id ?? null, date: any(DAYS) },
    ],
  ];

  const done = new Set();
  let fixtures = await league.fixtures();
  for (let step = 0; step < 120; step++) {
    const [name, body] = any(commands)(any(fixtures));
    const { status } = await book.request('POST', `/v1/commands${name && `/${name}`}`, { body });
    expect([step, name, status < 500]).toEqual([step, name, true]);
    if (status === 200) done.add(name);
    fixtures = await league.fixtures();
    expect([step, name, wrongAverages(fixtures)]).toEqual([step, name, []]);
    const pointsOf = (name) =>
      fixtures
        .filter(({ outcome, status }) => outcome && status !== 'cancelled')
        .reduce(
          (all, { home, away, points }) => all + (points[[home?.name, away?.name].indexOf(name)] ?? 0),
          0,
        );
    for (const row of await league.table())
      expect([step, name, row.points]).toEqual([step, name, pointsOf(row.name)]);
  }
  expect([...done]).toEqual(
    expect.arrayContaining(['CorrectGame', 'VoidGame', 'AmendGame', 'CancelFixture', 'MergePlayers']),
  );

  // Servers in this process share what they remember.
  const fresh = await new Scorebook(book.databaseUrl).spawn();
  try {
    for (const route of ['fixtures', 'standings?part=Second', 'players', 'positions', 'entrants/Owls/points'])
      expect(await league.get(`/${route}`)).toEqual(
        await fresh.get(`/v1/competitions/${league.id}/${route}`),
      );
  } finally {
    await fresh.stop();
  }
  expect(await book.runSpawned('verify')).toMatchObject({ status: 0 });
});
