import { faultAt, type LineText, type Place, Refusal } from '@scorebook/refusal';
import type { Epoch } from './dates/written-date';

export interface Row {
  /** Where the row begins in the file, from 1. */
  line: number;
  /** Trimmed. A workbook's dates are YYYY-MM-DD. */
  cells: string[];
  /** Why the cells cannot be trusted, as the end of a sentence that names the line. */
  fault?: string;
  /** The columns that hold a formula whose value was not saved. Their cells are empty. */
  unsaved?: number[];
  /** The columns whose formula gave 0 or no text, as one does that refers to an empty cell. */
  hollow?: number[];
  /** By column, the text of a cell above that is merged down over this row. */
  merged?: Record<number, string>;
}

/** The rows that hold something, in a text or on one tab of a workbook. */
export interface Table {
  rows: Row[];
  /** What stood between the cells; a workbook has nothing there. */
  separator?: string;
  tab?: { name: string; hidden: boolean };
  /** The year from which a workbook counts its days. */
  epoch?: Epoch;
  isEncodingAssumed?: boolean;
  /** The rows that a mend has emptied, as the file has them. */
  emptied?: Row[];
}

/** The cells with the hollow ones empty, but for those where 0 may be meant. */
export function withoutHollows({ cells, hollow }: Row, mayBeZero?: ReadonlySet<number>): string[] {
  if (!hollow) return cells;
  const left = [...cells];
  for (const column of hollow) if (column < left.length && !mayBeZero?.has(column)) left[column] = '';
  return left;
}

/** A file as it was sent. Text that is already a string needs no encoding. */
export interface FileSource {
  content: Uint8Array | string;
  encoding?: string;
  mends?: LineText[];
}

/** What the reader needs to know about the file that is expected. */
export interface FileKind {
  /** As in "a game file". */
  name: string;
  maxBytes: number;
  maxRecords: number;
  /** What the rows below the header are, as in "100 players". */
  records: string;
  /** From 0 to 1, how much the cells look like a row of this kind. It picks the separator and the sheet. */
  fit: (cells: string[]) => number;
  /** It is a header that fits, and not the records. */
  fitsByHeadings?: boolean;
  /** Only the opening rows are wanted. */
  glance?: boolean;
}

/** The separator, the sheet and the header are all looked for in this many rows. */
export const OPENING_ROWS = 100;

export function tooManyRecords({ name, maxRecords, records }: Omit<FileKind, 'fit'>): Refusal {
  return Refusal.tooLarge(`A ${name} may hold at most ${maxRecords.toLocaleString('en')} ${records}.`);
}

/** Far beyond any real row. They bound the work that one line can cause. */
export const LONGEST_LINE = 100_000;
export const MOST_COLUMNS = 1_000;

export function tooWide(place: Place): Refusal {
  const limits = `${MOST_COLUMNS.toLocaleString('en')} cells and ${LONGEST_LINE.toLocaleString('en')} characters`;
  return Refusal.invalidFile([faultAt(place, `a line may hold at most ${limits}.`)]);
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;

/** Text pasted from a web page or a chat brings characters that nobody can see. */
export function asSeen(text: string): string {
  return text.replace(INVISIBLE, '').replace(ODD_SPACE, ' ').replace(/\r\n?/g, '\n');
}

const SCIENTIFIC = /^\d(?:[.,]\d+E\+?|E\+)0*[0-3]$/i;

/** `4.7E+01` is 47. A larger number, such as a date or a member's, has lost digits that way, and is left. */
export function inDigits(cell: string): string {
  const number = SCIENTIFIC.test(cell) ? Number(cell.replace(',', '.')) : NaN;
  return Number.isInteger(number) ? String(number) : cell;
}

/** A column's letter, as a spreadsheet shows it: 0 is A, and 26 is AA. */
export function letterOf(column: number): string {
  return (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function columnAt(letters: string): number {
  let column = 0;
  for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9;
  return column - 1;
}
