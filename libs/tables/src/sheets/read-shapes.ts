import type { Warning } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import { inView, readTables, tabSkipped } from '../read-table';
import type { Table } from '../table';
import type { SheetKind } from './headings';
import { SheetLayout, headerFit } from './layout';
import type { OpenSheet } from './open-sheet';
import { checkNamesSent, checkRoles, noHeader, readTabs } from './read-sheet';
import { type SheetReading, type SheetSource, namingColumns } from './reading';
import { noRowWhere } from './where';

export interface TabRead<Shape> extends Omit<SheetReading, 'warnings'> {
  name: string | null;
  shape: Shape;
}

/**
 * Reads a file whose tabs may be of several shapes, each shape as one sheet. A tab has the first shape that it fits or
 * that claims it, and `NA` is an empty cell. The shapes share their limits and their roles.
 */
export async function readShapes<Shape extends SheetKind>(
  source: SheetSource,
  shapes: readonly [Shape, ...Shape[]],
  calendar: Calendar,
  read: (sheet: OpenSheet, shape: Shape) => Promise<void>,
): Promise<SheetReading & { tabs: TabRead<Shape>[] }> {
  const [[first], sent] = [shapes, source.columns ?? {}];
  checkRoles(source, first);
  const fit = (cells: string[]) => Math.max(...shapes.map((shape) => headerFit(cells, shape, sent)));
  const { tables, warnings } = await readTables(source, { ...first, fitsByHeadings: true, fit });
  for (const { cells } of tables.flatMap(({ rows }) => rows))
    for (let at = cells.indexOf('NA'); at >= 0; at = cells.indexOf('NA', at)) cells[at] = '';

  const laidOut = (table: Table) => {
    const all = shapes.map((shape) => ({ shape, layout: new SheetLayout(table, shape, sent) }));
    const taken = all.find(({ shape, layout }) => layout.fit === 1 || shape.claims?.(layout));
    return taken ?? all.reduce((best, each) => (each.layout.fit > best.layout.fit ? each : best));
  };
  const all = new Map(tables.filter(({ rows }) => rows.length > 0).map((table) => [table, laidOut(table)]));
  const visible = inView([...all.keys()], (table) => all.get(table)?.layout.fit ?? 0).flatMap(
    (table) => all.get(table) ?? [],
  );
  const [best] = visible.toSorted((one, other) => other.layout.fit - one.layout.fit);
  if (!best) throw noHeader(first);
  // One that does not fit is read only to be told what it lacks.
  const chosen = visible.filter((each) => each === best || each.layout.fit === 1);
  const layouts = chosen.map(({ layout }) => layout);
  try {
    checkNamesSent(layouts, best.layout, Object.keys(source.where ?? {}));
  } catch (error) {
    namingColumns(best.layout.shown())(error);
  }

  const skipped = [...all.values()].filter((each) => !chosen.includes(each));
  const told: Warning[] = skipped.map(({ layout }) =>
    tabSkipped(layout.table, `it does not look like a ${first.name}`),
  );
  const tabs: TabRead<Shape>[] = [];
  let rows = 0;
  for (const shape of shapes) {
    const own = chosen.filter((each) => each.shape === shape).map(({ layout }) => layout);
    const [leading] = own;
    if (!leading) continue;
    const reading = await readTabs(
      { layouts: own, best: leading, namesTabs: chosen.length > 1 },
      source,
      shape,
      calendar,
      async (sheet) => {
        rows += sheet.rows.length;
        await read(sheet, shape);
        return {};
      },
    );
    told.push(...reading.warnings);
    for (const layout of own.filter((each) => each.isLike(leading)))
      tabs.push({ name: layout.table.tab?.name ?? null, shape, ...layout.shown() });
  }
  if (rows === 0 && Object.keys(source.where ?? {}).length > 0)
    namingColumns(best.layout.shown())(noRowWhere(source.where ?? {}));
  return { ...best.layout.shown(), tabs, warnings: [...warnings, ...told] };
}
