import { expectVerified, frameOf, rowsOf, sharedServer, withoutTrace } from '../support/club';

const club = sharedServer();
const reason = 'The card was misread';

async function startMatch(players: string[], more: object) {
  return (await club.send('StartMatch', { players, playedOn: '2021-02-03', ...more })).match.id as string;
}

async function standingOf(matchId: string) {
  const { status, players, winner } = await club.get(`/v1/snooker/matches/${matchId}`);
  return [status, players[0].framesWon, players[1].framesWon, winner];
}

const careerOf = async (name: string) => (await club.get(`/v1/players/${name}`)).snooker;

describe('a match', () => {
  it('gives its frames their players, day, reds and handicaps, and alternates the break-off', async () => {
    const matchId = await startMatch(['Ann', 'Bob'], { bestOf: 5, reds: 6, handicaps: [0, 21] });
    const breakers = [];
    for (const isVoided of [false, true, false, false]) {
      const frame = await frameOf(club, { matchId });
      expect(frame).toMatchObject({
        matchId,
        playedOn: '2021-02-03',
        redsLeft: 6,
        players: [
          { name: 'Ann', score: 0 },
          { name: 'Bob', score: 21 },
        ],
      });
      expect(await withoutTrace(club, 'StartFrame', { matchId })).toMatchObject({
        code: 'frame-in-progress',
      });
      breakers.push(frame.atTable);
      if (isVoided) await club.send('VoidFrame', { frameId: frame.id, reason });
      else await club.send('ConcedeFrame', { frameId: frame.id, player: 'Bob' });
    }
    expect(breakers).toEqual(['Ann', 'Bob', 'Bob', 'Ann']);
    expect(await standingOf(matchId)).toEqual(['finished', 3, 0, 'Ann']);
    expect((await club.get(`/v1/snooker/matches/${matchId}`)).frames).toHaveLength(4);
    expect(await withoutTrace(club, 'StartFrame', { matchId })).toMatchObject({ code: 'match-over' });
  });

  it('plays all its frames if asked, and may finish level', async () => {
    const matchId = await startMatch(['Cy', 'Dee'], { bestOf: 4, playAll: true });
    for (const loser of ['Cy', 'Cy', 'Dee']) await frameOf(club, { matchId }, `concede ${loser}`);
    expect(await standingOf(matchId)).toEqual(['in-progress', 1, 2, null]);
    await frameOf(club, { matchId }, 'concede Dee');
    expect(await standingOf(matchId)).toEqual(['finished', 2, 2, null]);
    expect(await careerOf('Cy')).toMatchObject({ matches: 1, matchWins: 0 });
  });

  it('follows every undo, correction and void of its frames', async () => {
    const matchId = await startMatch(['Eve', 'Fay'], { bestOf: 3 });
    const first = await frameOf(club, { matchId }, 'concede Fay');
    const second = await frameOf(club, { matchId }, 'concede Fay');
    expect(await careerOf('Eve')).toMatchObject({ wins: 2, matches: 1, matchWins: 1 });

    await club.send('UndoShot', { frameId: second.id });
    expect(await standingOf(matchId)).toEqual(['in-progress', 1, 0, null]);
    expect(await careerOf('Eve')).toMatchObject({ wins: 1, matches: 0, matchWins: 0 });
    expect(await withoutTrace(club, 'UndoShot', { frameId: first.id })).toMatchObject({ status: 422 });

    await club.send('ConcedeFrame', { frameId: second.id, player: 'Eve' });
    await club.send('CorrectFrame', {
      frameId: first.id,
      step: 1,
      insert: [{ type: 'ConcedeFrame', player: 'Eve' }],
      reason,
    });
    expect(await standingOf(matchId)).toEqual(['finished', 0, 2, 'Fay']);
    expect(await careerOf('Fay')).toMatchObject({ wins: 2, matches: 1, matchWins: 1 });

    await club.send('VoidFrame', { frameId: first.id, reason });
    expect(await standingOf(matchId)).toEqual(['in-progress', 0, 1, null]);
    expect(await careerOf('Fay')).toMatchObject({ frames: 1, matches: 0 });
  });

  it('is voided with all its frames, the live one too', async () => {
    const matchId = await startMatch(['Gus', 'Hal'], { bestOf: 3 });
    await frameOf(club, { matchId }, 'pot red, concede Hal');
    await frameOf(club, { matchId }, 'pot red');
    await club.send('VoidMatch', { matchId, reason });

    expect(await standingOf(matchId)).toEqual(['void', 0, 0, null]);
    expect((await club.get('/v1/snooker/frames?player=Gus')).items).toMatchObject([
      { status: 'void' },
      { status: 'void' },
    ]);
    expect(await club.sql(`SELECT FROM reporting.snooker_scores WHERE match_id = '${matchId}'`)).toEqual([]);
    expect(await careerOf('Gus')).toBeNull();
  });
});

describe('a written result', () => {
  it('has scores and listed breaks, and null for whatever is unknown', async () => {
    const { match, newPlayers } = await club.send('RecordMatchResult', {
      players: ['Ida', 'Jo'],
      frames: '0 – 121 (64,57), 66-48; 12-70',
    });
    expect(newPlayers).toEqual(['Ida', 'Jo']);
    expect(await standingOf(match.id)).toEqual(['finished', 1, 2, 'Jo']);
    expect(await club.get(`/v1/snooker/frames/${match.frames[0]}`)).toMatchObject({
      steps: 0,
      winner: 'Jo',
      players: [
        { score: 0, highestBreak: null, potted: null, fouls: null },
        { score: 121, highestBreak: 64, potted: null, fouls: null },
      ],
    });
    expect(await club.get(`/v1/snooker/frames/${match.frames[0]}/replay`)).toEqual({ steps: [] });
    expect(
      await rowsOf(club, `SELECT points FROM reporting.snooker_breaks WHERE player = 'Jo' ORDER BY 1`),
    ).toEqual([[57], [64]]);
    expect(await careerOf('Ida')).toMatchObject({ frames: 3, highestBreak: null, potted: null, fouls: null });
    expect(await withoutTrace(club, 'UndoShot', { frameId: match.frames[2] })).toMatchObject({
      code: 'nothing-to-undo',
    });
  });

  it.each([
    ['70-10; 55-55', /frame 2/i],
    ['160(156)-0', /155/],
    ['60(40,30)-10', /frame 1/i],
    ['3-1', /frames/],
  ])('%s is refused, and registers nobody', async (frames, detail) => {
    expect(await withoutTrace(club, 'RecordMatchResult', { players: ['Kit', 'Lou'], frames })).toMatchObject({
      status: 422,
      code: 'invalid-result',
      detail: expect.stringMatching(detail),
    });
  });
});

it('leaves tables that agree with the log', () => expectVerified(club));
