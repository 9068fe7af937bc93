import type { QueryConfig } from 'pg';
import type { Row, Table } from './projection';
import type { TableChanges } from './table-changes';

interface Write {
  /** Names the SQL, which is built once for each combination of writes. */
  label: string;
  sql: (source: string) => string;
  table: string;
  rows: readonly object[];
}

const statements = new Map<string, { name: string; text: string }>();

/**
 * One set-based statement for new rows of primary tables and for changes to streams' rows.
 * With `onlyAtHash`, it first takes the writer's lock, and fails unless the log still ends at that hash.
 */
export function statementFor(
  changes: TableChanges,
  inserted: ReadonlyMap<string, readonly object[]>,
  onlyAtHash?: string,
): QueryConfig {
  const writes = [
    ...[...inserted].filter(([, rows]) => rows.length > 0).map(([table, rows]) => insertion(table, rows)),
    ...[...changes.added].map(([{ name }, rows]) => insertion(name, rows)),
    ...[...changes.written].map(([table, rows]) => upsert(table, rows)),
    ...[...changes.removed].map(([table, rows]) => removal(table, rows)),
  ];
  return asOneStatement(writes, onlyAtHash);
}

export function onConflictUpdate({ key }: Table, rows: readonly Row[]): string {
  const assignments = Object.keys(rows[0] ?? {}).map((column) => `"${column}" = excluded."${column}"`);
  return `ON CONFLICT (${key.join()}) DO ${rows.length > 0 ? `UPDATE SET ${assignments.join()}` : 'NOTHING'}`;
}

function insertion(table: string, rows: readonly object[]): Write {
  return {
    label: `insert ${table}`,
    table,
    rows,
    sql: (source) => `INSERT INTO ${table} SELECT * FROM ${source}`,
  };
}

function upsert(table: Table, rows: readonly Row[]): Write {
  const { name } = table;
  const sql = (source: string) =>
    `INSERT INTO ${name} SELECT * FROM ${source} ${onConflictUpdate(table, rows)}`;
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
