import { DOUBLES, FOUR, LINE_UP, NAMES, play, refusal, stampAt } from './frame.testing';
import type { Side } from './sides';
import { frameChanged, mayStartFrame, nextFrameOf, matchVoided } from './match-decisions';
import {
  type Format,
  type Match,
  type MatchEvent,
  framesWon,
  matchAggregate,
  statusOfMatch,
  framesNotNeeded,
  resultOf,
} from './match';

const { playerIds, playedOn } = LINE_UP;
const record = (match: Match | undefined, event: MatchEvent) =>
  matchAggregate.evolve(match, event, stampAt(1));

/** Frames are named by their number. */
function startFrame(match: Match): Match {
  nextFrameOf('match', match);
  return record(match, { type: 'MatchFrameStarted', data: { frameId: String(match.frames.length + 1) } });
}

const frameBecomes = (match: Match, frame: number, calls: string) =>
  record(match, frameChanged(match, String(frame), play({}, calls)));

function matchOf(
  format: Partial<Format & Pick<Match, 'handicaps' | 'partnerIds'>>,
  ...winners: string[]
): Match {
  const data = {
    playerIds,
    playedOn,
    bestOf: 3,
    playAll: false,
    reds: 15,
    handicaps: [0, 0] as [number, number],
    ...format,
  };
  return winners.reduce(
    (match, winner, index) => frameBecomes(startFrame(match), index + 1, `award ${winner}`),
    record(undefined, { type: 'MatchStarted', data }),
  );
}

function standing(match: Match): string {
  const { winner } = resultOf(match);
  return `${statusOfMatch(match)} ${framesWon(match).join('-')}${winner === null ? '' : ` to ${NAMES[winner]}`}`;
}

const nextBreaker = (match: Match) => NAMES[nextFrameOf('match', match).data.breaker];

describe('a match', () => {
  it('gives each frame its players in order, its date, reds and handicaps', () => {
    expect(nextFrameOf('match', matchOf({ reds: 6, handicaps: [14, 0] }, 'Bob')).data).toEqual({
      playerIds,
      playedOn,
      matchId: 'match',
      reds: 6,
      handicaps: [14, 0],
      breaker: 1,
    });
  });

  it('alternates the break-off, whoever wins', () => {
    const after = (frames: number) => matchOf({ bestOf: 9 }, ...Array(frames).fill('Ann'));
    expect([0, 1, 2, 3].map(after).map(nextBreaker)).toEqual(['Ann', 'Bob', 'Ann', 'Bob']);
  });

  it('passes the break-off round all four in doubles', () => {
    const after = (frames: number) => matchOf({ ...DOUBLES, bestOf: 9 }, ...Array(frames).fill('Ann'));
    const breakers = [0, 1, 2, 3, 4].map(
      (frames) => FOUR[nextFrameOf('match', after(frames)).data.seat ?? -1],
    );
    expect(breakers).toEqual(['Ann', 'Bob', 'Cy', 'Dee', 'Ann']);
  });

  it.each([
    [{ bestOf: 1 }, 'Bob', 'finished 0-1 to Bob'],
    [{ bestOf: 3 }, 'Ann Bob', 'in-progress 1-1'],
    [{ bestOf: 3 }, 'Ann Ann', 'finished 2-0 to Ann'],
    [{ bestOf: 4 }, 'Ann Ann', 'in-progress 2-0'],
    [{ bestOf: 4 }, 'Ann Ann Ann', 'finished 3-0 to Ann'],
    [{ bestOf: 4 }, 'Ann Ann Bob Bob', 'finished 2-2'],
    [{ bestOf: 3, playAll: true }, 'Ann Ann', 'in-progress 2-0'],
    [{ bestOf: 3, playAll: true }, 'Ann Ann Bob', 'finished 2-1 to Ann'],
  ])('of %j with frames to %s is %s', (format, winners, expected) => {
    expect(standing(matchOf(format, ...winners.split(' ')))).toBe(expected);
  });

  it('starts no frame while one is in progress, or once it is over', () => {
    const [busy, over] = [startFrame(matchOf({})), matchOf({}, 'Ann', 'Ann')];
    expect(() => startFrame(busy)).toThrow(refusal('frame-in-progress'));
    expect(() => startFrame(over)).toThrow(refusal('match-over', '2-0'));
    expect([matchOf({}), busy, over].map(mayStartFrame)).toEqual([true, false, false]);
  });
});

