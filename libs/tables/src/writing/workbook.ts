import type { Cell as WorkbookCell } from 'write-excel-file/node';
import { escaped } from '../workbook/escapes';
import { type Cell, type Figure, type Sheet, isFigure } from './sheet';

const FORMATS = { 'two-places': '0.00', percent: '0.0%' };
const WIDEST_COLUMN = 50;
const NOT_IN_XML = /[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu;

export async function writeWorkbook(sheets: Sheet[]): Promise<Buffer> {
  // Loaded here, so that no other command waits for it.
  const { default: writeExcelFile } = await import('write-excel-file/node');
  return writeExcelFile(
    sheets.map(({ title, columns, rows }) => ({
      sheet: title,
      stickyRowsCount: 1,
      columns: columns.map(({ label }, index) => ({
        width: widthOf([label, ...rows.map((row) => row[index])]),
      })),
      data: [
        columns.map(({ label }) => ({ value: stored(label), fontWeight: 'bold' as const })),
        ...rows.map((row) => row.map(cellOf)),
      ],
    })),
  ).toBuffer();
}

const stored = (text: string): string => escaped(text.replace(NOT_IN_XML, '\uFFFD'));

function cellOf(cell: Cell | Figure): WorkbookCell {
  if (isFigure(cell)) return { type: Number, value: cell.value, format: FORMATS[cell.shown] };
  // Formatted as text, it stays text even when someone edits it.
  if (typeof cell === 'string') return { type: String, value: stored(cell), format: '@' };
  return cell;
}

function widthOf(cells: unknown[]): number {
  const longest = cells.reduce<number>(
    (most, cell) => Math.max(most, typeof cell === 'string' ? cell.length : 6),
    0,
  );
  return Math.min(WIDEST_COLUMN, longest + 2);
}
