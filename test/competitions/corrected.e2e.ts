import { frameOf } from '../support/club';
import { Scorebook } from '../support/scorebook';
import { competitionOn, line, outcome, reason, solo } from './league';

let book: Scorebook;
const A_TIME = expect.stringMatching(/^\d{4}-.*Z$/);
const lastChangeTo = async (id) => {
  const [{ before, after }] = (await book.get(`/v1/audit/log?stream=${id}&corrections=true`)).items;
  return [before, after];
};
const correctedAt = async (route) => (await book.get(`/v1/${route}`)).correctedAt;

beforeAll(async () => (book = await Scorebook.serving()));
afterAll(() => book.stop());

it('shows on a game and its fixture, but not on a later week whose handicap moves', async () => {
  const rules = { games: 2, handicap: { basis: 200, percent: 100 }, enteringGames: 0 };
  const league = await competitionOn(book, { sport: 'bowling', rules }, solo('Ann', 'Bob'));
  const [first, second] = [
    await league.fixture('Ann', 'Bob', '2024-01-01'),
    await league.fixture('Ann', 'Bob', '2024-01-08'),
  ];
  const record = async (fixtureId, home, away) =>
    (
      await book.send('RecordBowlingCard', {
        fixtureId,
        home: [line('Ann', ...home)],
        away: [line('Bob', ...away)],
      })
    ).fixture;
  const { gameId } = (await record(first, [170], [150])).games[0];
  await book.send('CorrectGame', { gameId, player: 'Ann', score: 171, reason });
  // The fixture had no result yet.
  expect(await record(first, [160], [140])).toMatchObject({ status: 'played', correctedAt: null });
  const later = await record(second, [161, 162], [141, 142]);

  const { game } = await book.send('CorrectGame', { gameId, player: 'Ann', score: 191, reason });
  expect(game.correctedAt).toEqual(A_TIME);
  expect(await lastChangeTo(gameId)).toEqual(['Ann 171', 'Ann 191']);
  expect((await book.get('/v1/bowling/games')).items.flatMap((each) => each.correctedAt ?? [])).toEqual([
    game.correctedAt,
  ]);
  const [one, other] = await league.fixtures();
  expect([one.correctedAt, other.correctedAt]).toEqual([game.correctedAt, null]);
  expect(other.score).not.toEqual(later.score);
});

it('shows on a frame only once it has had a result', async () => {
  const { id: frameId } = (await book.send('StartFrame', { players: ['Ann', 'Bob'] })).frame;
  await book.send('PotBall', { frameId, colour: 'red' });
  await book.send('UndoShot', { frameId });
  expect((await book.send('ConcedeFrame', { frameId, player: 'Bob' })).frame.correctedAt).toBeNull();
  await book.send('UndoShot', { frameId });
  await book.send('ConcedeFrame', { frameId, player: 'Ann' });
  expect((await book.get('/v1/snooker/frames')).items).toMatchObject([{ correctedAt: A_TIME }]);
  expect(await lastChangeTo(frameId)).toEqual(['won by Ann', 'in progress']);
});

it("shows on a live frame's match and fixture though its winner stays, and a stale card cannot undo it", async () => {
  const league = await competitionOn(book, { sport: 'snooker', rules: { bestOf: 1 } }, solo('Ann', 'Bob'));
  const fixtureId = await league.fixture('Ann', 'Bob');
  const { match } = await book.send('StartFixtureMatch', { fixtureId });
  const { id: frameId } = await frameOf(book, { matchId: match.id }, 'pot red, pot black, concede Bob');
  const [seen] = await league.fixtures();
  const insert = [{ type: 'PotBall', colour: 'blue' }];
  const { frame } = await book.send('CorrectFrame', { frameId, step: 2, insert, reason });
  expect([seen.correctedAt, frame.correctedAt]).toEqual([null, A_TIME]);
  for (const route of [`snooker/matches/${match.id}`, `fixtures/${fixtureId}`])
    expect(await correctedAt(route)).toBe(frame.correctedAt);

  const replacing = ({ playVersion: expectedPlayVersion }) =>
    outcome(
      book.attempt('RecordSnookerCard', {
        fixtureId,
        matches: [{ frames: '48-0' }],
        replace: true,
        reason,
        expectedPlayVersion,
      }),
    );
  expect(await replacing(seen)).toBe('409 version-conflict');
  expect(await replacing((await league.fixtures())[0])).toBe('200');
  expect(await lastChangeTo(fixtureId)).toEqual(['Ann 1-0 Bob, best of 1', 'Ann 1-0 Bob (48-0)']);
});

it('shows on an amended match', async () => {
  const { match } = await book.send('RecordMatchResult', { players: ['Ann', 'Bob'], frames: '70-20' });
  expect(match.correctedAt).toBeNull();
  await book.send('AmendMatch', { matchId: match.id, players: ['Ann', 'Cy'], reason });
  expect(await correctedAt(`snooker/matches/${match.id}`)).toEqual(A_TIME);
  expect(await lastChangeTo(match.id)).toEqual(['Ann 1-0 Bob (70-20)', 'Ann 1-0 Cy (70-20)']);
});

it('shows for an award over a result, but not for a first award or the card of a team score', async () => {
  const league = await competitionOn(book, { sport: 'snooker' }, solo('Ann', 'Bob'));
  const [awarded, played] = [
    await league.fixture('Ann', 'Bob', '2024-02-01'),
    await league.fixture('Ann', 'Bob', '2024-02-08'),
  ];
  await book.send('MoveFixture', { fixtureId: awarded, date: '2024-02-02' });
  await book.send('AwardFixture', { fixtureId: awarded, outcome: 'home', reason });
  await book.send('RecordTeamScore', { fixtureId: played, score: [2, 1] });
  await book.send('RecordSnookerCard', { fixtureId: played, matches: [{ framesWon: [2, 1] }] });
  expect((await league.fixtures()).map((each) => each.correctedAt)).toEqual([null, null]);
  expect(await lastChangeTo(awarded)).toEqual(['no result', 'awarded to the home side']);

  await book.send('RecordSnookerCard', {
    fixtureId: played,
    matches: [{ framesWon: [0, 2] }],
    replace: true,
    reason,
  });
  expect(await lastChangeTo(played)).toEqual(['Ann 2-1 Bob', 'Ann 0-2 Bob']);
  await book.send('AwardFixture', { fixtureId: played, outcome: 'draw', reason });
  expect(await correctedAt(`fixtures/${played}`)).toEqual(A_TIME);
  expect(await lastChangeTo(played)).toEqual(['Ann 0-2 Bob, 2024-02-08', 'awarded as a draw']);
  expect((await book.run('verify')).status).toBe(0);
});
