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

/** The derived rows that some changes to streams' rows put out of date. */
export class StaleRows {
  private readonly touched: { projection: DerivedProjection; sources: Changed[]; named: Row[] }[] = [];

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
    for (const { projection, sources, named } of this.touched) {
      let keys = named;
      for (const { source, rows } of sources) keys = keys.concat(await source.keysOf(rows, sql));
      stale.set(projection, distinct(projection, keys));
    }
    return stale;
  }

  /**
   * Each lot must be sent to be written before the next is asked for, which may rest on it. A reading keeps all that
   * it has replayed, so each further lot of a projection gets a new one.
   */
  async *slices(read: () => Records): AsyncGenerator<Slice[]> {
    let records = read();
    for (const [projection, stale] of await this.keys(records.sql)) {
      for (const [lot, keys] of [...inLots(projection, stale)].entries()) {
        if (lot > 0) records = read();
        yield await derive(projection, keys, records);
      }
    }
  }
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
