import { rollsIn } from './typed-rolls';

it.each([
  ['X 7/ 9- 81', [10, 7, 3, 9, 0, 8, 1]],
  ['10, 7,3  9,0', [10, 7, 3, 9, 0]],
  ['x7/f/–5', [10, 7, 3, 0, 10, 0, 5]],
  ['X X X X X X X X X X6/', [...Array(10).fill(10), 6, 4]],
])('reads %s', (text, pins) => expect(rollsIn(text).map((roll) => roll.pins)).toEqual(pins));

it.each([
  ['X /', 'Frame 2: a spare needs a first ball'],
  ['X10', 'can be read two ways'],
  ['7 S', '“S” is not a roll'],
])('refuses %s', (text, cause) => expect(() => rollsIn(text)).toThrow(cause));
