import { expectVerified, frameOf, rowsOf, sharedServer, withoutTrace } from '../support/club';

const club = sharedServer();

const bowl = (playedOn: string, scores: Record<string, number>) =>
  club.send('RecordGameResult', { playedOn, players: Object.keys(scores), scores: Object.values(scores) });

const define = (award: string, terms: object) =>
  club.send('DefineAward', { award, title: award.toUpperCase(), sport: 'bowling', ...terms });

async function winnersOf(slug: string, query = 'year=2024') {
  const { awards } = await club.get(`/v1/reports/awards?${query}`);
  return awards
    .filter(({ award }) => award === slug)
    .map(({ month = '', winners, value }) => `${month} ${winners} ${value}`.trim());
}

const figuresOf = async (query: string) =>
  Object.fromEntries((await club.get(`/v1/reports/${query}`)).players.map((player) => [player.name, player]));

beforeAll(async () => {
  for (const [day, Ann, Bob] of [
    ['01-02', 200, 100],
    ['01-09', 300, 110],
    ['01-16', 190, 120],
    ['02-06', 180, 90],
    ['02-13', 205, 150],
    ['02-20', 170, 210],
  ])
    await bowl(`2024-${day}`, { Ann, Bob });
  await bowl('2024-02-27', { Bob: 181, Cy: 210 });
  await club.send('AddToGroup', { player: 'Bob', group: 'Juniors', to: '2024-01-31' });
  await club.send('AddToGroup', { player: 'Cy', group: 'Juniors' });
});

it('counts 200s and perfect games, and leaves the middle game out of an improvement', async () => {
  expect(await figuresOf('bowling?year=2024')).toMatchObject({
    Ann: { twoHundreds: 3, perfectGames: 1, improvement: -45 },
    // (150 + 210 + 181 - 100 - 110 - 120) / 3
    Bob: { twoHundreds: 1, perfectGames: 0, improvement: 70.33 },
    Cy: { improvement: null },
  });
});

it('counts a count of frames with the singles, and doubles apart from them', async () => {
  const playedOn = '2023-03-01';
  await club.send('RecordMatchResult', {
    playedOn,
    players: ['Ann', 'Bob'],
    framesWon: [3, 1],
    breaks: [{ player: 'Bob', points: 104 }],
  });
  await club.send('RecordMatchResult', {
    ...{ playedOn, players: ['Ann', 'Bob'], partners: ['Cy', 'Dee'] },
    ...{ frames: '70-10; 20-60; 61-3', breaks: [{ player: 'Cy', points: 55 }] },
  });
  expect(await figuresOf('snooker?year=2023')).toMatchObject({
    Ann: { frames: 4, wins: 3, winRate: 0.75, matches: 1, matchWins: 1, doublesFrames: 3, doublesWins: 2 },
    Bob: { frames: 4, wins: 1, highestBreak: 104, centuries: 1, doublesWins: 1, potted: null },
    Cy: { frames: 0, winRate: null, matches: 0, doublesFrames: 3, highestBreak: 55, fifties: 1 },
  });
  expect((await club.get('/v1/reports/awards?year=2023')).notQualified).toEqual([]);
});

it('gives a pot success only to a player who has a marked stroke', async () => {
  const { id: frameId } = await frameOf(
    club,
    { players: ['Ann', 'Bob'], playedOn: '2022-01-01' },
    'pot red, pot black, pot red',
  );
  await club.send('HitBall', { frameId, colour: 'pink', attempt: 'pot' });
  await club.send('PotBall', { frameId, colour: 'red' });
  await club.send('ConcedeFrame', { frameId, player: 'Bob' });
  expect(await figuresOf('snooker?year=2022')).toMatchObject({
    Ann: { potSuccess: 0.75 },
    Bob: { potSuccess: null },
  });
});

it('qualifies within the group, and within the month', async () => {
  await define('junior', { figure: 'average', group: 'juniors', qualified: true });
  await define('any-junior', { figure: 'AVERAGE', group: 'juniors' });
  await define('junior-month', { figure: 'highGame', group: 'juniors', per: 'month', qualified: true });
  await define('month', { figure: 'highGame', per: 'month' });
  await define('steady', { figure: 'average', per: 'month', qualified: true });
  expect(await winnersOf('junior')).toEqual(['Bob 137.29']);
  expect(await winnersOf('any-junior')).toEqual(['Cy 210']);
  expect(await winnersOf('junior-month')).toEqual(['2024-01 Bob 120', '2024-02 Cy 210']);
  expect(await winnersOf('month')).toEqual(['2024-01 Ann 300', '2024-02 Bob,Cy 210']);
  expect(await winnersOf('steady')).toEqual(['2024-01 Ann 230', '2024-02 Ann 185']);
  expect(await winnersOf('highest-average', 'from=2024-02-01&to=2024-02-29&group=juniors')).toEqual([
    'Cy 210',
  ]);
});

