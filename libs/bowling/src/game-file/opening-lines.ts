import { Refusal, type Warning } from '@scorebook/refusal';
import { excerpt, type Row, withoutHollows } from '@scorebook/tables';
import { FRAMES } from '../domain/scorecard';
import { type Arrangement, arrangementOf } from './arrangement';
import { type Columns, headerIn, isTitle, numbersBalls, WITHOUT_HEADER } from './header';
import { readRolls } from './rolls';

export interface Opening {
  columns: Columns;
  playerRows: Row[];
  warnings: Warning[];
}

/** Sets aside the titles and headers above the first player. */
export function belowOpeningLines(rows: Row[], spaced: boolean): Opening {
  let columns = WITHOUT_HEADER;
  let arrange: Arrangement | undefined;
  const warnings: Warning[] = [];
  for (const { line, cells: written, fault } of rows) {
    if (fault || isPlainPlayer(written) || isAllSplits(written, spaced)) break;
    const arrangement = spaced ? undefined : arrangementOf(written);
    const cells = arrangement ? arrangement(written) : written;
    const header = headerIn(cells, spaced);
    const isHeader = header !== undefined || (columns !== WITHOUT_HEADER && numbersBalls(cells));
    if (!isHeader && !isTitle(cells)) break;
    if (header?.fault) throw Refusal.invalidFile([{ line, message: `Line ${line}: ${header.fault}` }]);
    if (header && header.detail >= columns.detail) [columns, arrange] = [header, arrangement];

    const what = isHeader ? 'header' : 'title';
    const text = excerpt(written.filter(Boolean).join(' '));
    const unread = cells.filter((_, column) => header?.aside.has(column)).map(excerpt);
    const aside = unread.length > 0 ? ` Columns not read: ${unread.join(', ')}.` : '';
    warnings.push({
      code: `${what}-skipped`,
      line,
      message: `Line ${line} was taken as a ${what}: ${text}.${aside}`,
    });
  }
  const playerRows = rows.slice(warnings.length).flatMap((row) => playerRowOf(row, columns, arrange) ?? []);
  return { columns, playerRows, warnings };
}

/** A formula that gives 0 or nothing is no name, date or game. Without a name or a pin, its row is unused. */
function playerRowOf(row: Row, columns: Columns, arrange: Arrangement = (cells) => cells): Row | undefined {
  if (!row.hollow) return { ...row, cells: arrange(row.cells) };
  const bare = arrange(withoutHollows(row));
  const isScored = (column: number): boolean => column > columns.name && !columns.aside.has(column);
  const cells = arrange(row.cells).map((cell, column) => (isScored(column) ? cell : (bare[column] ?? '')));
  const isUsed = cells.some((cell, column) =>
    isScored(column) ? /[^-0]/.test(cell) : column === columns.name && cell,
  );
  return isUsed ? { ...row, cells } : undefined;
}

/** Most files open with a player, which is quickly seen: no header has a 0, and few games lack one. */
const isPlainPlayer = (cells: string[]): boolean => cells.length > FRAMES && cells.includes('0');

/** `S81,S72,…` would pass for ten headings. */
const isAllSplits = (cells: string[], spaced: boolean): boolean =>
  /^S\d/i.test(cells[1] ?? '') && !readRolls(cells.slice(1), { spaced }).flaw;
