import { faultAt, LIMITS, Refusal, type Warning } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import { DateColumn } from '../dates/date-column';
import { excerpt } from '../excerpt';
import { inTurns } from '../in-turns';
import { quotingLines } from '../mends';
import { checkWidth, inView, readTables, tabSkipped } from '../read-table';
import { type Row, type Table, tooManyRecords } from '../table';
import { HOW_TO_GIVE_ROLES, IGNORE, needsUnmet, type SheetKind } from './headings';
import { headerFit, SheetLayout, LEAST_FIT } from './layout';
import { namingColumns, type SheetReading, type SheetSource } from './reading';
import { repeatedTabs, type Repetition } from './repeated-tabs';
import { OpenSheet } from './open-sheet';
import { BodyRow } from './body-row';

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
  const shown = best.shown();
  try {
    checkNamesSent(layouts, best);
    checkHeader(best, kind);
    const alike = layouts.filter((layout) => layout === best || isReadBeside(layout, best));
    const repetitions = await repeatedTabs(alike, kind);
    const taken = alike.filter((layout) => !repetitions.has(layout));
    const skipped = layouts
      .filter((layout) => !taken.includes(layout))
      .map((layout) => tabSkipped(layout.table, whySkipped(layout, best, kind, repetitions.get(layout))));
    const sheet = await sheetOf(taken, alike.length > 1, kind, source, calendar);
    const records = await read(sheet);
    const ofTheFile = [...warnings, ...skipped, ...columnsIgnored(taken)];
    return { ...records, ...shown, warnings: sheet.verdict(ofTheFile, !best.table.separator) };
  } catch (error) {
    return namingColumns(shown)(
      quotingLines(
        error,
        [best, ...layouts].map(({ table }) => table),
      ),
    );
  }
}

/** From 0 to 1, the share of the columns that this kind of sheet needs which the file has. */
export async function sheetFit(source: SheetSource, kind: SheetKind): Promise<number> {
  const { best } = await layoutsOf(source, { ...kind, glance: true });
  return best?.fit ?? 0;
}

const tabOf = ({ tab }: Table): string => excerpt(tab?.name ?? '');

const isReadBeside = (layout: SheetLayout, best: SheetLayout): boolean =>
  !layout.table.tab?.hidden && layout.fit === 1 && layout.isLike(best);

function whySkipped(
  { fit }: SheetLayout,
  best: SheetLayout,
  kind: SheetKind,
  repetition?: Repetition,
): string {
  if (repetition) {
    const { of, repeated, results } = repetition;
    if (repeated === results) return `its results are on ${tabOf(of.table)} too`;
    return `${repeated} of its ${results} results are on ${tabOf(of.table)} too. Check that the rest are not needed`;
  }
  return fit < 1
    ? `it does not look like a ${kind.name}`
    : `its headings are not those of ${tabOf(best.table)}`;
}

