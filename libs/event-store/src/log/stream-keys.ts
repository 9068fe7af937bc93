import type { Queryable } from '@scorebook/database';
import type { Table } from '../projections/table';
import type { SideTable } from './look-ups';

export type KeyRow = Record<'stream_id' | 'key', string>;

/**
 * The one index by which a decision finds streams. It is kept, verified and rebuilt as any stream's rows are, so
 * raise its version when an aggregate gives other keys.
 */
export const STREAM_KEYS: Table & SideTable<KeyRow> = {
  name: 'internal.stream_keys',
  key: ['stream_id', 'key'],
  version: 1,
  by: ['key'],
};

/** The streams with a key from `first` to the last that begins with `last`. */
export async function readIdsBetween(sql: Queryable, first: string, last: string): Promise<string[]> {
  const text = `SELECT DISTINCT stream_id FROM ${STREAM_KEYS.name} WHERE key >= $1 AND key < $2 || chr(1114111) ORDER BY 1`;
  return (await sql.query<KeyRow>(text, [first, last])).rows.map((row) => row.stream_id);
}
