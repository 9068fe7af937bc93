import { type Column, arraysOf, selectFromArrays } from '@scorebook/database';
import type { QueryConfig } from 'pg';
import type { Table } from './projection';
import type { TableChanges } from './table-changes';

/** Fewer are sent as JSON: a parameter for each column would cost a stroke more than it saves. */
const FEWEST_IN_ARRAYS = 200;

export interface Write {
  /** Names the SQL, which is built once for each combination of writes. */
  label: string;
  sql: (source: string) => string;
  table: string;
  columns: readonly Column[];
  rows: readonly object[];
}

/** Set-based statements, each of which makes many writes. */
export class Statements {
  private readonly prepared = new Map<string, { name: string; text: string }>();

  constructor(private readonly columns: ReadonlyMap<string, Column[]>) {}

  /** Each of the table's, or only these. */
  columnsOf(table: string, only?: readonly string[]): Column[] {
    const columns = this.columns.get(table);
    if (!columns) throw new Error(`The database has no table ${table}.`);
    return only ? columns.filter(({ name }) => only.includes(name)) : columns;
  }

  /** For new rows of primary tables, and for changes to streams' rows. */
  writesOf(changes: TableChanges, inserted: ReadonlyMap<string, readonly object[]>): Write[] {
    const writes: Write[] = [];
    for (const [name, rows] of inserted)
      if (rows.length > 0) writes.push(insertion(name, this.columnsOf(name), rows));
    for (const [{ name }, rows] of changes.added) writes.push(insertion(name, this.columnsOf(name), rows));
    for (const [table, rows] of changes.written) writes.push(upsert(table, this.columnsOf(table.name), rows));
    for (const [table, rows] of changes.removed)
      writes.push(removal(table, this.columnsOf(table.name, table.key), rows));
    return writes;
  }

  /** With `onlyAtHash`, it first takes the writer's lock, and fails unless the log still ends at that hash. */
  of(writes: readonly Write[], onlyAtHash?: string): QueryConfig {
    const areMany = writes.some(({ rows }) => rows.length >= FEWEST_IN_ARRAYS);
    return this.statement(writes, areMany, onlyAtHash);
  }

  inArrays(writes: readonly Write[]): QueryConfig {
    return this.statement(writes, true);
  }

  private statement(writes: readonly Write[], inArrays: boolean, onlyAtHash?: string): QueryConfig {
    const label = [inArrays, ...writes.map((write) => write.label)].join();
    let statement = this.prepared.get(label);
    if (!statement)
      this.prepared.set(
        label,
        (statement = { name: `write ${this.prepared.size}`, text: textOf(writes, inArrays) }),
      );
    const values: unknown[] = [onlyAtHash];
    for (const { columns, rows } of writes)
      values.push(...(inArrays ? arraysOf(columns, rows) : [JSON.stringify(rows)]));
    return { values, ...statement };
  }
}

/** Every write waits for `locked`. The first is the statement's own, so that no row comes back. */
function textOf(writes: readonly Write[], inArrays: boolean): string {
  let used = 1;
  const [main = 'SELECT FROM locked', ...others] = writes.map(({ table, columns, sql }) => {
    const rows = inArrays
      ? selectFromArrays(columns, used + 1)
      : `SELECT "${namesOf(columns).join('","')}" FROM json_populate_recordset(NULL::${table}, $${used + 1})`;
    used += inArrays ? columns.length : 1;
    return sql(`${rows} WHERE EXISTS (TABLE locked)`);
  });
  const parts = others.map((write, index) => `, w${index} AS (${write})`);
  return `WITH locked AS MATERIALIZED (SELECT internal.lock_log_at($1))${parts.join('')} ${main}`;
}

export function onConflictUpdate({ key }: Table, columns: readonly string[]): string {
  const assignments = columns.map((column) => `"${column}" = excluded."${column}"`);
  return `ON CONFLICT (${key.join()}) DO ${columns.length > 0 ? `UPDATE SET ${assignments.join()}` : 'NOTHING'}`;
}

export function insertion(table: string, columns: readonly Column[], rows: readonly object[]): Write {
  return {
    label: `insert ${table}`,
    table,
    columns,
    rows,
    sql: (source) => `INSERT INTO ${table} ${source}`,
  };
}

function upsert(table: Table, columns: readonly Column[], rows: readonly object[]): Write {
  const sql = (source: string) =>
    `INSERT INTO ${table.name} ${source} ${onConflictUpdate(table, namesOf(columns))}`;
  return { label: `upsert ${table.name}`, table: table.name, columns, rows, sql };
}

function removal({ name }: Table, key: readonly Column[], rows: readonly object[]): Write {
  const sql = (source: string) => `DELETE FROM ${name} WHERE (${namesOf(key).join()}) IN (${source})`;
  return { label: `delete ${name}`, table: name, columns: key, rows, sql };
}

const namesOf = (columns: readonly Column[]): string[] => columns.map(({ name }) => name);
