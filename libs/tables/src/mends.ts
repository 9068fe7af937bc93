import { type LineText, Refusal } from '@scorebook/refusal';
import { asSeen, type Row, type Table } from './table';
import { rowAt } from './text/cells';

// A sender mends a refused file without opening it: the refusal quotes the bad lines, and they come back as mends.

/** Nobody would mend a longer line by hand. */
export const LONGEST_MEND = 2_000;

/** A tab cannot be typed into a form, and a workbook has no separator. */
const separatorFor = ({ separator }: Table) => (separator && separator !== '\t' ? separator : ',');

/** The table with each mend in place of its line. An empty one leaves the line out. */
export function mended(table: Table, mends: readonly LineText[] = []): Table {
  const own = mends.filter(({ sheet }) => sheet === undefined || sheet === table.tab?.name);
  if (own.length === 0) return table;
  const texts = new Map(own.map(({ line, text }) => [line, asSeen(text).replaceAll('\n', ' ')]));
  const emptied: Row[] = [];
  const rows = table.rows.flatMap((row) => {
    const text = texts.get(row.line);
    if (text === undefined) return row;
    const { row: written } = rowAt({ line: row.line, text, start: 0 }, text, separatorFor(table));
    if (written.cells.some(Boolean)) return { ...written, merged: row.merged };
    emptied.push(row);
    return [];
  });
  return { ...table, rows, emptied };
}

/** The refusal with the text of each line that it names. A fault that names no tab is of the first table. */
export function quotingLines(error: unknown, tables: Table[]): unknown {
  if (!(error instanceof Refusal)) return error;
  const badLines = new Map<Row, LineText>();
  for (const fault of error.particulars.errors ?? []) {
    if (!('line' in fault)) continue;
    const table = tables.find(({ tab }) => fault.sheet === undefined || fault.sheet === tab?.name);
    const row = table?.rows.find(({ line }) => line === fault.line);
    if (!table || !row) continue;
    const text = textOf(row, separatorFor(table));
    if (text.length <= LONGEST_MEND) badLines.set(row, { line: row.line, sheet: table.tab?.name, text });
  }
  return badLines.size > 0 ? error.with({ badLines: [...badLines.values()] }) : error;
}

const textOf = ({ cells }: Row, separator: string) =>
  cells
    .map((cell) =>
      cell.includes(separator) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell,
    )
    .join(separator);
