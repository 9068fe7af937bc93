import { CLEARANCE, TO_PINK, board, play, playOn, pots, redsWith, refusal } from './frame.testing';

/** Ann has made 28 and is on the last black. */
const onTheBlack = (bobsStart: number) =>
  play({ reds: 1, handicaps: [0, bobsStart] }, redsWith('black'), TO_PINK);

describe('the last black', () => {
  it('ends the frame when it is potted', () => {
    expect(board(playOn(onTheBlack(0), 'pot black'))).toMatchObject({
      status: 'finished',
      winner: 'Ann',
      scores: [35, 0],
      highestBreaks: [35, 0],
      atTable: null,
      ballOn: null,
      currentBreak: 0,
      pointsRemaining: 0,
      snookersRequired: 0,
    });
  });

  it('stays in play through safety', () => {
    expect(board(playOn(onTheBlack(0), 'hit black, hit black'))).toMatchObject({
      status: 'in-progress',
      atTable: 'Ann',
    });
  });

  it('gives the frame to the higher score, whoever pots it', () => {
    expect(board(playOn(onTheBlack(0), 'hit black, pot black'))).toMatchObject({
      scores: [28, 7],
      winner: 'Ann',
    });
  });

  it.each([
    'miss black',
    'in-off black',
    'stroke black +black in-off',
    'stroke black ^black',
    'stroke nothing',
    'foul 7',
  ])('ends the frame with the foul "%s"', (call) => {
    expect(board(playOn(onTheBlack(0), call))).toMatchObject({ scores: [28, 7], winner: 'Ann' });
    expect(board(playOn(onTheBlack(22), call))).toMatchObject({ scores: [28, 29], winner: 'Bob' });
  });

  it('is not ended by a foul on the pink that pots both', () => {
    const frame = play(
      { reds: 1 },
      'pot red, pot black, pot yellow, pot green, pot brown, pot blue, stroke pink +pink +black',
    );
    expect(board(frame)).toMatchObject({ scores: [22, 7], status: 'in-progress', ballOn: 'pink' });
  });
});

describe.each([
  ['a pot', playOn(onTheBlack(35), 'pot black'), 35],
  ['a foul', playOn(onTheBlack(21), 'in-off black'), 28],
])('when %s levels the scores', (_how, level, score) => {
  it('re-spots the black, ends the break and brings the other player to the table', () => {
    expect(board(level)).toMatchObject({
      status: 'in-progress',
      scores: [score, score],
      respottedBlack: true,
      ballOn: 'black',
      atTable: 'Bob',
      currentBreak: 0,
      pointsRemaining: 7,
    });
  });

  it.each(['again', 'replace', 'free black'])('does not offer "%s"', (call) => {
    expect(() => playOn(level, call)).toThrow(refusal('choice-not-open'));
  });

  it('lets the toss be recorded, and again, until the first stroke', () => {
    expect(board(playOn(level, 'toss Ann')).atTable).toBe('Ann');
    expect(board(playOn(level, 'toss Ann, nominate black, toss Bob')).atTable).toBe('Bob');
    expect(() => playOn(level, 'hit black, toss Bob')).toThrow(refusal('choice-not-open'));
  });

  it('counts the re-spotted black as a new break', () => {
    expect(board(playOn(level, 'toss Ann, pot black'))).toMatchObject({
      winner: 'Ann',
      scores: [score + 7, score],
      breaks: [[score, 7], []],
      respottedBlack: true,
    });
  });

  it('ends with the next foul', () => {
    expect(board(playOn(level, 'hit black, miss black'))).toMatchObject({
      winner: 'Bob',
      scores: [score, score + 7],
    });
  });
});

describe('ending it otherwise', () => {
  it('has no toss while the scores are merely level', () => {
    expect(() => playOn(onTheBlack(28), 'toss Bob')).toThrow(refusal('choice-not-open'));
  });

  it('loses the frame for whoever concedes, even in front, and keeps their break', () => {
    expect(board(play({}, redsWith('black'), 'concede Ann'))).toMatchObject({
      status: 'finished',
      winner: 'Bob',
      scores: [8, 0],
      highestBreaks: [8, 0],
      currentBreak: 0,
      pointsRemaining: 0,
    });
  });

  it('lets the player who is not at the table concede', () => {
    expect(board(play({}, 'concede Bob'))).toMatchObject({ winner: 'Ann', scores: [0, 0] });
  });

  it('gives an awarded frame to the player named', () => {
    expect(board(play({}, 'miss red, award Ann'))).toMatchObject({ winner: 'Ann', scores: [0, 4] });
  });

  it('returns everything to the start with a re-rack', () => {
    const start = play({ reds: 6, handicaps: [7, -7], breaker: 1 });
    expect(board(playOn(start, redsWith('pink', 2), 'miss red, free blue, re-rack'))).toEqual({
      ...board(start),
      steps: 7,
    });
  });

  it('forgets a re-spotted black with a re-rack', () => {
    expect(board(playOn(onTheBlack(35), 'pot black, re-rack'))).toMatchObject({
      respottedBlack: false,
      scores: [0, 35],
      potted: [pots(), pots()],
    });
  });

  it.each([
    'hit black',
    'nominate black',
    'free black',
    'foul 7',
    'again',
    'toss Ann',
    'concede Ann',
    'award Bob',
    're-rack',
  ])('refuses "%s" afterwards', (call) => {
    const frame = play({ reds: 1 }, redsWith('black'), CLEARANCE);
    expect(() => playOn(frame, call)).toThrow(refusal('frame-finished', '35-0'));
  });
});
