import { CsvError, parse } from 'csv-parse/sync';
import { inDigits, type Row } from '../table';
import type { TextLine } from './lines';

/** How far a closing quote is looked for beyond the line of the opening one. */
const LONGEST_RUN_ON = 10_000;

/**
 * Reads a line, and as many more as a quoted cell runs over. The parser is given one row at a time, so that a
 * stray quote spoils its own line and no other.
 */
export function rowAt(first: TextLine, whole: string, separator: string): { row: Row; end: number } {
  const { line, text, start } = first;
  const end = start + text.length;
  const cells = cellsIn(text, separator);
  if (cells) return { row: { line, cells }, end };

  const runOn = restOfRow(whole.slice(end, end + LONGEST_RUN_ON));
  const longer = runOn && cellsIn(text + runOn, separator);
  if (longer && !swallowsRow(longer, separator))
    return { row: { line, cells: longer }, end: end + runOn.length };
  const fault = 'a quote (") is opened and never closed. Close it or remove it.';
  return { row: { line, cells: cellsIn(text.replaceAll('"', ''), separator) ?? [], fault }, end };
}

/** Nothing, unless the text is one whole row. */
export function cellsIn(text: string, separator: string): string[] | undefined {
  const spaced = separator === ' ';
  // Only quotes need the parser, which takes longer to set up than a game file takes to score.
  if (!text.includes('"'))
    return (spaced ? text.split(/[ \t]/).filter(Boolean) : text.split(separator)).map(trimmed);
  try {
    const [cells = [], ...more] = parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      ltrim: true,
      relax_quotes: true,
    });
    return more.length > 0 ? undefined : (spaced ? cells.filter(Boolean) : cells).map(trimmed);
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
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

/** The parser leaves the quotes on `"Ann" ,` and on `="07"`, which is how exports stop Excel converting a cell. */
const trimmed = (cell: string): string =>
  inDigits((cell.includes('"') ? cell.replace(/^=?"([^"]*)"\s*$/, '$1') : cell).trim());
