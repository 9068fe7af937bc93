import { areAlike } from './alike';

it.each([
  ['Crown', 'The Crown', true],
  ['Crown A', 'Crown', true],
  ["King's Arms", 'Kings Amrs', true],
  ['Crown A', 'Crown B', false],
  ['Team 11', 'Team 12', false],
  ['Elks', 'Elms', false],
])('%s and %s are alike: %s', (one, other, expected) => {
  expect(areAlike(one, other)).toBe(expected);
});
