import { CLEARANCE, TO_PINK, board, play, playOn, pots, redsWith, refusal } from './frame.testing';

describe('a fair stroke', () => {
  it('is first played by the breaker, at a red', () => {
    expect(board(play({}))).toMatchObject({
      scores: [0, 0],
      atTable: 'Ann',
      ballOn: 'red',
      redsLeft: 15,
      steps: 0,
    });
    expect(board(play({ breaker: 1 })).atTable).toBe('Bob');
  });

  it('passes the turn when it pots nothing', () => {
    expect(board(play({}, 'hit red'))).toMatchObject({
      scores: [0, 0],
      fouls: [0, 0],
      atTable: 'Bob',
      ballOn: 'red',
    });
  });

  it('keeps the table after a red, with a colour on', () => {
    expect(board(play({}, 'pot red'))).toMatchObject({
      scores: [1, 0],
      atTable: 'Ann',
      ballOn: 'colour',
      redsLeft: 14,
    });
  });

  it.each(['pot red 3', 'stroke red +red +red +red'])('scores every red of "%s"', (call) => {
    expect(board(play({}, call))).toMatchObject({
      scores: [3, 0],
      redsLeft: 12,
      ballOn: 'colour',
      potted: [pots({ red: 3 }), pots()],
    });
  });

  it.each([
    ['yellow', 3],
    ['green', 4],
    ['brown', 5],
    ['blue', 6],
    ['pink', 7],
    ['black', 8],
  ])('makes a red and the %s a break of %i, and re-spots the colour', (colour, points) => {
    const frame = board(play({}, `pot red, pot ${colour}`));
    expect(frame).toMatchObject({ scores: [points, 0], currentBreak: points, ballOn: 'red' });
    expect(frame.ballsLeft).toContain(colour);
  });
});

describe('nominating', () => {
  it('counts the latest call', () => {
    const frame = play({}, 'pot red, nominate pink, nominate green');
    expect(board(frame)).toMatchObject({ nominated: 'green', ballOn: 'colour', currentBreak: 1, steps: 3 });
    expect(board(playOn(frame, 'pot green'))).toMatchObject({ scores: [4, 0], nominated: null });
  });

  it('scores nothing for only hitting the colour, and ends the turn', () => {
    expect(board(play({}, 'pot red, nominate pink, hit pink'))).toMatchObject({
      scores: [1, 0],
      fouls: [0, 0],
      atTable: 'Bob',
      ballOn: 'red',
      nominated: null,
    });
  });

  it('takes the colour hit first when there was no call', () => {
    expect(board(play({}, 'pot red, hit green'))).toMatchObject({
      scores: [1, 0],
      fouls: [0, 0],
      atTable: 'Bob',
    });
  });

  it('changes only the step count in the clearance', () => {
    const frame = play({ reds: 1 }, redsWith('black'));
    expect(board(playOn(frame, 'nominate yellow'))).toEqual({ ...board(frame), steps: 3 });
  });

  it.each([
    ['a colour with a red on', '', 'blue'],
    ['a red with a red on', '', 'red'],
    ['a red with a colour on', 'pot red', 'red'],
    ['another colour in the clearance', redsWith('black'), 'pink'],
    ['a colour that has gone', `${redsWith('black')}, pot yellow`, 'yellow'],
  ])('refuses %s', (_case, before, colour) => {
    const frame = play({ reds: 1 }, before);
    expect(() => playOn(frame, `nominate ${colour}`)).toThrow(refusal('nomination-not-allowed'));
  });
});

describe('the last red and the clearance', () => {
  it('follows the last red with a colour of choice, which is re-spotted', () => {
    const frame = play({ reds: 1 }, 'pot red');
    expect(board(frame)).toMatchObject({ ballOn: 'colour', redsLeft: 0 });
    expect(board(playOn(frame, 'pot yellow'))).toMatchObject({
      scores: [3, 0],
      ballOn: 'yellow',
      pointsRemaining: 27,
    });
  });

  it.each([
    'pot red, hit black',
    'pot red, in-off pink',
    'stroke red +red in-off',
    'stroke red ^red',
    'foul 4 1',
  ])('leaves the opponent on the yellow after "%s"', (calls) => {
    expect(board(play({ reds: 1 }, calls))).toMatchObject({ atTable: 'Bob', ballOn: 'yellow', redsLeft: 0 });
  });

  it('takes the colours in order, and they stay down', () => {
    const frame = play({ reds: 1 }, redsWith('black'), CLEARANCE);
    expect([2, 3, 4, 5, 6, 7, 8].map((steps) => board(frame, steps).ballOn)).toEqual([
      'yellow',
      'green',
      'brown',
      'blue',
      'pink',
      'black',
      null,
    ]);
    expect(board(frame, 5).ballsLeft).toEqual(['blue', 'pink', 'black']);
    expect(board(frame).ballsLeft).toEqual([]);
  });

  it.each([
    'pot blue',
    'stroke yellow +yellow in-off',
    'stroke yellow ^yellow',
    'stroke yellow +yellow +green',
  ])('brings the colours back after the foul "%s"', (call) => {
    expect(board(play({ reds: 1 }, redsWith('black'), call))).toMatchObject({
      ballOn: 'yellow',
      pointsRemaining: 27,
      fouls: [1, 0],
    });
  });
});

