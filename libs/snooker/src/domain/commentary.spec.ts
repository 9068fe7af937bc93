import { commentaryOf } from './commentary';
import { NAMES, TO_PINK, play } from './frame.testing';

const lastCall = (frame: ReturnType<typeof play>) => commentaryOf(frame, frame.steps.length, NAMES, true);

describe('commentary', () => {
  it.each([
    ['hit red', 'Ann hit a red and potted nothing'],
    ['hit red safety', 'Ann played safe off a red'],
    ['hit red pot', 'Ann failed to pot a red'],
    ['pot red', 'Ann potted a red for 1'],
    ['pot red 2', 'Ann potted 2 reds for 2'],
    ['pot red, nominate blue', 'Ann nominated the blue'],
    ['pot red, pot black', 'Ann potted the black for 7. Break 8'],
    ['pot red, hit black pot', "Ann failed to pot the black. Ann's break ends at 1"],
    ['pot pink', 'Foul, Bob 6: Ann potted the pink with a red on'],
    ['miss red', 'Foul, Bob 4: Ann missed a red'],
    ['in-off red', 'Foul, Bob 4: Ann hit a red and went in-off'],
    ['stroke nothing', 'Foul, Bob 4: Ann hit nothing with a red on'],
    [
      'stroke red +red ^blue in-off',
      'Foul, Bob 5: Ann potted a red, forced the blue off the table and went in-off',
    ],
    ['pot red, hit red', "Foul, Bob 7: Ann hit a red with a colour on. Ann's break ends at 1"],
    ['foul 5 1', 'Foul, Bob 5: called against Ann, with a red down'],
    ['miss red, free blue', 'Free ball: Bob nominated the blue'],
    ['miss red, free blue, pot blue', 'Bob potted the blue (free ball: blue) for 1'],
    ['miss red, free blue, hit red', 'Foul, Ann 4: Bob hit a red with the blue as a free ball'],
    ['miss red, again', 'Bob asked Ann to play again'],
    ['miss red, replace', 'Foul and a miss: Bob asked Ann to play again, with the balls replaced'],
    ['miss red, concede Ann', 'Ann conceded. Frame to Bob, 4-0'],
    ['miss red, award Bob', 'The referee awarded the frame (Three misses). Frame to Bob, 4-0'],
    ['pot red, re-rack', 'Re-rack: the frame starts again'],
  ])('calls "%s"', (calls, text) => {
    expect(lastCall(play({}, calls))).toBe(text);
  });

  it.each([
    [0, 'pot black', "Ann potted the black for 7. Ann's break ends at 35. Frame to Ann, 35-0"],
    [
      35,
      'pot black',
      "Ann potted the black for 7. Ann's break ends at 35. Level at 35: the black is re-spotted",
    ],
    [35, 'pot black, toss Ann', 'After the toss, Ann plays first at the re-spotted black'],
  ])('calls the last black, with Bob on %i, after "%s"', (bobsStart, calls, text) => {
    expect(lastCall(play({ reds: 1, handicaps: [0, bobsStart] }, 'pot red, pot black', TO_PINK, calls))).toBe(
      text,
    );
  });
});
