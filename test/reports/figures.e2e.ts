import { type Cards, frameOf, gameOf, rowsOf, sharedServer } from '../support/club';

const club = sharedServer();

/** 133, with 2 strikes in 11 first balls and 5 spares in 8 second balls. */
const MIXED = [1, 4, 4, 5, 6, 4, 5, 5, 10, 0, 1, 7, 3, 6, 4, 10, 2, 8, 6];
/** 20, with 1 strike in 11 first balls and 1 spare in 10 second balls. */
const LATE_STRIKE = [...Array(18).fill(0), 10, 0, 10];
const PERFECT = Array(12).fill(10);

const bowl = (day: string, number: number, cards: Cards) =>
  club.send('ImportGameFile', gameOf(day, number, cards, { accept: ['same-as-another'] }));
const chalkUp = (playedOn: string, players: string[], frames: string) =>
  club.send('RecordMatchResult', { playedOn, players, frames, accept: ['same-as-another'] });
const report = (query: string) => club.get(`/v1/reports/${query}`);

/** Games 1, 2, 3… of one day, from each player's scores. */
async function bowlDay(day: string, scores: Record<string, number[]>) {
  const games: Cards[] = [];
  for (const [name, list] of Object.entries(scores))
    list.forEach((score, index) => (games[index] = { ...games[index], [name]: score }));
  await Promise.all(games.map((cards, index) => bowl(day, index + 1, cards)));
}

async function awardsFor(query: string) {
  const { awards } = await report(`awards?${query}`);
  return Object.fromEntries(
    awards.map((each: { award: string; winners: string[]; value: number }) => [
      each.award,
      [...each.winners, each.value],
    ]),
  );
}

