import { inTurns } from '../in-turns';
import { type Row, withoutHollows } from '../table';
import { BodyRow } from './body-row';
import type { SheetKind } from './headings';
import type { SheetLayout } from './layout';

const SOME_DATE = /\d[-/.]\w+[-/.]\d/;

/** What stands under one tab's header. */
export interface Body {
  layout: SheetLayout;
  /** The tab's name, where several are read. */
  sheet?: string;
  rows: BodyRow[];
  repeatedHeaders: BodyRow[];
}

/** Whether a cell that holds what was scored has more than noughts and dashes. */
export const showsPlay = (cell: string): boolean => /[^-‐-―−\s0:;,.]/.test(cell);

/** Gives each undated row the date above, and what is carried with it. A row that a mend has emptied still gives them. */
export async function bodyOf(layout: SheetLayout, kind: SheetKind, sheet?: string): Promise<Body> {
  const body: Body = { layout, sheet, rows: [], repeatedHeaders: [] };
  const columnsOf = (roles?: RegExp) => layout.rolesLike(roles).map((role) => layout.columnsOf(role));
  const [dateColumn = -1] = layout.columnsOf('date');
  const [names, carried] = [columnsOf(kind.named), columnsOf(kind.carried).flat()];
  const scored = new Set(columnsOf(kind.scored).flat());
  const emptied = new Set(layout.table.emptied?.filter(({ line }) => line > (layout.header?.line ?? 0)));

  /** Formulas are often filled down far below the last record. */
  const isUnused = ({ cells, unsaved, hollow }: Row): boolean =>
    (unsaved !== undefined && !cells.some(Boolean) && !unsaved.includes(dateColumn)) ||
    (hollow !== undefined &&
      names.some((name) => name.some((at) => hollow.includes(at)) && !name.some((at) => cells[at])) &&
      !cells.some((cell, column) => scored.has(column) && showsPlay(cell)));
  /** The rows below cannot be given a date that the emptied row has in the wrong cell, or has no value for. */
  const hidesDate = ({ cells, unsaved }: Row): boolean =>
    Boolean(unsaved?.includes(dateColumn)) || cells.some((cell) => SOME_DATE.test(cell));

  let date = '';
  const above: Record<number, string> = {};
  const inOrder = [...layout.body, ...emptied].sort((one, other) => one.line - other.line);
  await inTurns(inOrder, (written) => {
    const row = written.hollow ? { ...written, cells: withoutHollows(written, scored) } : written;
    if (isHeaderOf(layout, row)) {
      if (!emptied.has(written)) body.repeatedHeaders.push(new BodyRow(row, layout, sheet, date));
      return;
    }
    const ownDate = row.cells[dateColumn];
    if (ownDate) date = ownDate;
    else if (emptied.has(written) && hidesDate(row)) date = '';
    for (const column of carried) {
      const own = row.merged?.[column] ?? row.cells[column] ?? '';
      if (own || ownDate) above[column] = own;
    }
    if (emptied.has(written) || isUnused(row)) return;
    const filledIn = ownDate || carried.length === 0 ? row : { ...row, merged: { ...row.merged, ...above } };
    body.rows.push(new BodyRow(filledIn, layout, sheet, date));
  });
  return body;
}

const isHeaderOf = ({ header }: SheetLayout, { cells }: Row): boolean =>
  header?.cells.every((heading, column) => heading.toLowerCase() === (cells[column] ?? '').toLowerCase()) ??
  false;
