import { expectVerified, gameOf, openGame, rowsOf, sharedServer, withoutTrace } from '../support/club';

const club = sharedServer();
const reason = 'As the secretary says';

async function bowl(gameId: string, rolls: number[], player?: string) {
  const commands = rolls.map((pins) => ({ type: 'RollBall', gameId, pins, player }));
  expect((await club.request('POST', '/v1/commands', { body: { commands } })).status).toBe(200);
  return club.get(`/v1/bowling/games/${gameId}`);
}

const start = async (body: object) => (await club.send('StartGame', body)).game.id;
const figuresOf = async (year: number) =>
  Object.fromEntries(
    (await club.get(`/v1/reports/bowling?year=${year}`)).players.map((each) => [each.name, each]),
  );

describe('totals', () => {
  const night = { players: ['Ann', 'Bob'], scores: [171, 148], playedOn: '2010-02-03' };

  it('count in every figure but strikes and spares', async () => {
    const { game } = await club.send('RecordGameResult', { ...night, number: 1, lane: '07' });
    expect(game).toMatchObject({ status: 'finished', lane: '7', result: 'Ann', choices: { undo: false } });
    expect(game.players[1]).toMatchObject({
      detail: 'total',
      rolls: [],
      frames: [],
      frameScores: [],
      total: 148,
      position: 2,
    });
    expect((await figuresOf(2010)).Ann).toMatchObject({ games: 1, average: 171, wins: 1, strikeRate: null });
    expect(
      await rowsOf(club, `SELECT lane, detail FROM reporting.bowling_results WHERE player = 'Ann'`),
    ).toEqual([['7', 'total']]);
  });

  it('are the same game again only with a number', async () => {
    const again = { ...night, number: 1 };
    expect(await withoutTrace(club, 'RecordGameResult', again)).toMatchObject({
      status: 200,
      duplicate: true,
    });
    expect(await withoutTrace(club, 'RecordGameResult', { ...again, scores: [1, 2] })).toMatchObject({
      status: 409,
    });
    expect(await withoutTrace(club, 'RecordGameResult', night)).toMatchObject({ code: 'in-doubt' });
    const accepted = { ...night, accept: ['same-as-another'] };
    await club.send('RecordGameResult', accepted);
    await club.send('RecordGameResult', accepted);
    expect((await figuresOf(2010)).Ann.games).toBe(3);
  });

  it('are corrected by a total or by rolls, with a foul', async () => {
    const { id: gameId } = (
      await club.send('RecordGameResult', { ...night, scores: [171, 149], playedOn: '2011-01-01' })
    ).game;
    const correct = async (body) =>
      (await club.send('CorrectGame', { gameId, player: 'Bob', reason, ...body })).game;
    expect((await correct({ score: 184 })).result).toBe('Bob');
    const { players } = await correct({ rolls: openGame(90), fouls: [2] });
    expect([players[1].detail, players[1].total, players[1].frames[0].rolls[1].mark]).toEqual([
      'rolls',
      90,
      'F',
    ]);
    for (const body of [{}, { score: 1, rolls: [1] }, { score: 1, fouls: [] }, { score: 301 }])
      expect(
        await withoutTrace(club, 'CorrectGame', { gameId, player: 'Bob', reason, ...body }),
      ).toMatchObject({ status: 400 });
  });

  it('can be kept to known players', async () => {
    const body = { ...night, players: ['Ann', 'Bobb'], knownPlayers: true };
    expect(await withoutTrace(club, 'RecordGameResult', body)).toMatchObject({ status: 404 });
  });
});

describe('leaving and joining', () => {
  it('lets a 300 count while a leaver counts for nothing, until they come back', async () => {
    const gameId = await start({ players: ['Cy', 'Dee'], playedOn: '2012-01-01' });
    await bowl(gameId, [10, 3]);
    await club.send('WithdrawPlayer', { gameId, player: 'Dee' });
    const game = await bowl(gameId, Array(11).fill(10));
    expect(game.players[1]).toMatchObject({
      withdrawn: true,
      rolls: [3],
      finalScore: null,
      position: null,
      currentFrame: null,
    });
    expect(await figuresOf(2012)).toEqual({ Cy: expect.objectContaining({ highGame: 300, wins: 0 }) });

    expect((await club.send('JoinGame', { gameId, player: 'Dee' })).game.onLane).toBe('Dee');
    expect(await figuresOf(2012)).toEqual({});
    expect(await club.send('JoinGame', { gameId, player: 'Eve' })).toMatchObject({ newPlayers: ['Eve'] });
  });

  it('knows a player under the name that they were merged into', async () => {
    const gameId = await start({ players: ['Wil', 'Cy'] });
    await club.send('WithdrawPlayer', { gameId, player: 'Wil' });
    await club.send('RegisterPlayer', { name: 'Wilhelmina' });
    await club.send('MergePlayers', { from: 'Wil', into: 'Wilhelmina' });
    const { game } = await club.send('JoinGame', { gameId, player: 'Wilhelmina' });
    expect(game.players.map(({ name, withdrawn }) => [name, withdrawn])).toEqual([
      ['Wilhelmina', false],
      ['Cy', false],
    ]);
  });

  it('finishes a game of 100 players, each with 21 balls', async () => {
    const gameId = await start({ players: Array.from({ length: 100 }, (_, seat) => `Guest ${seat}`) });
    for (const count of [1_000, 1_000]) await bowl(gameId, Array(count).fill(5));
    expect(await bowl(gameId, Array(100).fill(5))).toMatchObject({ status: 'finished', steps: 2_100 });
  });
});

