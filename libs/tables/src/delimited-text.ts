import { linesOf } from './lines';
import { quotedRowAt } from './quoted-row';
import { openingLinesOf, separatorOf, splitAt } from './separator';
import {
  type FileKind,
  LONGEST_LINE,
  OPENING_ROWS,
  type Row,
  type Table,
  tooManyRecords,
  tooWide,
} from './table';

/** Excel's own way to name the separator, on the first line. */
const DECLARATION = /^"?sep=([^\n"])"?[,;\t ]*$/im;

export function tableInText(whole: string, kind: FileKind): Table {
  const declared = DECLARATION.exec(whole.slice(0, 200));
  const text = declared?.index === 0 ? whole.slice(declared[0].length) : whole;
  const separator = (declared?.index === 0 && declared[1]) || separatorOf(openingLinesOf(text), kind);

  const rows: Row[] = [];
  let readUpTo = 0;
  for (const line of linesOf(text)) {
    if (line.start < readUpTo) continue;
    if (rows.length === kind.maxRecords + OPENING_ROWS) throw tooManyRecords(kind);
    if (line.text.length > LONGEST_LINE) throw tooWide(line.line);
    if (line.text.includes('"')) {
      const { row, end } = quotedRowAt(line, text, separator);
      rows.push(row);
      readUpTo = end;
    } else {
      // Setting csv-parse up costs more than a whole game file does, so it only gets the lines that need it.
      rows.push({ line: line.line, cells: splitAt(separator, line.text) });
    }
  }
  return { rows, separator, warnings: [] };
}
