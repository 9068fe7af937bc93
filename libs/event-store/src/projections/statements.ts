import type { QueryConfig } from 'pg';
import type { Row, Table } from './projection';
import { TableChanges } from './table-changes';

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
  const writes: Write[] = [];
  for (const [table, rows] of inserted) if (rows.length > 0) writes.push(insertion(table, rows));
  for (const [{ name }, rows] of changes.added) writes.push(insertion(name, rows));
  for (const [table, rows] of changes.written) writes.push(upsert(table, rows));
  for (const [table, rows] of changes.removed) writes.push(removal(table, rows));
  return asOneStatement(writes, onlyAtHash);
}

/** One statement for new rows, by the names of their tables. */
export const insertAll = (rows: ReadonlyMap<string, readonly object[]>): QueryConfig =>
  statementFor(new TableChanges(), rows);

export function onConflictUpdate({ key }: Table, columns: readonly string[]): string {
  const assignments = columns.map((column) => `"${column}" = excluded."${column}"`);
  return `ON CONFLICT (${key.join()}) DO ${columns.length > 0 ? `UPDATE SET ${assignments.join()}` : 'NOTHING'}`;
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
    `INSERT INTO ${name} SELECT * FROM ${source} ${onConflictUpdate(table, Object.keys(rows[0] ?? {}))}`;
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
    // Every write waits for `locked`. The first is the statement's own, so that no row comes back.
    const [main = 'SELECT FROM locked', ...others] = writes.map(({ table, sql }, index) =>
      sql(
        `(SELECT * FROM json_populate_recordset(NULL::${table}, $${index + 2}) WHERE EXISTS (TABLE locked)) source`,
      ),
    );
    const parts = others.map((write, index) => `, w${index} AS (${write})`);
    const text = `WITH locked AS MATERIALIZED (SELECT internal.lock_log_at($1))${parts.join('')} ${main}`;
    statement = { name: `write ${statements.size}`, text };
    statements.set(label, statement);
  }
  return { values: [onlyAtHash, ...writes.map((write) => JSON.stringify(write.rows))], ...statement };
}