describe('mending a match', () => {
  const won = matchOf({}, 'Ann', 'Ann');

  it('follows a correction that changes who won a frame', () => {
    expect(standing(frameBecomes(won, 1, 'award Bob'))).toBe('in-progress 1-1');
    expect(standing(frameBecomes(matchOf({}, 'Ann', 'Bob', 'Ann'), 1, 'award Bob'))).toBe(
      'finished 1-2 to Bob',
    );
  });

  it('names the frames that a correction has made needless', () => {
    const level = startFrame(matchOf({}, 'Ann', 'Bob'));
    expect(framesNotNeeded(level)).toEqual([]);
    expect(framesNotNeeded(frameBecomes(level, 2, 'award Ann'))).toMatchObject([{ frameId: '3' }]);
  });

  it('reopens with its last frame', () => {
    expect(standing(frameBecomes(won, 2, 'award Ann, undo'))).toBe('in-progress 1-0');
  });

  it('reopens no frame after the next has started, unless that one is void', () => {
    const secondStarted = startFrame(matchOf({}, 'Ann'));
    expect(() => frameBecomes(secondStarted, 1, 'award Ann, undo')).toThrow(refusal('correction-impossible'));
    expect(standing(frameBecomes(frameBecomes(secondStarted, 2, 'void'), 1, 'award Ann, undo'))).toBe(
      'in-progress 0-0',
    );
  });

  it('keeps a void frame listed, but counts it neither for the score nor for the break-off', () => {
    const match = frameBecomes(won, 2, 'award Ann, void');
    expect(match.frames.map((frame) => frame.frameId)).toEqual(['1', '2']);
    expect([standing(match), nextBreaker(match)]).toEqual(['in-progress 1-0', 'Bob']);
  });

  it('counts for nothing once void, and takes no more commands', () => {
    const match = record(won, matchVoided(won, 'Entered twice'));
    expect(standing(match)).toBe('void 0-0');
    expect(() => startFrame(match)).toThrow(refusal('match-over', 'void'));
    expect(() => matchVoided(match, 'Again')).toThrow(refusal('match-over', 'void'));
  });
});

describe('a written match', () => {
  const wonBy = (...winners: Side[]) =>
    winners.map((winner, index) => ({ frameId: String(index + 1), winner }));
  const writtenMatch = (...winners: Side[]) =>
    record(undefined, {
      type: 'MatchResultRecorded',
      data: { playerIds, playedOn, frames: wonBy(...winners), imported: false },
    });

  it('is finished as it is recorded', () => {
    expect([writtenMatch(0, 1, 1), writtenMatch(0, 1)].map(standing)).toEqual([
      'finished 1-2 to Bob',
      'finished 1-1',
    ]);
    expect(() => startFrame(writtenMatch(0))).toThrow(refusal('match-over'));
  });

  it('is void once all its frames are', () => {
    expect(standing(frameBecomes(writtenMatch(0), 1, 'void'))).toBe('void 0-0');
    expect(standing(frameBecomes(writtenMatch(0, 1), 1, 'void'))).toBe('finished 0-1 to Bob');
  });

  it('may be known only by its count, until its frames are added', () => {
    const count = record(undefined, {
      type: 'MatchResultRecorded',
      data: { playerIds, playedOn, frames: [], framesWon: [1, 2], imported: false },
    });
    const scores = record(count, {
      type: 'MatchResultDetailed',
      data: { frames: wonBy(1, 0, 1), breaks: [] },
    });
    expect([count, scores].map((match) => `${resultOf(match).detail}: ${standing(match)}`)).toEqual([
      'count: finished 1-2 to Bob',
      'scores: finished 1-2 to Bob',
    ]);
    expect(standing(record(count, matchVoided(count, 'Entered twice')))).toBe('void 0-0');
  });

  it('remembers the frames that a sheet replaced', () => {
    const first = writtenMatch(0, 0);
    const match = record(first, {
      type: 'MatchResultReplaced',
      data: { frames: wonBy(1), reason: 'Wrong way round' },
    });
    expect([standing(match), match.replaced]).toEqual([
      'finished 0-1 to Bob',
      [{ frames: first.frames, count: null, breaks: [], byImport: false }],
    ]);
  });
});
