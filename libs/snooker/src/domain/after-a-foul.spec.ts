import { choicesOf } from './figures';
import { CLEARANCE, board, play, playOn, pots, redsWith, refusal } from './frame.testing';

describe('a free ball among the reds', () => {
  const given = play({}, 'miss red, free blue');

  it('counts as a red, is re-spotted, and is followed by a colour', () => {
    expect(board(given)).toMatchObject({ freeBall: 'blue', ballOn: 'red', atTable: 'Bob' });
    expect(board(playOn(given, 'pot blue'))).toMatchObject({
      scores: [0, 5],
      redsLeft: 15,
      ballOn: 'colour',
      freeBall: null,
      potted: [pots(), pots({ red: 1 })],
    });
  });

  it('may be potted again as that colour, at its own value', () => {
    expect(board(playOn(given, 'pot blue, pot blue'))).toMatchObject({ scores: [0, 10], currentBreak: 6 });
  });

  it.each([
    ['stroke blue +red', 1, 14],
    ['stroke blue +blue +red', 2, 14],
    ['stroke blue +blue +red +red', 3, 13],
  ])('scores "%s" as %i', (call, points, redsLeft) => {
    expect(board(playOn(given, call))).toMatchObject({
      currentBreak: points,
      redsLeft,
      ballOn: 'colour',
      potted: [pots(), pots({ red: points })],
    });
  });

  it('lapses with a safety off it', () => {
    expect(board(playOn(given, 'hit blue'))).toMatchObject({
      scores: [0, 4],
      atTable: 'Ann',
      freeBall: null,
      ballOn: 'red',
    });
  });

  it.each([
    ['hit red', 4],
    ['pot red', 4],
    ['stroke red +blue', 4],
    ['miss blue', 4],
    ['in-off blue', 4],
    ['stroke blue ^blue', 4],
    ['stroke nothing', 4],
    ['foul 4', 4],
    ['hit pink', 6],
    ['stroke blue +blue +black', 7],
  ])('is worth a red in the foul "%s", which costs %i', (call, penalty) => {
    expect(board(playOn(given, call))).toMatchObject({
      scores: [penalty, 4],
      atTable: 'Ann',
      freeBall: null,
    });
  });

  it('is the latest one called', () => {
    expect(board(playOn(given, 'free pink, pot blue')).scores).toEqual([5, 4]);
    expect(board(playOn(given, 'free pink, pot pink')).scores).toEqual([0, 5]);
  });

  it('makes a break of 155 possible', () => {
    expect(board(given).pointsRemaining).toBe(155);
    const frame = playOn(given, 'pot blue, pot black', redsWith('black', 15), CLEARANCE);
    expect(board(frame)).toMatchObject({ scores: [0, 159], highestBreaks: [0, 155], winner: 'Bob' });
  });
});

describe('a free ball in the clearance', () => {
  const onYellow = play({ reds: 1 }, redsWith('black'), 'miss yellow, free pink');
  const onPink = play(
    { reds: 1 },
    redsWith('black'),
    'pot yellow, pot green, pot brown, pot blue, miss pink, free black',
  );

  it.each([
    ['pot pink', 'yellow'],
    ['stroke pink +yellow', 'green'],
    ['stroke pink +pink +yellow', 'green'],
  ])('makes "%s" one pot of the yellow, with the %s on next', (call, ballOn) => {
    const frame = board(playOn(onYellow, call));
    expect(frame).toMatchObject({ scores: [8, 6], currentBreak: 2, ballOn, atTable: 'Bob' });
    expect(frame.potted[1]).toEqual(pots({ yellow: 1 }));
    expect(frame.ballsLeft).toContain('pink');
  });

  it('must be hit before the ball on', () => {
    expect(board(playOn(onYellow, 'pot yellow'))).toMatchObject({ scores: [12, 4], ballOn: 'yellow' });
  });

  it('does not end the frame when it is the black', () => {
    expect(board(playOn(onPink, 'pot black'))).toMatchObject({
      scores: [22, 12],
      status: 'in-progress',
      ballOn: 'pink',
    });
    expect(board(playOn(onPink, 'stroke black +black +pink'))).toMatchObject({
      scores: [22, 12],
      status: 'in-progress',
      ballOn: 'black',
    });
    expect(board(playOn(onPink, 'in-off black'))).toMatchObject({
      scores: [28, 6],
      status: 'in-progress',
      ballOn: 'pink',
    });
  });

  it('stays when the ball on is nominated too', () => {
    expect(board(playOn(onYellow, 'nominate yellow'))).toMatchObject({ freeBall: 'pink', nominated: null });
  });

  it.each([
    ['miss red', 'red', 'nomination-not-allowed'],
    ['pot red, miss black', 'yellow', 'nomination-not-allowed'],
    ['pot red, pot black, pot yellow, miss green', 'yellow', 'ball-not-on-table'],
  ])('after "%s" cannot be the %s', (before, colour, code) => {
    const frame = play({ reds: 1 }, before);
    expect(() => playOn(frame, `free ${colour}`)).toThrow(refusal(code));
  });
});

