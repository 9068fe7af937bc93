import type { Queryable } from '@scorebook/database';
import type { Records } from '../log/records';
import type { DerivedProjection, Row } from './projection';
import { Slice } from './slice';
import { type TableChanges, keyOf } from './table-changes';

export type StaleKeys = ReadonlyMap<DerivedProjection, Row[]>;

/** The derived rows that some changes to streams' rows put out of date. */
export class StaleRows {
  private readonly touched;

  constructor(
    projections: readonly DerivedProjection[],
    changes: TableChanges,
    outdated: readonly StaleKeys[],
  ) {
    this.touched = projections.flatMap((projection) => {
      const sources = projection.sources
        .map((source) => ({
          source,
          rows: changes.touched(source.table).filter((row) => source.counts?.(row) ?? true),
        }))
        .filter(({ rows }) => rows.length > 0);
      const named = outdated.flatMap((keys) => keys.get(projection) ?? []);
      return sources.length + named.length > 0 ? [{ projection, sources, named }] : [];
    });
  }

  get areNone(): boolean {
    return this.touched.length === 0;
  }

  /** Each key once, projection by projection as they were registered. The changes must have been written. */
  async keys(sql: Queryable): Promise<StaleKeys> {
    const stale = new Map<DerivedProjection, Row[]>();
    for (const { projection, sources, named } of this.touched) {
      const keys: Row[][] = [named];
      for (const { source, rows } of sources) keys.push(await source.keysOf(rows, sql));
      stale.set(projection, distinct(projection, keys.flat()));
    }
    return stale;
  }

  /** A reading keeps all that it has replayed, so each further lot of a projection gets a new one. */
  async recompute(read: () => Records): Promise<void> {
    let records = read();
    for (const [projection, stale] of await this.keys(records.sql)) {
      for (const [lot, keys] of [...inLots(projection, stale)].entries()) {
        if (lot > 0) records = read();
        for (const slice of await derive(projection, keys, records)) await slice.write(records.sql);
      }
    }
  }
}

export function* inLots({ keysAtATime }: DerivedProjection, keys: readonly Row[]): Generator<Row[]> {
  for (let first = 0; first < keys.length; first += keysAtATime) yield keys.slice(first, first + keysAtATime);
}

export async function derive(projection: DerivedProjection, keys: Row[], records: Records): Promise<Slice[]> {
  const rows = await projection.rows(keys, records);
  return projection.tables.map((table, index) =>
    Slice.ofKeys(table, rows[index] ?? [], projection.keyColumns, keys),
  );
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
  return [...new Map(keys.map((key) => [keyOf(keyColumns, key), key])).values()];
}
