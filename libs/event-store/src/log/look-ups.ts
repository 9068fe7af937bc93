import type { Queryable } from '@scorebook/database';
import { addTo } from '../projections/add-to';
import type { Row } from '../projections/table';

/** In place of a column: every row has the value `''`. */
export const WHOLE_TABLE = "''";

/** A table beside the log, which a decision may trust, and the columns that it is looked up by. */
export interface SideTable<R extends Row = Row> {
  name: string;
  by: readonly string[];
  /** Of those, one in which a new row's value is always new. */
  fresh?: string;
  /** Never set: it gives the rows their type. */
  row?: R;
}

export const valueIn = (row: Row, column: string): string => (row[column] as string | undefined) ?? '';

export async function readRowsWith(
  sql: Queryable,
  table: string,
  column: string,
  values: readonly string[],
): Promise<Map<string, Row[]>> {
  const { rows } = await sql.query<Row>({
    name: `${table} by ${column}`,
    // One look for each value: a plan for the whole list, made while the table is short, would read all of it.
    text: `SELECT found.* FROM unnest($1::${column.endsWith('_id') ? 'uuid' : 'text'}[]) wanted,
             LATERAL (SELECT * FROM ${table} WHERE ${column} = wanted OFFSET 0) found`,
    values: [[...new Set(values)]],
  });
  const found = new Map<string, Row[]>();
  for (const row of rows) addTo(found, valueIn(row, column), row);
  return found;
}
