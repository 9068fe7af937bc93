import { CsvError, parse } from 'csv-parse/sync';
import type { Line } from './lines';
import { splitAt } from './separator';
import type { Row } from './table';

/** How far a closing quote is looked for beyond the line of the opening one. */
const LONGEST_RUN_ON = 10_000;

/** Reads a line with quotes in it, and as many more as a quoted cell runs over. */
export function quotedRowAt(first: Line, whole: string, separator: string): { row: Row; end: number } {
  const { line, text, start } = first;
  const end = start + text.length;
  const cells = quotedCells(text, separator);
  if (cells) return { row: { line, cells: trimmed(cells) }, end };

  const runOn = restOfRow(whole.slice(end, end + LONGEST_RUN_ON));
  const longer = runOn && quotedCells(text + runOn, separator);
  if (longer && !swallowsRow(longer, separator)) {
    return { row: { line, cells: trimmed(longer) }, end: end + runOn.length };
  }
  const fault = 'a quote (") is opened and never closed. Close it or remove it.';
  return { row: { line, cells: splitAt(separator, text.replaceAll('"', '')), fault }, end };
}

/** Up to the end of the first line that leaves no quote open. */
function restOfRow(following: string): string | undefined {
  return /^[^"]*"(?:[^"\n]*"[^"]*")*[^"\n]*(?=\n|$)/.exec(following)?.[0];
}

/** Two stray quotes, such as ditto marks, make one cell of the rows between them. */
function swallowsRow(cells: string[], separator: string): boolean {
  const cellsInRow = Math.max(4, cells.length);
  return cells.some(
    (cell) =>
      cell.includes('\n') && cell.split('\n').some((part) => part.split(separator).length >= cellsInRow),
  );
}

function quotedCells(text: string, delimiter: string): string[] | undefined {
  try {
    const [cells = [], ...more] = parse(text, {
      delimiter,
      record_delimiter: '\n',
      ltrim: true,
      relax_quotes: true,
    });
    if (more.length > 0) return undefined;
    return delimiter === ' ' ? cells.filter(Boolean) : cells;
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** The parser leaves the quotes on `"Ann" ,` and on `="07"`, which is how exports stop Excel converting a cell. */
function trimmed(cells: string[]): string[] {
  return cells.map((cell) => cell.replace(/^=?"([^"]*)"\s*$/, '$1').trim());
}
