import { LIMITS, type Warning, nameOfPlace, say } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import { DateColumn } from '../dates/date-column';
import { excerpt } from '../excerpt';
import { tabOf, tabSkipped } from '../read-table';
import { tooManyRecords } from '../table';
import type { Body } from './body';
import { HOW_TO_GIVE_ROLES, type SheetKind } from './headings';
import { holdsPlay, isSummary, type Join, joinTabs } from './join-tabs';
import type { SheetLayout } from './layout';
import { OpenSheet } from './open-sheet';
import type { SheetSource } from './reading';

/** The rows of all the tabs as one sheet, each of them once. */
export async function openTabs(
  tabs: Body[],
  kind: SheetKind,
  source: SheetSource,
  calendar: Calendar,
): Promise<{ sheet: OpenSheet; ofTheTabs: Warning[] }> {
  const written = new Set(tabs.flatMap(({ rows }) => rows.map(({ date }) => date)));
  const dates = await DateColumn.of(written, source.dateOrder, calendar, tabs[0]?.layout.table.epoch);
  const join = await joinTabs(tabs, kind, ({ date }) => dates.dayOf(date));
  const repetitions = tabs.map((tab) => repetitionOn(tab, join, kind));
  const taken = tabs.filter((_, index) => !repetitions[index]?.isWhole);
  const rows = taken.flatMap((tab) => tab.rows).filter((row) => !join.repeated.has(row));
  if (rows.length > kind.maxRecords) throw tooManyRecords(kind);

  const sheet = new OpenSheet(
    rows.filter((row) => !row.fault && !join.disputed.has(row)),
    dates,
    tabs.map((tab) => tab.sheet),
  );
  for (const row of rows) if (row.fault) sheet.refuse(row, row.fault);
  for (const [row, twin] of join.disputed) {
    const cause = `the two tabs overlap, but this row differs from its like there (${nameOfPlace(twin)}). Make them agree, or remove one.`;
    sheet.refuse(row, cause);
  }
  for (const tab of taken) passOverTitles(tab, kind, sheet);
  const repeated = repetitions.flatMap((repetition) => repetition?.warning ?? []);
  return {
    sheet,
    ofTheTabs: [
      ...repeated,
      ...columnsIgnored(
        taken.map(({ layout }) => layout),
        source,
      ),
    ],
  };
}

/** How much of the tab's play is read on others. */
function repetitionOn({ layout, rows }: Body, { repeated }: Join, kind: SheetKind) {
  if (repeated.size === 0) return undefined;
  const results = rows.filter((row) => holdsPlay(row, kind));
  const twins = results.flatMap((row) => repeated.get(row) ?? []);
  if (twins.length === 0) return undefined;
  const others = [...new Set(twins.map((twin) => twin.layout.table))].map(tabOf).join(' and ');
  // A score of 0, or a formula without a value, shows no play and must still be read.
  const isWhole = rows.every((row) => repeated.has(row) || isSummary(row, kind));
  const message = `${twins.length} of the ${results.length} results on the sheet ${tabOf(layout.table)} stand on ${others} too, and were read once.`;
  const warning: Warning = isWhole
    ? tabSkipped(layout.table, `its results are on ${others} too`)
    : { code: 'sheet-skipped', message };
  return { isWhole, warning };
}

function passOverTitles(
  { layout, sheet: tab, repeatedHeaders }: Body,
  kind: SheetKind,
  sheet: OpenSheet,
): void {
  for (const row of repeatedHeaders) sheet.skip(row, 'header-skipped', 'repeats the header');
  for (const { line, cells } of layout.titles.filter((title) => title.cells.some(Boolean))) {
    const place = { line, sheet: tab };
    if (kind.isRecord(cells)) sheet.refuse(place, 'a result stands above the header. Move it below.');
    else
      sheet.skip(place, 'title-skipped', `was taken as a title: ${excerpt(cells.filter(Boolean).join(' '))}`);
  }
}

/** A column that chooses the rows has been read. */
function columnsIgnored(layouts: SheetLayout[], { where = {} }: SheetSource): Warning[] {
  const unread = (layout: SheetLayout) => {
    const choosing = Object.keys(where).map((heading) => layout.columnNamed(heading));
    return layout.ignored().filter((column) => !choosing.includes(column));
  };
  const names = [
    ...new Set(layouts.flatMap((layout) => unread(layout).map((column) => layout.nameOf(column)))),
  ];
  if (names.length === 0) return [];
  const said = say`Not read: ${names.slice(0, LIMITS.errorsListed).join(', ')}. To have a column read, give its role in ${HOW_TO_GIVE_ROLES}.`;
  return [{ code: 'columns-ignored', ...said }];
}
