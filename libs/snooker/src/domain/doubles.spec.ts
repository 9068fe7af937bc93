import { commentaryOf } from './commentary';
import { attemptsOfSeat, figuresOfSeat } from './figures';
import { DOUBLES, FOUR, LINE_UP, TO_PINK, board, play, playOn, pots, record } from './frame.testing';

const doubles = (...calls: string[]) => play(DOUBLES, ...calls);

describe('doubles', () => {
  it("go first player, first opponent, partner, opponent's partner", () => {
    const frame = doubles('hit red, hit red, hit red, miss red, pot red');
    const turns = [0, 1, 2, 3, 4, 5].map((step) => board(frame, step));
    expect(turns.map(({ striker }) => striker)).toEqual(['Ann', 'Bob', 'Cy', 'Dee', 'Ann', 'Ann']);
    expect(turns.map(({ atTable }) => atTable)).toEqual(['Ann', 'Bob', 'Ann', 'Bob', 'Ann', 'Ann']);
  });

  it.each(['again', 'replace'])('put the offender back in with "%s", and go on from there', (call) => {
    const frame = doubles('hit red, hit red, miss red', call);
    expect([board(frame).striker, board(playOn(frame, 'hit red')).striker]).toEqual(['Cy', 'Dee']);
  });

  it('let any of the four play first at a re-spotted black', () => {
    const level = play(
      { ...DOUBLES, reds: 1, handicaps: [0, 35] },
      'pot red, pot black',
      TO_PINK,
      'pot black',
    );
    expect(board(level)).toMatchObject({ respottedBlack: true, striker: 'Bob' });
    expect(board(playOn(level, 'toss Cy'))).toMatchObject({ atTable: 'Ann', striker: 'Cy' });
    expect(board(playOn(level, 'toss Cy, hit black')).striker).toBe('Dee');
  });

  it('start again from whoever broke off after a re-rack', () => {
    expect(board(play({ ...DOUBLES, breaker: 1, seat: 3 }, 'hit red, re-rack')).striker).toBe('Dee');
  });

  it('give breaks, pots and fouls to the striker, and the score to the side', () => {
    const frame = doubles('pot red, hit pink, hit red, pot red, pot black, miss red');
    expect(board(frame)).toMatchObject({ scores: [9, 4], breaks: [[1, 8], []], fouls: [1, 0] });
    expect([figuresOfSeat(frame, 0), figuresOfSeat(frame, 2)]).toEqual([
      { score: 9, breaks: [1], highestBreak: 1, fouls: 0, potted: pots({ red: 1 }) },
      { score: 9, breaks: [8], highestBreak: 8, fouls: 1, potted: pots({ red: 1, black: 1 }) },
    ]);
  });

  it('give the brackets of a written frame to nobody', () => {
    const frame = record(undefined, {
      type: 'FrameResultRecorded',
      data: { ...LINE_UP, ...DOUBLES, scores: [72, 31], breaks: [[50], []] },
    });
    expect(figuresOfSeat(frame, 0)).toMatchObject({ score: 72, breaks: [], highestBreak: null });
  });

  it('are called by person, and scored by side', () => {
    const frame = doubles('hit red, hit red, miss red, again, concede Dee');
    expect([3, 4, 5].map((step) => commentaryOf(frame, step, FOUR, true))).toEqual([
      'Foul, Bob & Dee 4: Cy missed a red',
      'Dee asked Cy to play again',
      'Bob & Dee conceded. Frame to Ann & Cy, 0-4',
    ]);
  });
});

describe('the counts behind pot success', () => {
  it('are of strokes, each for its striker, since any re-rack', () => {
    const frame = doubles(
      'pot red, re-rack',
      'pot red 2, pot black, hit red pot, hit red safety, pot pink, hit red',
    );
    expect([attemptsOfSeat(frame, 0), attemptsOfSeat(frame, 1), attemptsOfSeat(frame, 2)]).toEqual([
      { pottingStrokes: 2, failedPots: 1, markedStrokes: 1 },
      { pottingStrokes: 0, failedPots: 0, markedStrokes: 1 },
      { pottingStrokes: 0, failedPots: 0, markedStrokes: 0 },
    ]);
  });
});
