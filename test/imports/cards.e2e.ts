import { expectVerified, play, rowsOf, sharedServer } from '../support/club';
import { fixtureOn, gamesOn, replace, sheetOf } from './night';

const club = sharedServer();
afterEach(() => expectVerified(club));

const doubtsOf = async (command: string, body: object) =>
  (await club.attempt(command, body)).body.doubts?.map(({ code }) => code);
const idsOf = ({ fixture }) => (fixture.matches ?? fixture.games).map((each) => each.playId ?? each.gameId);

describe('a bowling card', () => {
  const lines = (ann: number[], bob: number[], opponent = 'Bob') => ({
    home: [{ player: 'Ann', scores: ann }],
    away: [{ player: opponent, scores: bob }],
  });

  it("takes its bowlers from the night's games, and replaces only what differs", async () => {
    const day = '2024-03-18';
    const night = ['Date,Name,Game 1,Game 2', `${day},Ann,150,160`, `${day},Bob,140,141`, `${day},Cy,99,101`];
    await club.send('ImportScoreSheet', sheetOf(night));
    const fixtureId = await fixtureOn(club, day, 'bowling', { games: 2 });
    const mended = { fixtureId, ...lines([150, 165], [140, 141]) };
    expect((await club.attempt('RecordBowlingCard', mended)).status).toBe(409);
    const ids = idsOf(await club.send('RecordBowlingCard', { fixtureId, ...lines([150, 160], [140, 141]) }));

    const { changes } = await club.send('RecordBowlingCard', { ...mended, ...replace, dryRun: true });
    expect(changes).toMatchObject([{ id: ids[1], line: 1, before: 'Ann 160', after: 'Ann 165' }]);
    expect(idsOf(await club.send('RecordBowlingCard', { ...mended, ...replace }))).toEqual(ids);
    expect(await gamesOn(club, day)).toEqual([
      '-: Ann 150, Bob 140',
      '-: Ann 165, Bob 141',
      '1: Cy 99',
      '2: Cy 101',
    ]);

    await club.send('RecordBowlingCard', { fixtureId, ...lines([150], [140], 'Dee'), ...replace });
    expect(await gamesOn(club, day)).toEqual(['-: Ann 150, Dee 140', '1: Cy 99', '2: Cy 101']);
  });

  it('is in doubt where part of it is sent twice', async () => {
    const card = { fixtureId: await fixtureOn(club, '2024-03-25', 'bowling', {}), ...lines([151], [142]) };
    await club.send('RecordBowlingCard', card);
    expect(await doubtsOf('RecordBowlingCard', card)).toEqual(['same-as-another']);
  });
});

describe('a snooker card', () => {
  it("takes a sheet's match either way round, and adds its break", async () => {
    await club.send('ImportResultSheet', sheetOf(['Date,Home,Away,Frames', '2024-04-01,Eve,Flo,72-10']));
    const fixtureId = await fixtureOn(club, '2024-04-01', 'snooker', { matches: 2, bestOf: 1 });
    const card = (match: object) => ({ fixtureId, matches: [{ players: ['Flo', 'Eve'], ...match }] });
    expect((await club.attempt('RecordSnookerCard', card({ frames: '10-62' }))).status).toBe(409);
    const { fixture } = await club.send('RecordSnookerCard', card({ frames: '10-72(54)' }));
    expect(fixture.score).toEqual([0, 1]);
    expect(
      await rowsOf(club, "SELECT count(*)::int FROM log.events WHERE type = 'MatchResultRecorded'"),
    ).toEqual([[1]]);
    expect(await doubtsOf('RecordSnookerCard', card({ framesWon: [0, 1] }))).toEqual(['same-as-another']);
  });

  it('keeps live play that is the same or is given by its id, corrects the same players, and voids the rest', async () => {
    const fixtureId = await fixtureOn(club, '2024-04-08', 'snooker', { matches: 3, bestOf: 1 });
    const { match } = await club.send('StartFixtureMatch', { fixtureId, players: ['Gus', 'Hal'] });
    const { frame } = await club.send('StartFrame', { matchId: match.id });
    await play(club, frame.id, 'pot red, pot black, concede Gus');
    const written = (players: string[], frames: string) => ({ players, frames });
    const matches = [written(['Ida', 'Jo'], '60(31)-20'), written(['Kit', 'Lee'], '61-21')];
    const ids = idsOf(await club.send('RecordSnookerCard', { fixtureId, matches }));
    const live = await club.get(`/v1/snooker/matches/${match.id}`);

    for (const first of [{ matchId: match.id }, { players: ['Gus', 'Hal'], framesWon: [0, 1] }]) {
      const card = {
        fixtureId,
        matches: [first, written(['Ida', 'Jo'], '60-20'), { forfeitedBy: 'home' }],
        ...replace,
      };
      const answer = await club.send('RecordSnookerCard', { ...card, dryRun: true });
      expect(idsOf(answer).slice(0, 2)).toEqual(ids.slice(0, 2));
      expect(answer.changes).toMatchObject([
        {
          id: ids[1],
          line: 2,
          before: 'Ida v Jo 1-0: 60(31)-20, on 2024-04-08',
          after: 'Ida v Jo 1-0: 60-20, on 2024-04-08',
        },
        { id: ids[2], line: 3, before: 'Kit v Lee 1-0: 61-21, on 2024-04-08', after: null },
      ]);
    }
    await club.send('RecordSnookerCard', { fixtureId, matches: [{ matchId: match.id }], ...replace });
    expect(await club.get(`/v1/snooker/matches/${match.id}`)).toEqual(live);
    const stale = await club.attempt('RecordSnookerCard', {
      fixtureId,
      matches: [{ matchId: ids[1] }],
      ...replace,
    });
    expect(stale.status).toBe(400);
  });
});
