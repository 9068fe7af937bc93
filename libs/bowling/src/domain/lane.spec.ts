import { laneNamed } from './lane';

it.each([
  ['07', '7'],
  [' 10 ', '10'],
  ['00', '0'],
  ['07-08', '7-8'],
  ['Annex  01', 'Annex 1'],
])('spells the lane "%s" as %s', (written, lane) => {
  expect(laneNamed(written)).toBe(lane);
});
