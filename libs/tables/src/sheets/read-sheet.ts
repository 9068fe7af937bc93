import { Refusal, type Warning, faultAt, joined, say } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import { excerpt } from '../excerpt';
import { inTurns } from '../in-turns';
import { quotingLines } from '../mends';
import { checkWidth, inView, readTables, tabOf, tabSkipped } from '../read-table';
import type { Table } from '../table';
import { HOW_TO_GIVE_ROLES, IGNORE, needsUnmet, type SheetKind } from './headings';
import { headerFit, SheetLayout, LEAST_FIT } from './layout';
import { namingColumns, type SheetReading, type SheetSource } from './reading';
import type { OpenSheet } from './open-sheet';
import { openTabs } from './open-tabs';
import { rowsWhere } from './where';
import { type Body, bodyOf } from './body';

/** What is left of a sheet's fit when its cells are another sport's. */
const FOREIGN_FIT = 0.6;

/**
 * Finds a sheet's header and gives each column its role, in every tab that is like the best. `read` makes the
 * sport's records of the rows. One bad line refuses them all.
 */
export async function readSheet<Records>(
  source: SheetSource,
  kind: SheetKind,
  calendar: Calendar,
  read: (sheet: OpenSheet) => Promise<Records>,
): Promise<SheetReading & Records> {
  checkRoles(source, kind);
  const { layouts, best, warnings } = await layoutsOf(source, kind);
  if (!best) throw noHeader(kind);
  return readTabs({ layouts, best, warnings }, source, kind, calendar, read);
}

interface Tabs {
  layouts: SheetLayout[];
  best: SheetLayout;
  /** Those of the whole file. */
  warnings?: Warning[];
  /** Tabs of other shapes are read too, so a line is named with its tab, and the sender's headings may be theirs. */
  namesTabs?: boolean;
}

export async function readTabs<Records>(
  { layouts, best, warnings = [], namesTabs = false }: Tabs,
  source: SheetSource,
  kind: SheetKind,
  calendar: Calendar,
  read: (sheet: OpenSheet) => Promise<Records>,
): Promise<SheetReading & Records> {
  const shown = best.shown();
  try {
    if (!namesTabs) checkNamesSent(layouts, best);
    checkHeader(best, kind, namesTabs ? best.table.tab?.name : undefined);
    const alike = layouts.filter((layout) => layout === best || isReadBeside(layout, best));
    const unlike = layouts
      .filter((layout) => !alike.includes(layout))
      .map((layout) => tabSkipped(layout.table, whySkipped(layout, best, kind)));
    const tabs: Body[] = [];
    for (const layout of alike) {
      const name = namesTabs || alike.length > 1 ? layout.table.tab?.name : undefined;
      checkHeader(layout, kind, name);
      tabs.push(rowsWhere(await bodyOf(layout, kind, name), source.where));
    }
    const { sheet, ofTheTabs } = await openTabs(tabs, kind, source, calendar);
    const records = await read(sheet);
    return { ...records, ...shown, warnings: sheet.close([...warnings, ...unlike, ...ofTheTabs]) };
  } catch (error) {
    return namingColumns(shown)(
      quotingLines(
        error,
        [best, ...layouts].map(({ table }) => table),
      ),
    );
  }
}

/** From 0 to 1, the share of the columns that this kind of sheet needs which the file has; less if it is another sport's. */
export async function sheetFit(source: SheetSource, kind: SheetKind): Promise<number> {
  const { best } = await layoutsOf(source, { ...kind, glance: true });
  return best ? best.fit * (kind.isForeign?.(best.sampled()) ? FOREIGN_FIT : 1) : 0;
}

const isReadBeside = (layout: SheetLayout, best: SheetLayout): boolean =>
  !layout.table.tab?.hidden && layout.fit === 1 && layout.isLike(best);

function whySkipped({ fit }: SheetLayout, best: SheetLayout, kind: SheetKind): string {
  return fit < 1
    ? `it does not look like a ${kind.name}`
    : `its headings are not those of ${tabOf(best.table)}`;
}

async function layoutsOf(source: SheetSource, kind: SheetKind) {
  const sent = source.columns ?? {};
  const { tables, warnings } = await readTables(source, {
    ...kind,
    fitsByHeadings: true,
    fit: (cells) => headerFit(cells, kind, sent),
  });
  const layouts = new Map<Table, SheetLayout>();
  await inTurns(
    tables,
    (table) => table.rows.length > 0 && layouts.set(table, new SheetLayout(table, kind, sent)),
  );
  const [best] = inView(tables, (table) => layouts.get(table)?.fit ?? 0)
    .flatMap((table) => layouts.get(table) ?? [])
    .sort((one, other) => other.fit - one.fit || other.merit - one.merit);
  return { layouts: [...layouts.values()], best, warnings };
}

export function checkRoles({ columns = {} }: SheetSource, { name, roles }: SheetKind): void {
  const unknown = Object.values(columns).find((role) => role !== IGNORE && !roles.pattern.test(role));
  if (unknown === undefined) return;
  const message = `${excerpt(unknown)} is not a role in a ${name}. The roles are ${roles.inWords} and ${IGNORE}.`;
  throw Refusal.malformed({ field: 'columns', message });
}

export function noHeader({ needs }: SheetKind): Refusal {
  const wanted = joined(
    needs.map(({ inWords }) => inWords),
    '; ',
  );
  return Refusal.invalidFile(
    say`The sheet has no header row with headings that are known. It needs a column for each of these: ${wanted}. Head them so, or give their roles in ${HOW_TO_GIVE_ROLES}.`,
  );
}

/** A heading that the sender names need not be on every tab. */
export function checkNamesSent(
  layouts: SheetLayout[],
  { casting, header }: SheetLayout,
  more: string[] = [],
): void {
  const name =
    casting.unfound.find((each) => layouts.every((layout) => layout.casting.unfound.includes(each))) ??
    more.find((each) => layouts.every((layout) => layout.columnNamed(each) === undefined));
  if (name === undefined) return;
  throw Refusal.invalidFile([faultAt({ line: header?.line ?? 1 }, `no column is headed ${excerpt(name)}.`)]);
}

function checkHeader(layout: SheetLayout, kind: SheetKind, sheet?: string): void {
  checkWidth(layout.table, sheet);
  const { casting, header, body, fit } = layout;
  const unmet = needsUnmet(casting, kind);
  const advice = say`Head it so, or give its role in ${HOW_TO_GIVE_ROLES}.`;
  const missing =
    unmet.length > 0 && say`the header has no column for ${joined(unmet, ', nor for ')}. ${advice}`;
  const stray = layout.strayWord();
  const split =
    stray &&
    `there are more headings than any row has cells, so ${excerpt(stray)} may be part of another. Put quotes round a heading with spaces.`;
  const objection =
    layout.rolesLike(kind.scored).length > 0 ? undefined : kind.whyUnscored?.(layout.headings);
  const fault = casting.faults[0] ?? kind.objection?.(layout) ?? objection ?? (missing || split);
  if (!fault) return;
  if (fault === missing && fit < LEAST_FIT) throw noHeader(kind);
  throw Refusal.invalidFile([faultAt({ line: (header ?? body[0])?.line ?? 1, sheet }, fault)]);
}
