import { inTurns } from '../in-turns';
import { type Body, showsPlay } from './body';
import type { BodyRow } from './body-row';
import { IGNORE, type SheetKind } from './headings';

/** A row, and the row of another tab that it is held against. */
type Twins = [row: BodyRow, twin: BodyRow];

export interface Join {
  /** Rows that another tab has too, so they are read there. */
  repeated: Map<BodyRow, BodyRow>;
  /** Rows that an overlapping tab has with other scores. */
  disputed: Map<BodyRow, BodyRow>;
}

/** What two tabs say of the same players on the same days. */
interface Comparison {
  same: Twins[];
  different: Twins[];
  /** Rows without play, which add nothing to the other tab's. */
  idle: Twins[];
}

const textOf = (row: BodyRow, role: string): string =>
  row
    .parts(role)
    .filter((cell) => !/^[-–—]*$/.test(cell))
    .join(';')
    .toLowerCase()
    .replace(/\s/g, '');

const cellsOf = (row: BodyRow, roles: RegExp): string[] =>
  row.layout.rolesLike(roles).flatMap((role) => row.parts(role));

export const isSummary = (row: BodyRow, { named, summary }: SheetKind): boolean =>
  [row.cell('date'), ...cellsOf(row, named)].some((cell) => summary?.test(cell));

/** Whether the row has scores of its own, sound or not. */
export const holdsPlay = (row: BodyRow, kind: SheetKind): boolean =>
  cellsOf(row, kind.scored).some(showsPlay) && !isSummary(row, kind);

/**
 * Finds the rows that stand on several tabs, as a month's do beside the whole season's. Two tabs overlap if most of
 * what both have for the same players and day agrees. Otherwise they hold other play, and an equal score is chance.
 */
export async function joinTabs(
  tabs: Body[],
  kind: SheetKind,
  dayOf: (row: BodyRow) => string,
): Promise<Join> {
  const join: Join = { repeated: new Map(), disputed: new Map() };
  if (tabs.length < 2) return join;
  const rolesOf = ({ layout }: Pick<Body, 'layout'>): string[] =>
    [...layout.casting.columns.keys()].filter((role) => role !== IGNORE && role !== 'date');
  const common = tabs.map(rolesOf).reduce((roles, own) => roles.filter((role) => own.includes(role)));
  const labels = common.filter((role) => kind.named.test(role) || kind.carried?.test(role));
  const keyOf = (row: BodyRow, roles: string[]): string => roles.map((role) => textOf(row, role)).join('\n');

  // By day and players, and then by tab.
  const outings = new Map<string, Map<Body, BodyRow[]>>();
  for (const tab of tabs) {
    await inTurns(tab.rows, (row) => {
      const byTab = entry(outings, `${dayOf(row)}\n${keyOf(row, labels)}`, () => new Map<Body, BodyRow[]>());
      entry(byTab, tab, (): BodyRow[] => []).push(row);
    });
  }

  const comparisons = new Map<string, Comparison>();
  const numbers = new Map(tabs.map(({ layout }, index) => [layout, index]));
  const note = (finding: keyof Comparison, ...twins: Twins): void => {
    const pair = twins
      .map(({ layout }) => numbers.get(layout))
      .sort()
      .join();
    entry(comparisons, pair, () => ({ same: [], different: [], idle: [] }))[finding].push(twins);
  };
  const addsTo = (twin: BodyRow, row: BodyRow): boolean =>
    rolesOf(row).some((role) => textOf(row, role) !== '' && textOf(row, role) !== textOf(twin, role));

  await inTurns(outings.values(), (byTab) => {
    if (byTab.size < 2) return;
    // The tab that says most is read whole, so that its rows keep their order.
    const ranked = [...byTab].sort(
      ([one, ones], [other, others]) =>
        rolesOf(other).length - rolesOf(one).length ||
        others.length - ones.length ||
        other.rows.length - one.rows.length,
    );
    const held = new Map<string, BodyRow[]>();
    const played: BodyRow[] = [];
    for (const [, rows] of ranked) {
      const used = new Map<string, number>();
      const matched = new Set<BodyRow>();
      const fresh = rows.filter((row) => {
        const key = keyOf(row, common);
        const twin = held.get(key)?.[used.get(key) ?? 0];
        if (!twin) return true;
        used.set(key, (used.get(key) ?? 0) + 1);
        matched.add(twin);
        note(addsTo(twin, row) ? 'different' : holdsPlay(row, kind) ? 'same' : 'idle', row, twin);
        return false;
      });
      const rivals = played.slice(0, rows.length).filter((row) => !matched.has(row));
      for (const row of fresh) {
        const [rival, hasPlay] = [rivals.pop(), holdsPlay(row, kind)];
        if (rival) note(hasPlay ? 'different' : 'idle', row, rival);
        entry(held, keyOf(row, common), (): BodyRow[] => []).push(row);
        if (hasPlay) played.push(row);
      }
    }
  });

  for (const { same, different, idle } of comparisons.values()) {
    if (same.length <= different.length) continue;
    for (const [row, twin] of [...same, ...idle]) join.repeated.set(row, twin);
    for (const [row, twin] of different) join.disputed.set(row, twin);
  }
  return join;
}

function entry<Key, Value>(map: Map<Key, Value>, key: Key, initial: () => Value): Value {
  const value = map.get(key) ?? initial();
  map.set(key, value);
  return value;
}
