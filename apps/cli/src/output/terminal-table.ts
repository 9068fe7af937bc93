import { type Sheet, type SheetRow, isFigure } from '@scorebook/tables';
import stringWidth from 'string-width';
import { printable } from './print';

const GAP = '  ';

/** Plain columns, numbers to the right. */
export function terminalTable({ columns, rows }: Pick<Sheet, 'columns' | 'rows'>): string {
  const heading = columns.map(({ label }) => textOf(label));
  const body = rows.map((row) => row.map(textOf));
  const layout = heading.map((label, index) => ({
    width: body.reduce((widest, row) => Math.max(widest, stringWidth(row[index] ?? '')), stringWidth(label)),
    isNumeric: rows.some(({ [index]: cell = null }) => typeof cell === 'number' || isFigure(cell)),
  }));
  const lineOf = (cells: string[]) =>
    layout
      .map(({ width, isNumeric }, index) => {
        const cell = cells[index] ?? '';
        const padding = ' '.repeat(width - stringWidth(cell));
        return isNumeric ? padding + cell : cell + padding;
      })
      .join(GAP)
      .trimEnd();
  const rule = layout.map(({ width }) => '─'.repeat(width)).join(GAP);
  return `${[lineOf(heading), rule, ...body.map(lineOf)].join('\n')}\n`;
}

function textOf(cell: SheetRow[number]): string {
  if (!isFigure(cell)) return printable(String(cell ?? '').replaceAll('\n', ' '));
  return cell.shown === 'percent' ? `${(cell.value * 100).toFixed(1)}%` : cell.value.toFixed(2);
}