describe('a year of both sports', () => {
  beforeAll(async () => {
    await bowlDay('2023-12-31', { Ann: [30, 30, 30], Bob: [60, 60, 61], Cy: [10] });
    await bowl('2024-01-01', 1, { Ann: MIXED, Bob: 90 });
    await bowl('2024-01-01', 2, { Ann: LATE_STRIKE, Bob: 20 });
    await bowl('2024-01-01', 5, { Ann: 80, Bob: 90 });
    await bowl('2024-06-01', 1, { Cy: PERFECT });
    await bowl('2024-12-31', 1, { Ann: 10, Bob: 44 });
    await chalkUp('2024-01-01', ['Ann', 'Bob'], '100(100)-0; 0-99(99); 120(50,49)-1');
    await chalkUp('2024-12-31', ['Cy', 'Bob'], '70-10');
    const start = { players: ['Bob', 'Ann'], playedOn: '2024-03-01' };
    await frameOf(club, start, 'pot red, pot black, pot red, in-off blue, pot red, concede Ann');

    // None of the rest counts for 2024.
    await bowl('2025-01-01', 1, { Bob: 5 });
    await frameOf(club, start, 'pot red, pot pink');
    await club.send('StartGame', start);
    const reason = 'Practice';
    await club.send('VoidGame', { gameId: (await bowl('2024-07-01', 1, { Bob: PERFECT })).game.id, reason });
    await club.send('VoidMatch', {
      matchId: (await chalkUp('2024-07-01', ['Cy', 'Bob'], '147(147)-0')).match.id,
      reason,
    });
  });

  it("gives each bowler's figures, best average first", async () => {
    const { from, to, players } = await report('bowling?year=2024');
    expect([from, to]).toEqual(['2024-01-01', '2024-12-31']);
    expect(columnsOf(players)).toEqual({
      name: ['Cy', 'Bob', 'Ann'],
      games: [1, 4, 4],
      totalPins: [300, 244, 243],
      average: [300, 61, 60.75],
      leagueAverage: [300, 61, 60],
      highGame: [300, 90, 133],
      lowGame: [300, 20, 10],
      highSeries: [null, 200, 233],
      wins: [0, 2, 1],
      draws: [0, 1, 1],
      strikes: [12, 0, 3],
      strikeRate: [1, 0, 3 / 42],
      spares: [0, 0, 6],
      spareRate: [null, 0, 6 / 38],
      twoHundreds: [1, 0, 0],
      perfectGames: [1, 0, 0],
      improvement: [null, null, null],
    });
  });

  it("gives each snooker player's figures, most frames won first", async () => {
    const none = { yellow: 0, green: 0, brown: 0, blue: 0, pink: 0, black: 0 };
    expect(columnsOf((await report('snooker?year=2024')).players)).toEqual({
      name: ['Ann', 'Bob', 'Cy'],
      frames: [4, 5, 1],
      wins: [2, 2, 1],
      winRate: [0.5, 0.4, 1],
      matches: [1, 2, 1],
      matchWins: [1, 0, 1],
      highestBreak: [100, 99, null],
      fifties: [1, 1, 0],
      centuries: [1, 0, 0],
      potted: [{ ...none, red: 1 }, { ...none, red: 2, black: 1 }, null],
      fouls: [0, 1, null],
      doublesFrames: [0, 0, 0],
      doublesWins: [0, 0, 0],
      potSuccess: [null, null, null],
    });
  });

  it('gives the eleven awards, and says who did not qualify', async () => {
    expect(await awardsFor('year=2024')).toEqual({
      'highest-average': ['Bob', 61],
      'most-improved': ['Ann', 30.75],
      'most-wins': ['Bob', 2],
      'high-game': ['Cy', 300],
      'high-series': ['Ann', 233],
      'most-strikes': ['Cy', 12],
      'best-win-rate': ['Ann', 0.5],
      'highest-break': ['Ann', 100],
      'most-frames-won': ['Ann', 'Bob', 2],
      'most-centuries': ['Ann', 1],
      'most-pots': ['Bob', 3],
    });
    expect((await report('awards?year=2024')).notQualified).toMatchObject([
      { sport: 'bowling', name: 'Cy', played: 1, needed: 3 },
      { sport: 'snooker', name: 'Cy', played: 1, needed: 4 },
    ]);
  });

  it('qualifies by a minimum where one is given, in the year before too', async () => {
    expect(await awardsFor('year=2024&minGames=1&minFrames=5')).toMatchObject({
      'highest-average': ['Cy', 300],
      'most-improved': ['Cy', 290],
      'best-win-rate': ['Bob', 0.4],
    });
    expect(await awardsFor('year=2024&minGames=4')).not.toHaveProperty('most-improved');
  });

  it('covers a season, with both its days', async () => {
    expect((await report('bowling?from=2024-12-31&to=2025-01-01')).players).toMatchObject([
      { name: 'Bob', games: 2, average: 24.5 },
      { name: 'Ann', games: 1 },
    ]);
  });

  it('leaves out an award that nobody earned', async () => {
    expect(await awardsFor('year=2025')).toEqual({ 'highest-average': ['Bob', 5], 'high-game': ['Bob', 5] });
    expect(await report('awards?year=1900')).toMatchObject({ awards: [], notQualified: [] });
  });

  it.each([
    [
      'snooker_scores',
      "played_on = '2024-03-01'",
      'status, score, highest_break, won',
      ['Ann finished 6 1 f', 'Ann in-progress 0 0', 'Bob finished 9 9 t', 'Bob in-progress 7 7'],
    ],
    ['snooker_breaks', 'points > 8', 'points', ['Ann 100', 'Ann 49', 'Ann 50', 'Bob 9', 'Bob 99']],
    ['snooker_pot_counts', "status = 'finished'", 'colour, pots', ['Ann red 1', 'Bob black 1', 'Bob red 2']],
    ['snooker_highest_breaks', 'year = 2024', 'highest_break', ['Ann 100', 'Bob 99']],
    [
      'bowling_results',
      "played_on = '2024-01-01' AND game_number > 1",
      'game_number, score, position',
      ['Ann 2 20 1', 'Ann 5 80 2', 'Bob 2 20 1', 'Bob 5 90 1'],
    ],
    [
      'bowling_yearly_averages',
      'year = 2024',
      'games, total_pins, average, wins, draws, high_game',
      ['Ann 4 243 60.75 1 1 133', 'Bob 4 244 61.00 2 1 90', 'Cy 1 300 300.00 0 0 300'],
    ],
  ])('is in the view %s', async (view, where, columns, expected) => {
    const rows = await rowsOf(
      club,
      `SELECT concat_ws(' ', player, ${columns}) FROM reporting.${view} WHERE ${where}`,
    );
    expect(rows.flat().sort()).toEqual(expected);
  });
});

it('rounds half up, and ranks by the unrounded average', async () => {
  // 41/40 is 1.025, which floating point rounds down; 35/34 is 1.0294.
  await bowlDay('2010-01-01', { Ann: [2, ...Array(39).fill(1)], Bob: [2, ...Array(33).fill(1)] });
  expect((await report('bowling?year=2010')).players).toMatchObject([
    { name: 'Bob', average: 1.03 },
    { name: 'Ann', average: 1.03 },
  ]);
  expect((await awardsFor('year=2010'))['highest-average']).toEqual(['Bob', 1.03]);
});

