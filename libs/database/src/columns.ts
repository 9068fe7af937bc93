import type { Queryable } from './connection';

export interface Column {
  name: string;
  type: string;
  isNullable: boolean;
  /** Set by a writer whose rows have this column's JSON as text already. */
  isJsonText?: boolean;
}

/** Each table's, in order, by its name with its schema. */
export async function readColumns(sql: Queryable): Promise<Map<string, Column[]>> {
  const { rows } = await sql.query<{ table: string; columns: Column[] }>(`
    SELECT nspname || '.' || relname AS table, json_agg(json_build_object(
      'name', attname, 'type', format_type(atttypid, NULL), 'isNullable', NOT attnotnull) ORDER BY attnum) AS columns
    FROM pg_namespace n JOIN pg_class c ON relnamespace = n.oid JOIN pg_attribute ON attrelid = c.oid
    WHERE relkind = 'r' AND nspname !~ '^(pg_|information_schema)' AND attnum > 0 AND NOT attisdropped GROUP BY 1`);
  return new Map(rows.map(({ table, columns }) => [table, columns]));
}

// Many rows travel as one array for each column, which PostgreSQL reads in half the time of JSON objects.

/** A query that gives the rows back, from the parameters of `arraysOf` that begin at `$first`. */
export function selectFromArrays(columns: readonly Column[], first: number): string {
  const values = columns.map(({ name, type, isNullable }, index) => {
    const array = `$${first + index}`;
    if (!type.startsWith('json'))
      return `unnest(${array}::${type.endsWith('[]') ? 'text' : type}[])::${type} AS "${name}"`;
    const value = `json_array_elements(${array})`;
    return `${isNullable ? `nullif(${value}::text, 'null')` : value}::${type} AS "${name}"`;
  });
  return `SELECT ${values.join()}`;
}

export function arraysOf(columns: readonly Column[], rows: readonly object[]): unknown[] {
  return columns.map(({ name, type, isJsonText }) => {
    const valueIn = (row: object): unknown => row[name as keyof object];
    // No array is as good as one of nulls, since the other columns say how many rows there are.
    if (rows.every((row) => valueIn(row) === null)) return null;
    const values = rows.map(valueIn);
    if (isJsonText) return `[${values.join()}]`;
    if (type === 'uuid' && !values.includes(null)) return `{${values.join()}}`;
    if (type.startsWith('json')) return JSON.stringify(values);
    return asArray(
      type.endsWith('[]') ? values.map((list) => list && literalOf(list as unknown[], type)) : values,
    );
  });
}

/** Without an escape, JSON spells an array as PostgreSQL does, and several times as fast as pg. */
function asArray(values: unknown[]): unknown {
  const json = JSON.stringify(values);
  return json.includes('\\') ? values : `{${json.slice(1, -1)}}`;
}

const quoted = (text: unknown) => `"${String(text).replace(/["\\]/g, '\\$&')}"`;

const literalOf = (list: unknown[], type: string) =>
  `{${(type === 'text[]' ? list.map(quoted) : list).join()}}`;
