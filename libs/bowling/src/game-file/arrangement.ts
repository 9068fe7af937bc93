import { FRAMES } from '../domain/scorecard';
import { GIVEN_NAME, headingOf, isNameHeading, SURNAME } from './headings';

/** Turns a line's cells into the usual ones: a name, then the rolls in the order they were bowled. */
export type Arrangement = (cells: string[]) => string[];

/** How to rearrange the lines, if the cells are a header that has its columns some other way. */
export function arrangementOf(cells: string[]): Arrangement | undefined {
  const joined = namesJoined(cells);
  const sorted = rollsSorted(joined ? joined(cells) : cells);
  return joined && sorted ? (line) => sorted(joined(line)) : (joined ?? sorted);
}

function namesJoined(header: string[]): Arrangement | undefined {
  const columnOf = (heading: RegExp): number => header.findIndex((cell) => heading.test(headingOf(cell)));
  let [given, surname] = [columnOf(GIVEN_NAME), columnOf(SURNAME)];
  if (given < 0 && surname < 0) return undefined;
  if (given < 0) given = header.findIndex(isNameHeading);
  else if (surname < 0) surname = header.findIndex(isNameHeading);
  if (given < 0 || surname < 0) return undefined;

  return (cells) => {
    const name = cells === header ? 'Name' : `${cells[given] ?? ''} ${cells[surname] ?? ''}`.trim();
    return cells.toSpliced(Math.max(given, surname), 1).toSpliced(Math.min(given, surname), 1, name);
  };
}

/** A database or a pivot table may give `Roll 1, Roll 10, Roll 11, …`, or the name last. */
function rollsSorted(header: string[]): Arrangement | undefined {
  const name = header.findIndex(isNameHeading);
  if (name < 0) return undefined;
  const numbered = header.flatMap((cell, column) => {
    const [, word, digits] = /^(\D*)(\d\d?)$/.exec(headingOf(cell)) ?? [];
    return digits ? { column, word, number: Number(digits) } : [];
  });
  const sorted = numbered.toSorted((a, b) => a.number - b.number);
  // The bare numbers 1 to 10, shuffled, could be the rolls of somebody called Player.
  const areRolls =
    sorted.length >= (sorted[0]?.word ? FRAMES : FRAMES + 1) &&
    sorted.every(({ word, number }, index) => number === index + 1 && word === sorted[0]?.word);
  const isUsual = sorted.every((heading, index) => heading === numbered[index] && heading.column > name);
  if (!areRolls || isUsual) return undefined;

  const first = [name, ...sorted.map(({ column }) => column)];
  return (cells) => [
    ...first.map((column) => cells[column] ?? ''),
    ...cells.filter((_, column) => !first.includes(column)),
  ];
}