it("can go by every numeric field of a sport's report, and by nothing else", async () => {
  for (const [sport, period] of [
    ['bowling', 'year=2024'],
    ['snooker', 'from=2022-01-01&to=2023-12-31'],
  ]) {
    const { players } = await club.get(`/v1/reports/${sport}?${period}`);
    for (const figure of Object.keys(players[0]).filter(
      (field) => !['id', 'name', 'potted'].includes(field),
    )) {
      await define('each', { sport, figure });
      const best = Math.max(...players.map((player) => player[figure]));
      const values = (await winnersOf('each', period)).map((line) => Number(line.split(' ').at(-1)));
      expect([figure, values]).toEqual([figure, best > 0 ? [best] : []]);
    }
  }
  const award = { award: 'odd', title: 'Odd', sport: 'snooker' };
  for (const figure of ['potted', 'name', 'average'])
    expect(await withoutTrace(club, 'DefineAward', { ...award, figure })).toMatchObject({ status: 400 });
});

it('gives the same winners in the API, the program and SQL', async () => {
  const { awards } = await club.get('/v1/reports/awards?year=2024');
  expect(
    JSON.parse(await club.output('report', 'awards', '--year', '2024', '--format', 'json')).awards,
  ).toEqual(awards);
  expect(
    await rowsOf(
      club,
      "SELECT title, month, player, value::float8 FROM reporting.awards('2024-01-01', '2024-12-31')",
    ),
  ).toEqual(
    awards.flatMap(({ title, month = null, winners, value }) =>
      winners.map((winner) => [title, month, winner, value]),
    ),
  );
});

it('keeps the built-in awards as they are, and lists the rest until they are retired', async () => {
  const builtIn = { award: 'High-Game', title: 'Ours', sport: 'bowling', figure: 'wins' };
  expect(await withoutTrace(club, 'DefineAward', builtIn)).toMatchObject({ code: 'already-exists' });
  expect(await withoutTrace(club, 'RetireAward', { award: 'high-game' })).toMatchObject({ status: 409 });
  expect((await define('lady', { figure: 'wins', group: 'Ladies' })).warnings).toMatchObject([
    { code: 'group-empty' },
  ]);
  const listed = async () => (await club.get('/v1/awards')).items.at(-1);
  expect(await listed()).toMatchObject({ award: 'lady', title: 'LADY', group: 'Ladies', builtIn: false });
  await club.send('RetireAward', { award: 'lady' });
  expect((await listed()).award).toBe('each');
  expect(await withoutTrace(club, 'RetireAward', { award: 'lady' })).toMatchObject({ status: 404 });
  await expectVerified(club);
});

it("reports on one competition's play", async () => {
  const { competition } = await club.send('CreateCompetition', {
    name: 'Singles',
    sport: 'bowling',
    rules: { games: 1 },
  });
  const competitionId = competition.id;
  for (const player of ['Ann', 'Bob']) await club.send('AddEntrant', { competitionId, players: [player] });
  for (const [date, score] of [
    ['2024-01-09', 111],
    ['2024-01-16', 299],
  ]) {
    const { fixture } = await club.send('AddFixture', { competitionId, home: 'Ann', away: 'Bob', date });
    const sides = { home: [{ player: 'Ann', scores: [score] }], away: [{ player: 'Bob', scores: [123] }] };
    await club.send('RecordBowlingCard', { fixtureId: fixture.id, ...sides });
    if (score === 299) await club.send('CancelFixture', { fixtureId: fixture.id, reason: 'Ineligible' });
  }
  expect(await club.get('/v1/reports/bowling?competition=singles')).toMatchObject({
    from: '2024-01-09',
    to: '2024-01-09',
    players: [
      { name: 'Bob', games: 1 },
      { name: 'Ann', totalPins: 111 },
    ],
  });
  expect(await winnersOf('high-game', `competition=${competitionId}`)).toEqual(['Bob 123']);
  expect((await club.request('GET', '/v1/reports/bowling?competition=singles&year=2024')).status).toBe(400);
});
