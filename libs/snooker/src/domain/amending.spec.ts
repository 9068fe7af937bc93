import type { Frame } from './frame';
import {
  CLEARANCE,
  DOUBLES,
  LINE_UP,
  amend,
  board,
  play,
  playOn,
  record,
  refusal,
  stampAt,
  written,
} from './frame.testing';
import { type Match, type MatchEvent, matchAggregate, resultOf } from './match';
import { type MatchAmendment, amendMatch, frameChanged, nextFrameOf } from './match-decisions';

/** Whoever breaks off makes 35. */
const ONE_VISIT = `pot red, pot black, ${CLEARANCE}`;
const impossible = (saying: string) => refusal('correction-impossible', saying);

describe('amending a frame', () => {
  const cleared = play({ reds: 1 }, ONE_VISIT);

  it('gives each person the shots of the one whose place they take', () => {
    const frame = amend(play({}, 'pot red, pot black'), {
      playerIds: ['bob', 'ann'],
      playedOn: '2023-01-01',
    });
    expect(frame).toMatchObject({ playerIds: ['bob', 'ann'], playedOn: '2023-01-01' });
    expect(board(playOn(frame, 'pot red')).scores).toEqual([9, 0]);
  });

  it('may change the winner with new handicaps', () => {
    expect(board(amend(cleared, { handicaps: [0, 40] }))).toMatchObject({ scores: [35, 40], winner: 'Bob' });
  });

  it('may not move the end of play', () => {
    const onRespot = play({ reds: 1, handicaps: [0, 35] }, ONE_VISIT, 'pot black');
    expect(() => amend(cleared, { handicaps: [0, 35] })).toThrow(impossible('level'));
    expect(() => amend(onRespot, { handicaps: [0, 0] })).toThrow(impossible('step 9'));
  });

  it('keeps the new handicaps through a later re-rack', () => {
    expect(board(playOn(amend(play({}, 'pot red'), { handicaps: [7, 0] }), 're-rack')).scores).toEqual([
      7, 0,
    ]);
  });

  it('can find that singles were doubles', () => {
    expect(board(amend(play({}, 'hit red, hit red'), DOUBLES)).striker).toBe('Cy');
  });

  it("is refused for a void frame, and for a match's", () => {
    expect(() => amend(playOn(cleared, 'void'), {})).toThrow(refusal('frame-void'));
    expect(() => amend({ ...cleared, matchId: 'm' }, {})).toThrow(impossible('AmendMatch'));
  });
});

describe('amending a match', () => {
  const evolve = (match: Match | undefined, event: MatchEvent) =>
    matchAggregate.evolve(match, event, stampAt(1));

  function played(bestOf: number, ...calls: string[]) {
    const data = { ...LINE_UP, bestOf, playAll: false, reds: 1, handicaps: [0, 0] as [number, number] };
    let match = evolve(undefined, { type: 'MatchStarted', data });
    const frames = new Map<string, Frame>();
    for (const each of calls) {
      const [frameId, frame] = [
        String(frames.size + 1),
        playOn(record(undefined, nextFrameOf('m', match)), each),
      ];
      frames.set(frameId, frame);
      match = evolve(match, { type: 'MatchFrameStarted', data: { frameId } });
      match = evolve(match, frameChanged(match, frameId, frame));
    }
    return { match, frames };
  }

  function amended({ match, frames }: ReturnType<typeof played>, changes: Partial<MatchAmendment>) {
    const { event, ofFrames } = amendMatch(match, frames, { ...match, reason: 'Misread', ...changes });
    const following = [...ofFrames].map(([id, ofFrame]) => record(frames.get(id), ofFrame));
    return { ...resultOf(evolve(match, event)), following };
  }

  it('takes its frames along, void ones too', () => {
    const { following } = amended(played(3, 'void', 'award Ann'), { playedOn: '2023-01-01' });
    expect(following.map(({ playedOn }) => playedOn)).toEqual(['2023-01-01', '2023-01-01']);
  });

  it('counts a frame for its new winner', () => {
    expect(amended(played(1, ONE_VISIT), { handicaps: [0, 40] })).toMatchObject({
      framesWon: [0, 1],
      winner: 1,
    });
  });

  it('takes a new bestOf that fits the frames played, and leaves them alone', () => {
    expect(amended(played(3, 'award Ann'), { bestOf: 5 })).toMatchObject({
      status: 'in-progress',
      following: [],
    });
    expect(amended(played(5, 'award Ann', 'award Ann'), { bestOf: 3 }).status).toBe('finished');
  });

  it('may not move the end of play', () => {
    const won = played(3, ONE_VISIT, 'award Bob', 'award Ann');
    expect(() => amended(won, { bestOf: 5 })).toThrow(impossible('unfinished, at 2-1'));
    expect(() => amended(won, { bestOf: 1 })).toThrow(impossible('before frame 2'));
    expect(() => amended(won, { handicaps: [0, 40] })).toThrow(impossible('before frame 3'));
    expect(() => amended(won, { handicaps: [0, 35] })).toThrow(impossible('Frame 1: '));
  });

  it('has partners break off in their turn, if it was doubles', () => {
    const { following } = amended(played(5, 'award Ann', 'award Ann', 'award Bob', ''), DOUBLES);
    expect(following.map((frame) => frame.opening.seat)).toEqual([0, 1, 2, 3]);
  });

  it('keeps written scores, which must fit the new handicaps', () => {
    const data = { ...LINE_UP, frames: [{ frameId: '1', winner: 0 as const }], imported: false };
    const result = {
      match: evolve(undefined, { type: 'MatchResultRecorded', data }),
      frames: new Map([['1', written({ scores: [72, 31], breaks: [[50], []] })]]),
    };
    expect(amended(result, { handicaps: [22, 0] })).toMatchObject({ handicaps: [22, 0], following: [] });
    expect(() => amended(result, { handicaps: [23, 0] })).toThrow(impossible('less the handicap of 23'));
    expect(() => amended(result, { bestOf: 3 })).toThrow(impossible('no bestOf'));
  });
});
