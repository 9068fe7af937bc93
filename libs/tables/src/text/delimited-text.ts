import { inTurns } from '../in-turns';
import {
  type FileKind,
  LONGEST_LINE,
  MOST_COLUMNS,
  OPENING_ROWS,
  type Row,
  type Table,
  tooManyRecords,
  tooWide,
} from '../table';
import { rowAt } from './cells';
import { linesOf } from './lines';
import { separatorOf } from './separator';

/** Excel's own way to name the separator, on the first line. */
const DECLARATION = /^"?sep=([^\n"])"?[,;\t ]*$/im;

export async function tableInText(whole: string, kind: FileKind): Promise<Table> {
  const declared = DECLARATION.exec(whole.slice(0, 200));
  const text = declared?.index === 0 ? whole.slice(declared[0].length) : whole;
  const { separator, tried } =
    declared?.index === 0 ? { separator: declared[1] ?? ',', tried: undefined } : separatorOf(text, kind);

  const rows: Row[] = [];
  let readUpTo = 0;
  await inTurns(linesOf(text, kind.glance ? OPENING_ROWS : Infinity), (line) => {
    if (line.start < readUpTo) return;
    if (rows.length === kind.maxRecords + OPENING_ROWS) throw tooManyRecords(kind);
    if (line.text.length > LONGEST_LINE) throw tooWide(line);
    const cells = tried?.get(line.text);
    const { row, end } = cells ? { row: { line: line.line, cells }, end: 0 } : rowAt(line, text, separator);
    if (row.cells.findLastIndex(Boolean) >= MOST_COLUMNS) throw tooWide(line);
    if (row.cells.length > MOST_COLUMNS) row.cells = row.cells.slice(0, MOST_COLUMNS);
    rows.push(row);
    readUpTo = end;
  });
  return { rows, separator };
}
