import { FRAMES } from '../domain/scorecard';

const ONE_TO_A_CHARACTER = /\(\d\d?\)|[\dX/F-]/g;
const ONLY_ROLLS = /^(?:\(\d\d?\)|[\dX/F -])+$/;
/** A frame such as `7,3`, or a roll with a decimal comma such as `7,0`. */
const WITH_COMMAS = /^(?:\d\d?|[XF-])(?:, ?(?:\d\d?|[X/F-])){1,2}$/i;
/** Ten frames, spaced out, come nowhere near this. */
const LONGEST_CELL = 200;

export const isDated = (cell: string): boolean =>
  /^(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})\b/.test(cell);

export const isNumber = (cell: string): boolean => /^\d+$/.test(cell);

/** The cell with every mark in its usual spelling, and a whole number without its `.0`. */
export function plainly(cell: string): string {
  if (cell === '' || isNumber(cell)) return cell;
  return cell
    .toUpperCase()
    .replace(/^['“”]|[“”]$/g, '')
    .replace(/^(\d+)\.0+$/, '$1')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[×✕✗]/g, 'X')
    .replace(/[①-⑩]/g, '($&)')
    .normalize('NFKC');
}

/** Whether a plain cell is made of pins and marks, possible or not. A year or a date is not. */
function isNotation(cell: string): boolean {
  if (cell.length > LONGEST_CELL || !ONLY_ROLLS.test(cell)) return false;
  return !/^\d{4,}$|^\d{4}[-/]\d\d?(?:[-/]\d\d?)?$|^\d\d?[-/]\d\d?[-/]\d{2,4}$|^\d{4}[-/]\d{4}$/.test(cell);
}

export function readsAsRolls(cell: string): boolean {
  return isNumber(cell) ? cell.length < 4 : WITH_COMMAS.test(cell) || isNotation(plainly(cell));
}

export const hasMark = (cell: string): boolean => /[X/F(-]/.test(cell) && isNotation(cell);

/** The rolls in a plain cell, each a number or one of `X / - F`; nothing if it holds something else. */
export function tokensIn(cell: string, isFrame: boolean): string[] | undefined {
  if (!isFrame && isNumber(cell) && cell.length < 4) return [cell];
  if (!isNotation(cell)) return undefined;
  const words = cell.split(/ +/);
  return words
    .flatMap((word) => (words.length > 1 && word === '10' ? word : (word.match(ONE_TO_A_CHARACTER) ?? [])))
    .map((token) => token.replace(/[()]/g, ''));
}

/** How one file writes its rolls, where a cell alone does not show it. */
export interface Style {
  /** Spaces alone part the cells. */
  spaced: boolean;
  /** A slash between spaces parts two rolls, as in `8 / 1`. */
  slashed?: boolean;
  /** A cell is known to be a frame, even on a line without a mark. */
  framed?: boolean;
  /** A line may stop early. */
  mayStop?: boolean;
}

const SPLIT = /(?<![A-EG-WYZ])S(\d)/gi;
const SLASHED_FRAME = /^(?:\(?\d\d?\)?|[XF-])(?: \/ (?:\(?\d\d?\)?|[XF/-])){1,2}$/;

/** `S8` is the split `(8)`. Between spaces it could be the end of a name. */
export const withSplitsBracketed = (cell: string): string =>
  cell.includes('S') || cell.includes('s') ? cell.replace(SPLIT, '($1)') : cell;

/** Before the tenth frame, `8 / 1` cannot be a spare and a 1. */
export function showsSlashes(rollCells: string[]): boolean {
  return rollCells
    .filter(Boolean)
    .slice(0, FRAMES - 1)
    .some((cell) => cell.includes(' ') && SLASHED_FRAME.test(plainly(withSplitsBracketed(cell))));
}

/** A plain frame of a file that parts rolls with slashes, as others write it. */
export function withoutSlashes(cell: string, isTenth: boolean): string {
  if (cell === '10' || (!isTenth && /^(?:10|X) \/(?: [0-])?$/.test(cell))) return 'X';
  // After a first ball that left pins, no second can be a strike: this is a spare and a strike.
  if (!SLASHED_FRAME.test(cell) || /^\d \/ X$/.test(cell)) return cell;
  return cell.replace(/ \/ /g, ' ');
}
