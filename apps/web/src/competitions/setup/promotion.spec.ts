import { destinationsIn } from './promotion';

const table = (...positions) =>
  positions.map((position, row) => ({
    entrantId: `${row}`,
    position: Math.abs(position),
    withdrawn: position < 0,
  }));

it.each([
  ['the top division', table(1, 2, 3, 4), 0, [0, 0, 0, 1]],
  ['a middle one', table(1, 2, 3, 4), 1, [0, 1, 1, 2]],
  ['the bottom one', table(1, 2, 3, 4), 2, [1, 2, 2, 2]],
  ['one with a withdrawal', table(1, 2, 3, -4), 1, [0, 1, 2, null]],
  ['one with a tie that parts nobody', table(1, 2, 2, 4), 1, [0, 1, 1, 2]],
  ['one with a tie for promotion', table(1, 1, 3, 4), 1, [undefined, undefined, 1, 2]],
])('moves one up and one down from %s', (_which, rows, division, destinations) =>
  expect([...destinationsIn(rows, division, 3, 1).values()]).toEqual(destinations),
);