describe('a foul', () => {
  const onBlue = `${redsWith('black', 2)}, pot yellow, pot green, pot brown`;

  describe.each<[string, string, Record<string, number>]>([
    [
      'a red',
      '',
      {
        'hit yellow': 4,
        'hit green': 4,
        'hit brown': 4,
        'hit blue': 5,
        'hit pink': 6,
        'hit black': 7,
        'pot blue': 5,
        'miss red': 4,
        'miss black': 7,
        'in-off red': 4,
        'in-off pink': 6,
        'stroke nothing': 4,
        'stroke nothing in-off': 4,
        'stroke yellow +red': 4,
        'stroke red +red in-off': 4,
        'stroke red +red +pink': 6,
        'stroke red ^red': 4,
        'stroke red +red ^blue': 5,
        'stroke blue +green ^black in-off': 7,
        'foul 4': 4,
        'foul 7': 7,
      },
    ],
    [
      'a colour, not nominated,',
      'pot red',
      {
        'hit red': 7,
        'pot red': 7,
        'miss red': 7,
        'stroke red +yellow': 7,
        'stroke nothing': 7,
        'miss yellow': 4,
        'miss blue': 5,
        'in-off green': 4,
        'in-off black': 7,
        'stroke yellow +red': 4,
        'stroke blue +pink': 6,
        'stroke pink +blue': 6,
        'stroke blue +blue +yellow': 5,
        'stroke blue ^blue': 5,
        'foul 4': 4,
      },
    ],
    [
      'the nominated blue',
      'pot red, nominate blue',
      {
        'hit red': 5,
        'pot yellow': 5,
        'hit black': 7,
        'miss yellow': 5,
        'miss pink': 6,
        'stroke nothing': 5,
        'stroke yellow +blue': 5,
        'foul 5': 5,
      },
    ],
    [
      'the nominated yellow',
      'pot red, nominate yellow',
      { 'hit red': 4, 'stroke nothing': 4, 'hit green': 4 },
    ],
    [
      'the blue of the clearance',
      onBlue,
      { 'miss blue': 5, 'stroke nothing': 5, 'pot pink': 6, 'stroke blue +blue +black': 7 },
    ],
  ])('with %s on', (_ballOn, before, penalties) => {
    it.each(Object.entries(penalties))(
      '"%s" gives away %i and the turn, and pots nothing',
      (call, penalty) => {
        const frame = play({ reds: 2 }, before);
        const { scores, potted, breaks } = board(frame);
        expect(board(playOn(frame, call))).toMatchObject({
          scores: [scores[0], penalty],
          fouls: [1, 0],
          atTable: 'Bob',
          currentBreak: 0,
          nominated: null,
          potted,
          breaks,
        });
      },
    );
  });

  it.each([
    ['pot red, pot red', 13],
    ['stroke red +red +pink', 14],
    ['stroke red +red ^red', 13],
    ['foul 4 2', 13],
  ])('leaves the reds of "%s" off the table', (calls, redsLeft) => {
    expect(board(play({}, calls))).toMatchObject({ redsLeft, ballOn: 'red' });
  });
});

describe('what cannot have happened', () => {
  const onGreen = `${redsWith('black')}, pot yellow`;

  it.each([
    ['', 'pot red 2', 'ball-not-on-table'],
    ['', 'stroke red +red ^red', 'ball-not-on-table'],
    ['', 'foul 4 2', 'ball-not-on-table'],
    ['', 'stroke red +pink ^pink', 'ball-not-on-table'],
    ['pot red', 'pot pink 2', 'ball-not-on-table'],
    ['pot red', 'hit red', 'ball-not-on-table'],
    [onGreen, 'miss yellow', 'ball-not-on-table'],
    [onGreen, 'in-off yellow', 'ball-not-on-table'],
    [onGreen, 'stroke green +yellow', 'ball-not-on-table'],
    ['', 'stroke nothing +red', 'impossible-stroke'],
    ['', 'stroke nothing ^black', 'impossible-stroke'],
    ['pot red, nominate pink', 'foul 5', 'impossible-stroke'],
    [`${redsWith('black')}, ${TO_PINK}`, 'foul 6', 'impossible-stroke'],
  ])('after "%s", refuses "%s" as %s', (before, call, code) => {
    const frame = play({ reds: 1 }, before);
    expect(() => playOn(frame, call)).toThrow(refusal(code));
  });

  it.each([
    [
      '',
      'pot red 3',
      'There are not 3 reds left. The table holds 2 reds and all the colours, and a red is on.',
    ],
    [
      'pot red',
      'pot pink 2',
      'There is only one pink. The table holds a red and all the colours, and a colour is on.',
    ],
    [
      'pot red 2, pot black',
      'pot red',
      'There is no red left. The table holds only the six colours, and the yellow is on.',
    ],
    [
      'pot red 2, pot black, pot yellow, pot green, pot brown',
      'hit green',
      'There is no green left. The table holds only the blue, the pink and the black, and the blue is on.',
    ],
  ])('after "%s", answers "%s" with what is on the table', (before, call, message) => {
    expect(() => play({ reds: 2 }, before, call)).toThrow(message);
  });
});
