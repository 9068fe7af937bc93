const ONE_TO_A_CHARACTER = /\(\d\d?\)|[\dX/F-]/g;
const ONLY_ROLLS = /^(?:\(\d\d?\)|[\dX/F -])+$/;
/** A frame such as `7,3`, or a roll with a decimal comma such as `7,0`. */
const WITH_COMMAS = /^(?:\d\d?|[XF-])(?:, ?(?:\d\d?|[X/F-])){1,2}$/i;
/** Ten frames, spaced out, come nowhere near this. */
const LONGEST_CELL = 200;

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