describe('an amendment', () => {
  const original = gameOf('2013-05-05', 1, { Ann: 80, Bob: 70 });
  let gameId: string;

  it('moves every figure, and leaves the earlier version readable', async () => {
    gameId = (await club.send('ImportGameFile', original)).game.id;
    await club.send('AmendGame', {
      gameId,
      playedOn: '2014-05-05',
      lane: '3',
      players: ['Bob', 'Flo'],
      reason,
    });
    expect(await figuresOf(2013)).toEqual({});
    expect(await figuresOf(2014)).toMatchObject({ Bob: { average: 80 }, Flo: { average: 70 } });
    expect(await club.get(`/v1/bowling/games/${gameId}?version=1`)).toMatchObject({
      playedOn: '2013-05-05',
      result: 'Ann',
    });
    expect((await club.get(`/v1/audit/log?limit=1`)).items[0].text).toBe(
      'The game was amended from game 1 of 2013-05-05 (Ann 80, Bob 70) to game 1 of 2014-05-05 on lane 3 (Bob 80, Flo 70)',
    );
  });

  it('stands against the original file, even with replace', async () => {
    expect(await withoutTrace(club, 'ImportGameFile', { ...original, replace: true, reason })).toMatchObject({
      duplicate: true,
      warnings: [{ code: 'game-corrected' }],
      clash: { gameId, recorded: { result: 'Bob' }, file: { result: 'Ann', playedOn: '2013-05-05' } },
    });
    const mended = gameOf('2014-05-05', 1, { Bob: 80, Flo: 70 }, { lane: '3' });
    expect(await withoutTrace(club, 'ImportGameFile', mended)).toMatchObject({
      duplicate: true,
      warnings: [],
    });
  });

  it("frees the old place, cannot take another game's, and can remove a number", async () => {
    await start({ players: ['Bob'], playedOn: '2013-05-05', number: 1 });
    expect(await withoutTrace(club, 'AmendGame', { gameId, playedOn: '2013-05-05', reason })).toMatchObject({
      status: 409,
    });
    const { game } = await club.send('AmendGame', {
      gameId,
      playedOn: '2013-05-05',
      number: null,
      lane: null,
      reason,
    });
    expect(game).toMatchObject({ number: null, lane: null });
  });
});

it('gives each frame of a finished card in SQL', async () => {
  const rolls = [10, 7, 3, 4, 2, ...Array(12).fill(0), 10, 10, 6];
  await club.send('ImportGameFile', gameOf('2015-01-01', 1, { Gus: rolls }));
  const query = `SELECT frame, ball1, ball2, ball3, score FROM reporting.bowling_frames WHERE player = 'Gus' AND score > 0 ORDER BY frame`;
  expect(await rowsOf(club, query)).toEqual([
    [1, 10, null, null, 20],
    [2, 7, 3, null, 14],
    [3, 4, 2, null, 6],
    [10, 10, 10, 6, 26],
  ]);
});

it('lists every game as it is shown alone', async () => {
  const { items } = await club.get('/v1/bowling/games');
  expect(items.length).toBeGreaterThan(8);
  for (const game of items) expect(game).toEqual(await club.get(`/v1/bowling/games/${game.id}`));
  await expectVerified(club);
});

it('knows which game has a date and number, though the tables have lost it', async () => {
  await club.sql(
    'DELETE FROM projection.contests; DELETE FROM projection.bowling_games; DELETE FROM projection.bowling_cards',
  );
  await club.stop();
  await club.start();
  expect(
    (await club.attempt('StartGame', { players: ['Ann'], playedOn: '2010-02-03', number: 1 })).status,
  ).toBe(409);
  expect((await club.attempt('ImportGameFile', gameOf('2015-01-01', 1, { Gus: 50 }))).status).toBe(409);
});
