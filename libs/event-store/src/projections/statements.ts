import type { QueryConfig } from 'pg';
import type { Row, Table, YearlyTable } from './projection';
import type { PlayerYear, TableChanges } from './table-changes';

interface Write {
  /** Names the SQL, which is built once for each combination of writes. */
  label: string;
  sql: (source: string) => string;
  table: string;
  rows: readonly object[];
}

const statements = new Map<string, { name: string; text: string }>();

/**
 * Set-based SQL for new rows of primary tables and for changes to projections, to be run in order.
 * With `onlyAtHash`, it first takes the writer's lock, and fails unless the log still ends at that hash.
 */
export function statementsFor(
  changes: TableChanges,
  inserted: ReadonlyMap<string, readonly object[]> = new Map(),
  onlyAtHash?: string,
): QueryConfig[] {
  const writes = [
    ...[...inserted].filter(([, rows]) => rows.length > 0).map(([table, rows]) => insertion(table, rows)),
    ...[...changes.written].map(([table, rows]) => upsert(table, rows)),
    ...[...changes.removed].map(([table, rows]) => removal(table, rows)),
  ];
  const refreshes = [...changes.staleYears].flatMap(([yearly, years]) =>
    refreshYears(yearly, [...years.values()]),
  );
  return writes.length > 0 || onlyAtHash ? [asOneStatement(writes, onlyAtHash), ...refreshes] : refreshes;
}

function insertion(table: string, rows: readonly object[]): Write {
  return {
    label: `insert ${table}`,
    table,
    rows,
    sql: (source) => `INSERT INTO ${table} SELECT * FROM ${source}`,
  };
}

function upsert({ name, key }: Table, rows: readonly Row[]): Write {
  const sql = (source: string) => {
    const assignments = Object.keys(rows[0] ?? {}).map((column) => `${column} = excluded.${column}`);
    return `INSERT INTO ${name} SELECT * FROM ${source} ON CONFLICT (${key.join()}) DO UPDATE SET ${assignments.join()}`;
  };
  return { label: `upsert ${name}`, table: name, rows, sql };
}

function removal({ name, key }: Table, rows: readonly Row[]): Write {
  const sql = (source: string) =>
    `DELETE FROM ${name} WHERE (${key.join()}) IN (SELECT ${key.join()} FROM ${source})`;
  return { label: `delete ${name}`, table: name, rows, sql };
}

function asOneStatement(writes: Write[], onlyAtHash: string | undefined): QueryConfig {
  const label = writes.map((write) => write.label).join();
  let statement = statements.get(label);
  if (!statement) {
    // Every write reads from `locked`, so none can begin before it.
    const parts = writes.map(({ table, sql }, index) => {
      const source = `(SELECT given.* FROM locked, json_populate_recordset(NULL::${table}, $${index + 2}) given) source`;
      return `, w${index} AS (${sql(source)})`;
    });
    const text = `WITH locked AS MATERIALIZED (SELECT internal.lock_log_at($1))${parts.join('')} SELECT FROM locked`;
    statement = { name: `write ${statements.size}`, text };
    statements.set(label, statement);
  }
  return { values: [onlyAtHash, ...writes.map((write) => JSON.stringify(write.rows))], ...statement };
}

/** The yearly rows for the players and years that the SQL in `playerYears` gives. */
export function yearlyRows(yearly: YearlyTable, playerYears: string): string {
  return `SELECT wanted.player_id, wanted.year, figures.*
          FROM (SELECT player_id, year, make_date(year, 1, 1) AS first_day, make_date(year, 12, 31) AS last_day
                FROM ${playerYears}) wanted, LATERAL (${yearly.figures}) figures`;
}

export function refreshYears(yearly: YearlyTable, years: readonly PlayerYear[]): QueryConfig[] {
  const stale = 'unnest($1::uuid[], $2::int[]) stale (player_id, year)';
  const values = [years.map((each) => each.player_id), years.map((each) => each.year)];
  return [
    {
      name: `clear ${yearly.name}`,
      text: `DELETE FROM ${yearly.name} WHERE (player_id, year) IN (SELECT * FROM ${stale})`,
      values,
    },
    { name: `fill ${yearly.name}`, text: `INSERT INTO ${yearly.name} ${yearlyRows(yearly, stale)}`, values },
  ];
}