describe('playing again', () => {
  it('puts the offender on the ball now on, with the penalty standing', () => {
    expect(board(play({}, 'pot red, pot red, again'))).toMatchObject({
      scores: [1, 7],
      fouls: [1, 0],
      atTable: 'Ann',
      ballOn: 'red',
      redsLeft: 13,
      currentBreak: 0,
    });
  });

  it('cancels a free ball', () => {
    const frame = play({}, 'miss red, free blue, again');
    expect(board(frame)).toMatchObject({ freeBall: null, pointsRemaining: 147 });
    expect(board(playOn(frame, 'pot blue')).scores).toEqual([0, 9]);
  });
});

describe('foul and a miss', () => {
  it('brings back the reds and the ball on, but not the nomination', () => {
    expect(board(play({}, 'pot red, nominate blue, pot red, replace'))).toMatchObject({
      scores: [1, 5],
      atTable: 'Ann',
      ballOn: 'colour',
      nominated: null,
      redsLeft: 14,
    });
  });

  it('begins a new break', () => {
    expect(board(play({}, 'pot red, miss black, replace, pot black'))).toMatchObject({
      scores: [8, 7],
      breaks: [[1, 7], []],
      currentBreak: 7,
    });
  });

  it.each(['stroke red +red in-off', 'foul 4 1'])('brings back the last red after "%s"', (call) => {
    expect(board(play({ reds: 1 }, call, 'replace'))).toMatchObject({ ballOn: 'red', redsLeft: 1 });
  });

  it('gives back the colour after the last red', () => {
    expect(board(play({ reds: 1 }, 'pot red, miss pink, replace, pot black'))).toMatchObject({
      scores: [8, 6],
      ballOn: 'yellow',
    });
  });

  it('lets an offender who had a free ball nominate one again', () => {
    const frame = play({}, 'miss red, free blue, miss blue, replace');
    expect(board(frame)).toMatchObject({ atTable: 'Bob', freeBall: null });
    expect(board(playOn(frame, 'free green, pot green')).scores).toEqual([4, 5]);
    expect(() => playOn(frame, 'again')).toThrow(refusal('choice-not-open'));
  });

  it('can be called again and again', () => {
    expect(board(play({}, 'miss red, replace, miss red, replace, miss red, replace'))).toMatchObject({
      scores: [0, 12],
      fouls: [3, 0],
      atTable: 'Ann',
    });
  });
});

describe('the choices', () => {
  describe.each([
    ['before any foul', ''],
    ['after a safety', 'hit red'],
    ['once the incoming player has played', 'miss red, hit red'],
    ['in the break that follows', 'miss red, pot red'],
    ['after playing again', 'miss red, again'],
    ['after the balls are replaced', 'miss red, replace'],
    ["to an offender who is put back in after the other's free ball", 'miss red, free blue, replace'],
    [
      'to an offender who had a free ball but plays on from where the balls lie',
      'miss red, free blue, miss blue, again',
    ],
    ['after a re-rack', 'miss red, re-rack'],
  ])('are closed %s', (_when, before) => {
    it.each(['again', 'replace', 'free pink'])('for "%s"', (call) => {
      const frame = play({}, before);
      expect(() => playOn(frame, call)).toThrow(refusal('choice-not-open'));
    });
  });

  it('outlast a nomination in the clearance', () => {
    const frame = play({ reds: 1 }, 'pot red, miss black, nominate yellow');
    expect(board(playOn(frame, 'again'))).toMatchObject({ atTable: 'Ann', ballOn: 'yellow' });
    expect(board(playOn(frame, 'free pink')).freeBall).toBe('pink');
  });

  it('are listed for a scoring pad', () => {
    expect(
      choicesOf(play({ reds: 1 }, 'pot red, pot black, pot yellow, pot green, pot brown, miss blue')),
    ).toEqual({
      pot: ['blue'],
      nominate: ['blue'],
      freeBall: ['pink', 'black'],
      playAgain: true,
      chooseStriker: false,
      lowestFoul: 5,
      undo: true,
    });
  });
});
