import { CLEARANCE, TO_PINK, board, play, pots, redsWith, written } from './frame.testing';

describe('breaks', () => {
  it('are the points potted in one turn, the one in progress included', () => {
    const frame = play({}, redsWith('black', 2), 'hit red', 'pot red, hit blue', 'pot red 2');
    expect(board(frame)).toMatchObject({ breaks: [[16, 2], [1]], highestBreaks: [16, 1], currentBreak: 2 });
  });

  it('hold neither penalties nor handicaps', () => {
    expect(board(play({ handicaps: [-14, 21] }, 'miss black, pot red'))).toMatchObject({
      scores: [-14, 29],
      highestBreaks: [0, 1],
    });
  });

  it.each(
    [35, 43, 51, 59, 67, 75, 83, 91, 99, 107, 115, 123, 131, 139, 147].map((most, index) => [
      most,
      index + 1,
    ]),
  )('reach %i with %i reds', (most, reds) => {
    expect(board(play({ reds })).pointsRemaining).toBe(most);
    expect(board(play({ reds }, redsWith('black', reds), CLEARANCE))).toMatchObject({
      highestBreaks: [most, 0],
      winner: 'Ann',
      potted: [pots({ red: reds, yellow: 1, green: 1, brown: 1, blue: 1, pink: 1, black: reds + 1 }), pots()],
    });
  });
});

describe('points remaining, with two reds', () => {
  it.each([
    ['pot red', 42],
    ['pot red, nominate yellow', 42],
    ['pot red, hit black', 35],
    ['pot red 2', 34],
    ['miss red', 43],
    ['miss red, free green', 51],
    ['pot red 2, pot black', 27],
    ['pot red 2, pot black, pot yellow', 25],
    ['pot red 2, pot black, pot yellow, miss green, free black', 28],
    [`pot red 2, pot black, ${TO_PINK}`, 7],
  ])('after "%s" are %i', (calls, points) => {
    expect(board(play({ reds: 2 }, calls)).pointsRemaining).toBe(points);
  });
});

describe('snookers required, with one red', () => {
  const toBlue = 'pot red, pot black, pot yellow, pot green, pot brown';

  it.each<[string, number, string, number | null]>([
    ['level scores', 0, '', 0],
    ['35 behind with 35 on', 35, '', 0],
    ['36 behind with 35 on', 36, '', 1],
    ['39 behind with 35 on', 39, '', 1],
    ['40 behind with 35 on', 40, '', 2],
    ['the striker 40 behind with 35 on', -40, '', 2],
    ["28 behind, without the leader's colour", 27, 'pot red', 1],
    ['34 behind, with a colour of their own to come', -35, 'pot red', 0],
    ["36 behind, without the leader's free ball", -32, 'miss red, free blue', 1],
    ['43 behind, with a free ball of their own', 47, 'miss red, free blue', 0],
    ['23 behind on the blue, at 5 a foul', 6, toBlue, 1],
    ['24 behind on the blue, at 5 a foul', 7, toBlue, 2],
    ['25 behind on the pink, at 6 a foul', 3, `${toBlue}, pot blue`, 2],
    ['7 behind on the black', -21, `${toBlue}, pot blue, pot pink`, 0],
    ['8 behind on the black', -20, `${toBlue}, pot blue, pot pink`, null],
    ['the striker 8 behind on the black', -36, `${toBlue}, pot blue, pot pink`, null],
    ['a finished frame', 100, 'concede Bob', 0],
  ])('for %s', (_case, annsStart, calls, snookers) => {
    expect(board(play({ reds: 1, handicaps: [annsStart, 0] }, calls)).snookersRequired).toBe(snookers);
  });
});

describe('looking back', () => {
  it('shows a finished frame in progress at an earlier step', () => {
    const frame = play({}, redsWith('black'), 'concede Bob');
    expect(board(frame, 0)).toEqual(board(play({})));
    expect(board(frame, 2)).toEqual(board(play({}, redsWith('black'))));
  });
});

describe('a written frame', () => {
  it('has null, not 0, for what was not written down', () => {
    expect(board(written({ scores: [0, 121], breaks: [[], [57, 64]] }))).toMatchObject({
      status: 'finished',
      winner: 'Bob',
      scores: [0, 121],
      highestBreaks: [null, 64],
      fouls: [null, null],
      potted: [null, null],
      steps: 0,
    });
  });
});
