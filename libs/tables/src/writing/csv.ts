import { stringify } from 'csv-stringify/sync';
import { type Cell, type Figure, type Sheet, type SheetRow, isFigure } from './sheet';

/** Without it, Excel reads UTF-8 as the machine's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Where a spreadsheet would start a formula: at a cell's start, and after a semicolon where that separates cells. */
const BEFORE_FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;
const CONTROL = /[^\P{Cc}\n]/gu;

export function writeCsv({ columns, rows }: Pick<Sheet, 'columns' | 'rows'>): string {
  return BYTE_ORDER_MARK + csvLines([columns.map((column) => column.field), ...rows]);
}

export function csvLines(rows: SheetRow[]): string {
  return stringify(
    rows.map((row) => row.map(textOf)),
    { quoted_match: ';' },
  );
}

function textOf(cell: Cell | Figure): string {
  if (isFigure(cell)) return cell.shown === 'two-places' ? cell.value.toFixed(2) : String(cell.value);
  if (typeof cell === 'string') return cell.replace(CONTROL, ' ').replace(BEFORE_FORMULA, "'");
  return String(cell ?? '');
}
