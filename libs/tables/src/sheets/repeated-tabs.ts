import { inTurns } from '../in-turns';
import { IGNORE, type SheetKind } from './headings';
import type { SheetLayout } from './layout';

/** How much of a tab is on another. */
export interface Repetition {
  of: SheetLayout;
  repeated: number;
  results: number;
}

/**
 * The tabs whose results mostly stand on a longer or earlier one, as a month's do beside the whole season's, or an
 * old copy's. Reading them too would count that play twice.
 */
export async function repeatedTabs(
  layouts: SheetLayout[],
  kind: SheetKind,
): Promise<Map<SheetLayout, Repetition>> {
  const repetitions = new Map<SheetLayout, Repetition>();
  if (layouts.length < 2) return repetitions;
  const tabs = [];
  for (const layout of layouts) tabs.push({ layout, results: await resultsOn(layout, kind) });

  const tabWith = new Map<string, SheetLayout>();
  for (const { layout, results } of tabs.sort((one, other) => other.results.length - one.results.length)) {
    const elsewhere = results.flatMap((result) => tabWith.get(result) ?? []);
    const [of] = elsewhere;
    if (of && elsewhere.length * 2 > results.length)
      repetitions.set(layout, { of, repeated: elsewhere.length, results: results.length });
    else for (const result of results) tabWith.set(result, layout);
  }
  return repetitions;
}

/** What is read of each row that has a score, as text. Fixtures are left out, since any two tabs may list those. */
async function resultsOn(layout: SheetLayout, { scored }: SheetKind): Promise<string[]> {
  const roles = [...layout.casting.columns.keys()]
    .filter((role) => role !== IGNORE && role !== 'date')
    .sort();
  const [dateColumn = -1] = layout.columnsOf('date');
  const results: string[] = [];
  let date = '';
  await inTurns(layout.body, ({ cells }) => {
    if (cells[dateColumn]) date = cells[dateColumn];
    const filled = roles
      .map((role) => ({
        role,
        text: layout
          .columnsOf(role)
          .map((column) => cells[column])
          .join(' ')
          .trim(),
      }))
      .filter(({ text }) => text);
    if (filled.some(({ role, text }) => scored.test(role) && /[1-9X]/i.test(text)))
      results.push([date, ...filled.map(({ role, text }) => `${role} ${text}`)].join('\n'));
  });
  return results;
}