async function layoutsOf(source: SheetSource, kind: SheetKind) {
  const sent = source.columns ?? {};
  const { tables, warnings } = await readTables(source, {
    ...kind,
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

function checkRoles({ columns = {} }: SheetSource, { name, roles }: SheetKind): void {
  const unknown = Object.values(columns).find((role) => role !== IGNORE && !roles.pattern.test(role));
  if (unknown === undefined) return;
  const message = `${excerpt(unknown)} is not a role in a ${name}. The roles are ${roles.inWords} and ${IGNORE}.`;
  throw Refusal.malformed({ field: 'columns', message });
}

function noHeader({ needs }: SheetKind): Refusal {
  const wanted = needs.map(({ inWords }) => inWords).join('; ');
  return Refusal.invalidFile(
    `The sheet has no header row with headings that are known. It needs a column for each of these: ${wanted}. ` +
      `Head them so, or give their roles in ${HOW_TO_GIVE_ROLES}.`,
  );
}

/** A heading that the sender names need not be on every tab. */
function checkNamesSent(layouts: SheetLayout[], { casting, header }: SheetLayout): void {
  const name = casting.unfound.find((each) =>
    layouts.every((layout) => layout.casting.unfound.includes(each)),
  );
  if (name === undefined) return;
  throw Refusal.invalidFile([faultAt({ line: header?.line ?? 1 }, `no column is headed ${excerpt(name)}.`)]);
}

function checkHeader(layout: SheetLayout, kind: SheetKind, sheet?: string): void {
  checkWidth(layout.table, sheet);
  const { casting, header, body, fit } = layout;
  const unmet = needsUnmet(casting, kind);
  const advice = `Head it so, or give its role in ${HOW_TO_GIVE_ROLES}.`;
  const missing = unmet.length > 0 && `the header has no column for ${unmet.join(', nor for ')}. ${advice}`;
  const fault = casting.faults[0] ?? missing;
  if (!fault) return;
  if (fault === missing && fit < LEAST_FIT) throw noHeader(kind);
  throw Refusal.invalidFile([faultAt({ line: (header ?? body[0])?.line ?? 1, sheet }, fault)]);
}

async function sheetOf(
  layouts: SheetLayout[],
  namesTabs: boolean,
  kind: SheetKind,
  source: SheetSource,
  calendar: Calendar,
): Promise<OpenSheet> {
  if (layouts.reduce((count, { body }) => count + body.length, 0) > kind.maxRecords)
    throw tooManyRecords(kind);
  const tabs = layouts.map(({ table }) => (namesTabs ? table.tab?.name : undefined));
  const rows: BodyRow[] = [];
  const repeated: BodyRow[] = [];
  for (const [index, layout] of layouts.entries()) {
    checkHeader(layout, kind, tabs[index]);
    const dateColumn = layout.columnsOf('date')[0] ?? -1;
    let date = '';
    await inTurns(layout.body, (row) => {
      if (isOnlyFormulas(row, dateColumn)) return;
      const isHeader = layout.header?.cells.every(
        (heading, column) => heading.toLowerCase() === (row.cells[column] ?? '').toLowerCase(),
      );
      if (!isHeader && row.cells[dateColumn]) date = row.cells[dateColumn];
      (isHeader ? repeated : rows).push(new BodyRow(row, layout, tabs[index], date));
    });
  }

  const dates = await DateColumn.of(new Set(rows.map(({ date }) => date)), source.dateOrder, calendar);
  const sheet = new OpenSheet(
    rows.filter(({ fault }) => !fault),
    dates,
    tabs,
  );
  for (const row of rows) if (row.fault) sheet.refuse(row, row.fault);
  for (const row of repeated) sheet.skip(row, 'header-skipped', 'repeats the header');
  for (const [index, { titles }] of layouts.entries()) {
    for (const { line, cells } of titles.filter((title) => title.cells.some(Boolean))) {
      const place = { line, sheet: tabs[index] };
      if (kind.isRecord(cells)) sheet.refuse(place, 'a result stands above the header. Move it below.');
      else
        sheet.skip(
          place,
          'title-skipped',
          `was taken as a title: ${excerpt(cells.filter(Boolean).join(' '))}`,
        );
    }
  }
  return sheet;
}

/** A formula for a total is often filled down far below the last record. */
const isOnlyFormulas = ({ cells, unsaved }: Row, dateColumn: number): boolean =>
  unsaved !== undefined && !cells.some(Boolean) && !unsaved.includes(dateColumn);

function columnsIgnored(layouts: SheetLayout[]): Warning[] {
  const names = [
    ...new Set(layouts.flatMap((layout) => layout.ignored().map((column) => layout.nameOf(column)))),
  ];
  if (names.length === 0) return [];
  const message = `Not read: ${names.slice(0, LIMITS.errorsListed).join(', ')}. To have a column read, give its role in ${HOW_TO_GIVE_ROLES}.`;
  return [{ code: 'columns-ignored', message }];
}
