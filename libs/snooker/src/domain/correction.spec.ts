import { playStep, undoShot, correctFrame } from './decisions';
import {
  CLEARANCE,
  board,
  correct,
  play,
  playOn,
  record,
  redsWith,
  refusal,
  stampAt,
  stepFor,
  written,
} from './frame.testing';

/** Eight steps, and 35-0 to Ann. */
const cleared = play({ reds: 1 }, redsWith('black'), CLEARANCE);
const scoreOnly = written({ scores: [72, 31], breaks: [[], []] });

describe('undo', () => {
  it('resumes the break that a foul ended', () => {
    expect(board(play({}, redsWith('black'), 'miss red, undo'))).toMatchObject({
      scores: [8, 0],
      fouls: [0, 0],
      atTable: 'Ann',
      currentBreak: 8,
      steps: 2,
    });
  });

  it('reopens the choices after a foul', () => {
    expect(board(play({}, 'miss red, again, undo, free blue'))).toMatchObject({
      atTable: 'Bob',
      freeBall: 'blue',
    });
  });

  it('takes back a re-rack', () => {
    expect(board(play({}, redsWith('black'), 're-rack, undo'))).toMatchObject({
      scores: [8, 0],
      redsLeft: 14,
    });
  });

  it('reopens a finished frame, and remembers how it had ended', () => {
    const frame = playOn(cleared, 'undo');
    expect(board(frame)).toMatchObject({
      status: 'in-progress',
      winner: null,
      ballOn: 'black',
      currentBreak: 28,
    });
    expect(frame).toMatchObject({ finishedAt: null, earlierResults: [{ scores: [35, 0], winner: 0 }] });
  });

  it('goes back to the start, and no further', () => {
    const frame = play({}, 'pot red, nominate blue, undo, undo');
    expect(frame).toEqual(play({}));
    expect(() => playOn(frame, 'undo')).toThrow(refusal('nothing-to-undo'));
  });

  it('records which step it took back, and why', () => {
    expect(undoShot(cleared, 'It stayed up')).toEqual({
      type: 'ShotUndone',
      data: { step: 8, reason: 'It stayed up' },
    });
  });
});

describe('a correction', () => {
  it('replaces a step', () => {
    expect(board(correct(cleared, 2, 1, 'pot blue'))).toMatchObject({
      scores: [33, 0],
      highestBreaks: [33, 0],
      steps: 8,
    });
  });

  it('gives the later pots to the other player when a safety was left out', () => {
    expect(board(correct(cleared, 3, 0, 'hit yellow'))).toMatchObject({
      scores: [8, 27],
      winner: 'Bob',
      steps: 9,
    });
  });

  it('turns a later pot into a foul when the red before it is removed', () => {
    expect(board(correct(play({}, redsWith('black')), 1, 1))).toMatchObject({
      scores: [0, 7],
      fouls: [1, 0],
      redsLeft: 15,
      steps: 1,
    });
  });

  it('can add to the end, and finish the frame', () => {
    expect(board(correct(play({}, 'pot red'), 2, 0, 'pot pink, concede Bob'))).toMatchObject({
      scores: [7, 0],
      winner: 'Ann',
    });
  });

  it('can be followed by an undo, which takes the last step', () => {
    const frame = correct(play({}, redsWith('black'), 'pot red'), 2, 1, 'pot blue');
    expect(board(playOn(frame, 'undo'))).toMatchObject({ scores: [6, 0], steps: 2 });
  });

  it('stamps only the steps it inserts, and keeps the time of the finish', () => {
    const frame = correct(cleared, 2, 1, 'pot blue');
    expect(frame.steps.map(({ stamp }) => stamp.position)).toEqual([2, 100, 4, 5, 6, 7, 8, 9]);
    expect(frame).toMatchObject({
      finishedAt: stampAt(9).recordedAt,
      earlierResults: [{ scores: [35, 0], winner: 0 }],
    });
  });

  it.each([
    [
      'a later step becomes impossible',
      3,
      0,
      'pot yellow',
      'Step 3 (PotBall yellow) would be impossible. There is no yellow left.',
    ],
    ['a new step is impossible', 2, 1, 'nominate black, pot red', 'The new step 3 (PotBall red)'],
    ['the frame would end before its last step', 8, 0, 'concede Bob', 'Step 8 (PotBall black)'],
    ['a finished frame would be unfinished', 8, 1, '', 'unfinished'],
    ['the step is past the end', 10, 0, 'hit red', 'There is no step 10'],
    ['it removes more than there is', 7, 3, '', 'There is no step 9'],
    ['it changes nothing', 2, 0, '', 'changes nothing'],
  ])('is refused when %s', (_case, step, remove, calls, saying) => {
    expect(() => correct(cleared, step, remove, calls)).toThrow(refusal('correction-impossible', saying));
  });

  it('is refused when a later choice loses its foul', () => {
    expect(() => correct(play({}, 'miss red, again'), 1, 1, 'hit red')).toThrow(
      refusal('correction-impossible', 'Step 2 (PlayAgain)'),
    );
  });

  it('cannot take a frame past 2,000 steps', () => {
    const insert = Array(2_000).fill(stepFor('hit red'));
    expect(() => correctFrame(play({}, 'hit red'), { step: 1, remove: 0, insert, reason: 'Long' })).toThrow(
      expect.objectContaining({ status: 413 }),
    );
  });
});

describe('a void frame', () => {
  const voided = playOn(cleared, 'void');

  it('has no winner, but can still be read', () => {
    expect(board(voided)).toMatchObject({ status: 'void', winner: null, scores: [35, 0], steps: 8 });
    expect(board(voided, 2)).toMatchObject({ status: 'in-progress', scores: [8, 0] });
    expect(board(play({}, 'pot red, void'))).toMatchObject({ atTable: null, ballOn: null, currentBreak: 0 });
  });

  it('takes no more commands', () => {
    for (const call of ['hit black', 'undo', 'void'])
      expect(() => playOn(voided, call)).toThrow(refusal('frame-void'));
    expect(() => correct(voided, 2, 1, 'pot blue')).toThrow(refusal('frame-void'));
  });
});

describe('a written frame', () => {
  it('can only be voided', () => {
    expect(() => playOn(scoreOnly, 'pot red')).toThrow(refusal('frame-finished'));
    expect(() => playOn(scoreOnly, 'undo')).toThrow(refusal('nothing-to-undo'));
    expect(() => correct(scoreOnly, 1, 0, 'pot red')).toThrow(refusal('correction-impossible'));
    expect(board(playOn(scoreOnly, 'void')).status).toBe('void');
  });
});

describe('the log', () => {
  it("takes a step's own fields and its outcome, and nothing else that came with the command", () => {
    const command = { type: 'ConcedeFrame', side: 1, player: 'Bob', frameId: 'f' } as const;
    expect(playStep(play({}), command)).toStrictEqual({
      type: 'FrameConceded',
      data: { side: 1, outcome: { striker: 0, points: 0, penalty: 0, winner: 0 } },
    });
  });

  it("is replayed as it was judged then, not by today's rules", () => {
    const outcome = { striker: 0, points: 0, penalty: 6, atTable: 1, ballOn: 'red', redsLeft: 15 } as const;
    expect(board(record(play({}), { type: 'BallMissed', data: { colour: 'red', outcome } })).scores).toEqual([
      0, 6,
    ]);
  });
});
