import { FRAMES, scorecardOf, totalOf } from '../domain/scorecard';
import { hasMark, isNumber, plainly } from './notation';
import { readRolls } from './rolls';

/** A line much longer than a game is not a slip of the finger. */
const MOST_CELLS = 45;

const PLAIN = { spaced: false };

const isWholeGame = (cells: string[]): boolean => !readRolls(cells, PLAIN).flaw;

/** What was probably meant by cells that are not a whole game, as a sentence. It is never applied. */
export function hintFor(cells: string[], name: string, spaced: boolean): string | undefined {
  const filled = cells.filter(Boolean).map(plainly);
  if (filled.length > MOST_CELLS) return undefined;
  return (
    unheadedTotal(filled) ??
    framesWithoutMarks(filled) ??
    lostComma(filled) ??
    paddedStrikes(filled) ??
    (spaced ? numberInName(filled, name) : rollInName(filled, name))
  );
}

function unheadedTotal(cells: string[]): string | undefined {
  const { rolls, flaw } = readRolls(cells.slice(0, -1), PLAIN);
  const total = flaw ? undefined : totalOf(scorecardOf(rolls));
  return total === Number(cells.at(-1))
    ? `If ${total} is the total, add a header row whose last column is Total.`
    : undefined;
}

function framesWithoutMarks(cells: string[]): string | undefined {
  return cells.length === FRAMES && cells.every((cell) => /^\d\d$/.test(cell) && cell !== '10')
    ? `On a line without marks a number is one roll: write ${(cells[0] ?? '').replace(/\d/, '$&,')} and so on.`
    : undefined;
}

function lostComma(cells: string[]): string | undefined {
  if (cells.length <= FRAMES && cells.some(hasMark)) return undefined;
  const readings = cells.flatMap((cell) => {
    const [, first, second = ''] = /^(10|\d)[. ]?(10|\d)$/.exec(cell) ?? [];
    return first && cell !== '10' ? `${cell} may be ${first},${second}` : [];
  });
  if (readings.length > 0) return `Was a comma lost? ${[...new Set(readings)].join('; ')}.`;

  const ten = cells.findIndex((cell, at) => cell === '10' && isWholeGame(cells.toSpliced(at, 1, '1', '0')));
  return ten < 0 ? undefined : 'Was a comma lost? A 10 may be 1,0.';
}

function paddedStrikes(cells: string[]): string | undefined {
  const unpadded = cells.filter((cell, at) => !(/^[0-]$/.test(cell) && /^(10|X)$/.test(cells[at - 1] ?? '')));
  return isWholeGame(unpadded) ? 'A strike is one roll: leave out the 0 after it.' : undefined;
}

function numberInName([first = '', ...rest]: string[], name: string): string | undefined {
  return isWholeGame(rest) ? `If the name is "${name} ${first}", put it in quotes.` : undefined;
}

function rollInName(cells: string[], name: string): string | undefined {
  const roll = /\d{1,2}$/.exec(name)?.[0] ?? '';
  return isNumber(roll) && isWholeGame([roll, ...cells])
    ? `Was a comma lost between the name and ${roll}?`
    : undefined;
}
