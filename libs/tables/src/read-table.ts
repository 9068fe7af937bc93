import { MEGABYTE, Refusal, type Warning } from '@scorebook/refusal';
import { ENCODING_ASSUMED } from './doubts';
import { excerpt } from './excerpt';
import { mended } from './mends';
import {
  asSeen,
  type FileKind,
  type FileSource,
  MOST_COLUMNS,
  OPENING_ROWS,
  type Row,
  type Table,
  tooManyRecords,
  tooWide,
} from './table';
import { checkEncoding, textOf } from './text/decode';
import { tableInText } from './text/delimited-text';
import { isZip } from './workbook/archive';
import { tablesInWorkbook } from './workbook/workbook';

/** Reads delimited text, or each tab of a workbook, or refuses with what the file is instead. */
export async function readTables(
  { content, encoding, mends }: FileSource,
  kind: FileKind,
): Promise<{ tables: Table[]; warnings: Warning[] }> {
  if (encoding !== undefined) checkEncoding(encoding);
  if (Buffer.byteLength(content) > kind.maxBytes) {
    throw Refusal.tooLarge(`A ${kind.name} may be at most ${kind.maxBytes / MEGABYTE} MB.`);
  }
  const source =
    typeof content === 'string' ? content : Buffer.from(content.buffer, content.byteOffset, content.length);
  if (typeof source !== 'string' && isZip(source)) {
    const tables: Table[] = [];
    for (const table of await tablesInWorkbook(source, kind))
      tables.push(mended(await unfolded(table, kind), mends));
    return { tables, warnings: [] };
  }
  const { text, isAssumed } = textOf(source, encoding);
  const table = mended(await unfolded(await tableInText(asSeen(text), kind), kind), mends);
  return {
    tables: [{ ...table, isEncodingAssumed: isAssumed }],
    warnings: isAssumed ? [ENCODING_ASSUMED] : [],
  };
}

/** For a kind of file that is one table: of a workbook, the one tab that looks like it. `whole` keeps its margin. */
export async function readTable(
  source: FileSource,
  kind: FileKind,
): Promise<Table & { warnings: Warning[]; whole: Table }> {
  const { tables, warnings } = await readTables(source, kind);
  const [chosen = { rows: [] }] = tables.length > 1 ? [onlyFitAmong(tables, kind)] : tables;
  if (chosen.rows.length > kind.maxRecords + OPENING_ROWS) throw tooManyRecords(kind);
  checkWidth(chosen);
  const skipped = tables
    .filter((table) => table !== chosen)
    .map((table) => tabSkipped(table, `it does not look like a ${kind.name}`));
  return { ...withoutMargin(chosen), whole: chosen, warnings: [...warnings, ...skipped] };
}

/** A hidden tab is a template or a working, unless no visible one comes near to fitting. */
export function inView(tables: Table[], fitOf: (table: Table) => number): Table[] {
  const visible = tables.filter(({ tab }) => !tab?.hidden);
  return visible.some((table) => fitOf(table) > 0.5) ? visible : tables;
}

export const tabOf = ({ tab }: Table): string => excerpt(tab?.name ?? '');

export function tabSkipped(table: Table, why: string): Warning {
  const message = `The sheet ${tabOf(table)} was skipped: ${table.tab?.hidden ? 'it is hidden' : why}.`;
  return { code: 'sheet-skipped', message };
}

export function checkWidth({ rows }: Table, sheet?: string): void {
  const wide = rows.find(({ cells }) => cells.length > MOST_COLUMNS);
  if (wide) throw tooWide({ line: wide.line, sheet });
}

function onlyFitAmong(tables: Table[], kind: FileKind): Table | undefined {
  const fitOf = ({ rows }: Table): number =>
    Math.max(0, ...rows.slice(0, OPENING_ROWS).map(({ cells }) => kind.fit(cells)));
  const candidates = inView(tables, fitOf);
  const fits = candidates.map(fitOf);
  const rivals = candidates.filter((_, index) => fits[index] === 1);
  if (rivals.length > 1) {
    const names = rivals.map(tabOf).join(', ');
    throw Refusal.invalidFile(
      `The sheets ${names} each look like a ${kind.name}. Save each as a file of its own, and import those.`,
    );
  }
  return candidates[fits.indexOf(Math.max(...fits))];
}

/** Excel puts whole lines in its first column when it expects another separator, and saves them so. */
async function unfolded(table: Table, kind: FileKind): Promise<Table> {
  const isWholeLine = ({ cells, fault, unsaved }: Row): boolean =>
    !fault && !unsaved && cells.every((cell, column) => (column === 0 ? !cell.includes('\n') : !cell));
  if (!table.rows.every(isWholeLine)) return table;
  const text = table.rows.map(({ line, cells }, index) => {
    const linesDown = line - (table.rows[index - 1]?.line ?? 1);
    return '\n'.repeat(linesDown) + cells.join('');
  });
  return { ...table, ...(await tableInText(text.join(''), kind)) };
}

/** Drops the empty columns to the left of a table that does not start in the first. */
function withoutMargin(table: Table): Table {
  const margin = table.rows.reduce((least, { cells, unsaved }) => {
    const filled = cells.findIndex(Boolean);
    return Math.min(least, ...(unsaved ?? []), filled < 0 && unsaved ? Infinity : Math.max(0, filled));
  }, Infinity);
  if (margin === 0) return table;
  const rows = table.rows.map((row) => ({
    ...row,
    cells: row.cells.slice(margin),
    unsaved: row.unsaved?.map((column) => column - margin),
    hollow: row.hollow?.map((column) => column - margin).filter((column) => column >= 0),
  }));
  return { ...table, rows };
}
