import { Refusal, type Warning } from '@scorebook/refusal';

export interface Row {
  /** Where the row begins in the file, from 1. */
  line: number;
  /** Trimmed. A workbook's dates are YYYY-MM-DD. */
  cells: string[];
  /** Why the cells cannot be trusted, as the end of a sentence that names the line. */
  fault?: string;
}

/** The rows that hold something. */
export interface Table {
  rows: Row[];
  /** What stood between the cells; a workbook has nothing there. */
  separator?: string;
  warnings: Warning[];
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
}

/** The separator, the sheet and the header are all looked for in this many rows. */
export const OPENING_ROWS = 100;

export function tooManyRecords({ name, maxRecords, records }: FileKind): Refusal {
  return Refusal.tooLarge(`A ${name} may hold at most ${maxRecords.toLocaleString('en')} ${records}.`);
}

/** Far beyond any real row. They bound the work that one line can cause. */
export const LONGEST_LINE = 100_000;
export const MOST_COLUMNS = 1_000;

export function tooWide(line: number): Refusal {
  const limits = `${MOST_COLUMNS.toLocaleString('en')} cells and ${LONGEST_LINE.toLocaleString('en')} characters`;
  return Refusal.invalidFile([{ line, message: `Line ${line}: a line may hold at most ${limits}.` }]);
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;

/** Text pasted from a web page or a chat brings characters that nobody can see. */
export function asSeen(text: string): string {
  return text.replace(INVISIBLE, '').replace(ODD_SPACE, ' ').replace(/\r\n?/g, '\n');
}