it('shares an award between rises that are exactly equal, in name order', async () => {
  // Both rise by 31/3, which floating point makes two numbers. Cy rises further, from too few games.
  await bowlDay('2012-09-01', { Zed: [10, 10, 11], amy: [66, 67, 67], Cy: [1] });
  await bowlDay('2014-02-01', { Zed: [20, 21, 21], amy: [77, 77, 77], Cy: [70, 70, 70] });
  expect((await awardsFor('from=2013-08-01&to=2014-07-31'))['most-improved']).toEqual(['amy', 'Zed', 10.33]);
});

it('takes a series by game number, then as recorded, and within one day', async () => {
  for (const [number, score] of [
    [9, 80],
    [1, 90],
    [10, 70],
    [2, 10],
  ] as const)
    await bowl('2016-01-01', number, { Ann: score });
  await bowlDay('2016-01-02', { Ann: [90, 90] });
  // 90, 10, 80, 70.
  expect((await report('bowling?year=2016')).players[0].highSeries).toBe(180);

  for (const rolls of [PERFECT, Array(20).fill(0)]) {
    const { game } = await club.send('StartGame', { players: ['Ann'], playedOn: '2016-01-01' });
    await club.send('CorrectGame', { gameId: game.id, player: 'Ann', rolls, reason: 'From the card' });
  }
  // 90, 10, 80, 70, 300, 0.
  expect((await report('bowling?year=2016')).players[0].highSeries).toBe(450);
});

it('counts merged players as one, in series, qualification and the yearly views', async () => {
  await bowl('2018-01-01', 1, { Wil: 80, Bob: 10 });
  await bowl('2018-01-01', 2, { Wilma: 70, Bob: 10 });
  await bowl('2018-01-01', 3, { Willy: 61, Bob: 10 });
  await chalkUp('2018-01-01', ['Wil', 'Bob'], '70(60)-0');
  await chalkUp('2018-01-02', ['Wilma', 'Bob'], '70(40)-0');
  expect((await awardsFor('year=2018'))['highest-average']).toEqual(['Bob', 10]);

  for (const from of ['Wil', 'Willy']) await club.send('MergePlayers', { from, into: 'Wilma' });
  expect(await awardsFor('year=2018')).toMatchObject({
    'highest-average': ['Wilma', 70.33],
    'high-series': ['Wilma', 211],
    'most-frames-won': ['Wilma', 2],
  });
  const yearly = `SELECT player, games, highest_break FROM reporting.bowling_yearly_averages
                  JOIN reporting.snooker_highest_breaks USING (player, year) WHERE year = 2018`;
  expect(await rowsOf(club, yearly)).toEqual([['Wilma', 3, 60]]);
});

it.each([
  'year=24',
  'year=2024&from=2024-01-01&to=2024-02-01',
  'from=2024-01-01',
  'from=2024-02-01&to=2024-01-01',
  'format=pdf',
])('refuses ?%s', async (query) => {
  expect((await club.request('GET', `/v1/reports/bowling?${query}`)).status).toBe(400);
});

/** A report turned on its side, without the ids. */
function columnsOf(players: Record<string, unknown>[]) {
  const fields = Object.keys(players[0] ?? {}).filter((field) => field !== 'id');
  return Object.fromEntries(fields.map((field) => [field, players.map((player) => player[field])]));
}

describe('a period that begins or ends within a month', () => {
  beforeAll(async () => {
    const days = ['2011-01-14', '2011-01-15', '2011-02-01', '2011-02-28', '2011-03-10', '2011-03-11'];
    for (const [index, day] of days.entries()) {
      await bowl(day, 1, { Edge: 2 ** index });
      await chalkUp(day, ['Edge', 'Other'], `70(${20 + index})-0`);
    }
  });

  it.each([
    ['2011-01-15', '2011-03-10', 4, 2 + 4 + 8 + 16, 24],
    ['2011-01-01', '2011-02-27', 3, 1 + 2 + 4, 22],
    ['2011-02-02', '2011-02-28', 1, 8, 23],
    ['2011-02-01', '2011-02-28', 2, 4 + 8, 23],
    ['-infinity', 'infinity', 6, 63, 25],
  ])('counts just the days from %s to %s', async (from, to, played, pins, highestBreak) => {
    const query = `SELECT games, total_pins, frames, highest_break
      FROM reporting.bowling_report('${from}', '${to}') JOIN reporting.snooker_report('${from}', '${to}') USING (player)
      WHERE player = 'Edge'`;
    expect(await rowsOf(club, query)).toEqual([[played, pins, played, highestBreak]]);
  });
});
