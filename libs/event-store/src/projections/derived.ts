import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Queryable } from '@scorebook/database';
import type { Records } from '../log/records';
import type { DerivedProjection, Row, Source } from './projection';
import { Slice } from './slice';
import { type TableChanges, keyOf } from './table-changes';

export type StaleKeys = ReadonlyMap<DerivedProjection, Row[]>;

interface Changed {
  source: Source;
  rows: Row[];
}

interface Touched {
  projection: DerivedProjection;
  sources: Changed[];
  named: Row[];
}

/** The derived rows that some changes to streams' rows put out of date. */
export class StaleRows {
  private readonly touched: Touched[] = [];

  constructor(
    projections: readonly DerivedProjection[],
    changes: TableChanges,
    outdated: readonly StaleKeys[],
  ) {
    for (const projection of projections) {
      const sources: Changed[] = [];
      for (const source of projection.sources) {
        const rows = changes.touched.get(source.table)?.filter((row) => source.counts?.(row) ?? true);
        if (rows?.length) sources.push({ source, rows });
      }
      let named: Row[] = [];
      for (const keys of outdated) if (keys.has(projection)) named = named.concat(keys.get(projection) ?? []);
      if (sources.length + named.length > 0) this.touched.push({ projection, sources, named });
    }
  }

  get areNone(): boolean {
    return this.touched.length === 0;
  }

  /** Each key once, projection by projection as they were registered. The changes must have been written. */
  async keys(sql: Queryable): Promise<StaleKeys> {
    const stale = new Map<DerivedProjection, Row[]>();
    for (const touched of this.touched) stale.set(touched.projection, await keysOf(touched, sql));
    return stale;
  }

  /**
   * The changes must have been sent, and `send` must send at once, since a lot may rest on those before it. A reading
   * keeps all that it has replayed, so each further lot of a projection gets a new one.
   */
  async recompute(read: (isFurtherLot: boolean) => Records, send: (slice: Slice) => void): Promise<void> {
    const asked = this.touched.map((touched) => ({ ...touched, keys: keysOf(touched, read(false).sql) }));
    const inOrder = async (isCounted: boolean) => {
      for (const { projection, keys } of asked.filter((each) => isCounted === 'counting' in each.projection))
        for (const [lot, some] of [...inLots(projection, await keys)].entries())
          for (const slice of await derive(projection, some, read(lot > 0 && !isCounted))) send(slice);
    };
    // Nothing rests on counted rows, so they go last, and PostgreSQL has them to do while Node does the rest.
    const ended = await Promise.allSettled([
      inOrder(false),
      nextTurn().then(() => inOrder(true)),
      ...asked.map(({ keys }) => keys),
    ]);
    for (const each of ended) if (each.status === 'rejected') throw each.reason;
  }
}

async function keysOf({ projection, sources, named }: Touched, sql: Queryable): Promise<Row[]> {
  let keys = named;
  for (const { source, rows } of sources) keys = keys.concat(await source.keysOf(rows, sql));
  return distinct(projection, keys);
}

export function* inLots({ keysAtATime }: DerivedProjection, keys: readonly Row[]): Generator<Row[]> {
  for (let first = 0; first < keys.length; first += keysAtATime) yield keys.slice(first, first + keysAtATime);
}

export async function derive(projection: DerivedProjection, keys: Row[], records: Records): Promise<Slice[]> {
  const { tables, keyColumns } = projection;
  if ('counting' in projection) return [Slice.counted(tables[0], projection.counting, keyColumns, keys)];
  const due = await projection.rows(keys, records);
  return tables.map((table, index) => Slice.ofKeys(table, due[index] ?? [], keyColumns, keys));
}

/** Those that should have rows, and those that have. */
export async function everyKeyOf(projection: DerivedProjection, sql: Queryable): Promise<Row[]> {
  const stored = projection.tables.map(
    ({ name }) => `SELECT DISTINCT ${projection.keyColumns.join()} FROM ${name}`,
  );
  const { rows } = await sql.query<Row>(stored.join(' UNION '));
  return distinct(projection, [...(await projection.allKeys(sql)), ...rows]);
}

function distinct({ keyColumns }: DerivedProjection, keys: Row[]): Row[] {
  const byText = new Map<string, Row>();
  for (const key of keys) byText.set(keyOf(keyColumns, key), key);
  return [...byText.values()];
}
