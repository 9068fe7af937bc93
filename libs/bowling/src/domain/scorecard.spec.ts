import { NINE_FRAMES, times } from './game.testing';
import { commentaryOf } from './replay';
import { faultIn, framesOf, markOf, scorecardOf, totalOf } from './scorecard';

const rollsOf = (rolls: (number | 'F')[]) =>
  rolls.map((pins) => (pins === 'F' ? { pins: 0, foul: true } : { pins }));
const cardOf = (...rolls: (number | 'F')[]) => scorecardOf(rollsOf(rolls));
const inTenFrames = <T>(start: T[], rest: T) => [...start, ...Array<T>(10 - start.length).fill(rest)];

describe('a scorecard', () => {
  it.each([
    [[], [], []],
    [[3], [3], []],
    [[3, 4], [7], [7]],
    [[5, 5], [10], []],
    [[5, 5, 2], [12, 2], [12]],
    [
      [5, 5, 2, 2],
      [12, 4],
      [12, 16],
    ],
    [
      [0, 10, 3, 4],
      [13, 7],
      [13, 20],
    ],
    [[10, 4], [14, 4], []],
    [
      [10, 4, 3],
      [17, 7],
      [17, 24],
    ],
    [[10, 0, 10], [20, 10], [20]],
    [[10, 10], [20, 10], []],
    [
      [10, 10, 2, 3],
      [22, 15, 5],
      [22, 37, 42],
    ],
    [
      [3, 5, 5, 1],
      [8, 6],
      [8, 14],
    ],
  ])('after %j has frames worth %j and running totals %j', (rolls, scores, runningTotals) => {
    const frames = framesOf(cardOf(...rolls));
    expect(frames.map((frame) => frame.score)).toEqual(inTenFrames(scores, 0));
    expect(frames.map((frame) => frame.runningTotal)).toEqual(
      inTenFrames<number | null>(runningTotals, null),
    );
  });

  it.each([
    ['gutter balls', times(20, 0), 0],
    ['nine and a miss', times(10, 9, 0), 90],
    ['fives', times(21, 5), 150],
    ['strikes and spares in turn', [...times(5, 10, 5, 5), 10], 200],
    ['strikes', times(12, 10), 300],
    ["Sjaak's rolls", [1, 4, 4, 5, 6, 4, 5, 5, 10, 0, 1, 7, 3, 6, 4, 10, 2, 8, 6], 133],
    ["Piet's rolls", [10, 1, 3, 8, 2, 10, 0, 0, 8, 0, 7, 2, 8, 1, 10, 10, 10, 6], 130],
  ])('scores a game of %s', (_game, rolls, total) => {
    const card = cardOf(...rolls);
    expect([totalOf(card), card.due, faultIn(card.balls)]).toEqual([total, null, undefined]);
  });

  it.each([
    [[], { frame: 1, roll: 1, standing: 10 }],
    [[3], { frame: 1, roll: 2, standing: 7 }],
    [[0], { frame: 1, roll: 2, standing: 10 }],
    [[10], { frame: 2, roll: 1, standing: 10 }],
  ])('after %j waits for %j', (rolls, due) => {
    expect(cardOf(...rolls).due).toMatchObject(due);
  });

  it('marks strikes, spares, misses and fouls', () => {
    expect(cardOf(10, 7, 3, 9, 0, 0, 10, 'F', 10, 4, 'F').balls.map(markOf).join('')).toBe('X7/9--/F/4F');
  });

  it('counts a foul as a roll of 0 in a bonus', () => {
    expect(totalOf(cardOf(10, 'F', 4))).toBe(18);
  });
});

describe('the tenth frame', () => {
  it.each([
    [[4, 5], '45', 0, 9],
    [[0, 0], '--', 0, 0],
    [[7, 3, 0], '7/-', 1, 10],
    [[7, 3, 7], '7/7', 1, 17],
    [[0, 10, 10], '-/X', 1, 20],
    [[10, 4, 4], 'X44', 2, 18],
    [[10, 6, 4], 'X6/', 2, 20],
    [[10, 0, 10], 'X-/', 2, 20],
    [[10, 10, 6], 'XX6', 2, 26],
    [[10, 10, 10], 'XXX', 2, 30],
  ])('is whole with %j, marked %s, the last %i being bonus rolls', (rolls, marks, bonusRolls, score) => {
    const card = cardOf(...NINE_FRAMES, ...rolls);
    const tenth = card.balls.slice(18);
    expect(card.due).toBeNull();
    expect(tenth.map(markOf).join('')).toBe(marks);
    expect(tenth.map((ball) => ball.bonus)).toEqual(
      rolls.map((_pins, index) => index >= rolls.length - bonusRolls),
    );
    expect(framesOf(card)[9]).toMatchObject({ score, runningTotal: 18 + score });
  });

  it.each([
    [[10], 2, 10],
    [[10, 4], 3, 6],
    [[10, 10], 3, 10],
    [[6, 4], 3, 10],
  ])('after %j waits for roll %i at %i pins, without a running total', (rolls, roll, standing) => {
    const card = cardOf(...NINE_FRAMES, ...rolls);
    expect(card.due).toMatchObject({ frame: 10, roll, standing, bonus: true });
    expect(framesOf(card)[9]?.runningTotal).toBeNull();
  });

  it('gives a strike in the ninth only its first two rolls', () => {
    expect(
      framesOf(cardOf(...times(16, 0), 10, 10, 7, 2))
        .slice(8)
        .map((frame) => frame.score),
    ).toEqual([27, 19]);
  });
});

describe('rolls that are not a game', () => {
  it.each([
    [[1, 1, 8, 7], 'too-many-pins', 2, '8 and 7 make 15 pins; a frame has 10.'],
    [[19], 'too-many-pins', 1, '19 pins in one roll; a rack has 10.'],
    [[...NINE_FRAMES, 10, 6, 10], 'too-many-pins', 10, '6 and 10 make 16 pins; a frame has 10.'],
    [[...NINE_FRAMES, 4, 5, 1], 'too-many-rolls', 10, 'the game is over, but 1 more roll follows.'],
    [times(14, 10), 'too-many-rolls', 10, 'the game is over, but 2 more rolls follow.'],
    [times(11, 10), 'unfinished', 10, 'the game stops before roll 3; a game has ten whole frames.'],
  ])('%j have %s in frame %i', (rolls, kind, frame, cause) => {
    expect(faultIn(rollsOf(rolls))).toEqual({ kind, frame, cause });
  });
});

describe('commentary', () => {
  it('calls each kind of ball', () => {
    const { balls } = cardOf(...times(7, 10), 0, 'F', 7, 3, 10, 4);
    expect(balls.slice(6).map((ball) => commentaryOf(ball, 'Ann', 99))).toEqual([
      'Frame 7: Ann bowled a strike, for 99.',
      'Frame 8: Ann missed, for 99.',
      'Frame 8: Ann fouled, for 99.',
      'Frame 9: Ann knocked down 7, for 99.',
      'Frame 9: Ann made the spare with 3, for 99.',
      'Frame 10: Ann bowled a strike, for 99.',
      'Frame 10, bonus roll: Ann knocked down 4, for 99.',
    ]);
  });
});
