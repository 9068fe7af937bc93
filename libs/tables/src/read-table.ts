import { MEGABYTE, Refusal } from '@scorebook/refusal';
import { textOf } from './decode';
import { tableInText } from './delimited-text';
import { excerpt } from './excerpt';
import { openingLinesOf, separatorOf, splitAt } from './separator';
import {
  asSeen,
  type FileKind,
  MOST_COLUMNS,
  OPENING_ROWS,
  type Row,
  type Table,
  tooManyRecords,
  tooWide,
} from './table';
import { isZip, type Sheet, sheetsIn } from './workbook';

const OPENING_BYTES = 64 * 1024;

/** Reads delimited text or a workbook, or refuses with what the file is instead. */
export async function readTable(content: Uint8Array | string, kind: FileKind): Promise<Table> {
  const source = typeof content === 'string' ? content : asBuffer(content);
  checkSize(source, kind);
  const table =
    typeof source !== 'string' && isZip(source)
      ? tableAmong(await sheetsIn(source, kind), kind)
      : tableInText(asSeen(textOf(source)), kind);
  if (table.rows.length > kind.maxRecords + OPENING_ROWS) throw tooManyRecords(kind);
  const spread = unfolded(table, kind);
  const wide = spread.rows.find(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS);
  if (wide) throw tooWide(wide.line);
  return withoutMargin(spread);
}

/** The best fit of any row near the top. Text is only glanced at, whatever its size. */
export async function fitOf(content: Uint8Array, kind: FileKind): Promise<number> {
  const bytes = asBuffer(content);
  if (isZip(bytes)) {
    checkSize(bytes, kind);
    const sheets = await sheetsIn(bytes, kind);
    return Math.max(0, ...sheets.map((sheet) => bestFit(tableOn(sheet, kind).rows, kind)));
  }
  const lines = openingLinesOf(asSeen(textOf(bytes.subarray(0, OPENING_BYTES))));
  const separator = separatorOf(lines, kind);
  return Math.max(0, ...lines.map((line) => kind.fit(splitAt(separator, line))));
}

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

function checkSize(source: Buffer | string, { name, maxBytes }: FileKind): void {
  if (Buffer.byteLength(source) > maxBytes) {
    throw Refusal.tooLarge(`A ${name} may be at most ${maxBytes / MEGABYTE} MB.`);
  }
}

function bestFit(rows: Row[], kind: FileKind): number {
  return Math.max(0, ...rows.slice(0, OPENING_ROWS).map(({ cells }) => kind.fit(cells)));
}

const tableOn = ({ rows }: Sheet, kind: FileKind): Table => unfolded({ rows, warnings: [] }, kind);

function tableAmong(sheets: Sheet[], kind: FileKind): Table {
  const fits = sheets.map((sheet) => bestFit(tableOn(sheet, kind).rows, kind));
  const rivals = sheets.filter((_, index) => fits[index] === 1);
  if (rivals.length > 1) {
    const names = rivals.map(({ name }) => excerpt(name)).join(', ');
    throw Refusal.invalidFile(
      `The sheets ${names} each look like a ${kind.name}. Save each as a file of its own, and import those.`,
    );
  }
  const chosen = sheets[fits.indexOf(Math.max(...fits))];
  const warnings = sheets
    .filter((sheet) => sheet !== chosen)
    .map(({ name }) => ({
      code: 'sheet-skipped',
      message: `The sheet ${excerpt(name)} was skipped: it does not look like a ${kind.name}.`,
    }));
  return { rows: chosen?.rows ?? [], warnings };
}

/** Excel puts whole lines in its first column when it expects another separator, and saves them so. */
function unfolded(table: Table, kind: FileKind): Table {
  const isWholeLine = ({ cells, fault }: Row): boolean =>
    !fault && cells.every((cell, column) => (column === 0 ? !cell.includes('\n') : !cell));
  if (!table.rows.every(isWholeLine)) return table;
  const text = table.rows.map(({ line, cells }, index) => {
    const linesDown = line - (table.rows[index - 1]?.line ?? 1);
    return '\n'.repeat(linesDown) + cells.join('');
  });
  return { ...tableInText(text.join(''), kind), warnings: table.warnings };
}

/** Drops the empty columns to the left of a table that does not start in the first. */
function withoutMargin(table: Table): Table {
  const margin = table.rows.reduce(
    (least, { cells }) => Math.min(least, Math.max(0, cells.findIndex(Boolean))),
    Infinity,
  );
  if (margin === 0) return table;
  return { ...table, rows: table.rows.map((row) => ({ ...row, cells: row.cells.slice(margin) })) };
}
