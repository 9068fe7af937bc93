import { type Connection, type Database, type Queryable, withConnection } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { type CustomTypesConfig, DatabaseError, type FieldDef, types } from 'pg';
import Cursor from 'pg-cursor';

const ROWS_AT_A_TIME = 1_000;
const {
  BOOL,
  INT2,
  INT4,
  INT8,
  OID,
  FLOAT4,
  FLOAT8,
  NUMERIC,
  JSON: JSON_TEXT,
  JSONB,
  TIMESTAMPTZ,
} = types.builtins;
const NUMBERS = new Set<number>([INT2, INT4, INT8, OID, FLOAT4, FLOAT8, NUMERIC]);
/** With the arrays of booleans, integers, text, floats and ids. */
const STRUCTURED = new Set<number>([BOOL, JSON_TEXT, JSONB, 1000, 1005, 1007, 1009, 1022, 2951]);

export interface Rows {
  columns: string[];
  rows: unknown[][];
}

type Take = (rows: Rows) => Promise<void>;

/** pg hands the output of COPY to a method that pg-cursor lacks, and would crash. */
class RowCursor extends Cursor<unknown[]> {
  wasCopy = false;

  handleCopyData(): void {
    this.wasCopy = true;
  }
}

/**
 * Runs one statement and hands over its rows as they come, at least once. A cursor uses the extended protocol,
 * where `select 1; commit; insert …` is an error.
 */
export async function runReadOnly(database: Database, statement: string, take: Take): Promise<void> {
  try {
    await database.withPlainPool((pool) =>
      withConnection(pool, (connection) => readRows(connection, statement, take, database.pool)),
    );
  } catch (error) {
    // A refused write has the same code as a database that has become read-only, and is no outage here.
    if (!(error instanceof DatabaseError) || error.severity === 'FATAL') throw error;
    throw Refusal.impossible(
      'invalid-sql',
      `PostgreSQL refused the query: ${error.message}. ${error.hint ?? ''}`.trim(),
    );
  }
}

async function readRows(
  connection: Connection,
  statement: string,
  take: Take,
  pool: Queryable,
): Promise<void> {
  const { rows } = await connection.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  await connection.query('BEGIN READ ONLY; SET LOCAL search_path = reporting, public');
  const cursor = connection.query(new RowCursor(statement, [], { rowMode: 'array', types: asJson }));
  try {
    for (let more = true; more;) {
      const read = await nextRows(cursor);
      if (cursor.wasCopy)
        throw Refusal.impossible('invalid-sql', 'COPY is not supported. Give the query with --format csv.');
      await refuseIfKeyWasRead(rows[0]?.pid, pool);
      more = read.rows.length === ROWS_AT_A_TIME;
      await take(read);
    }
  } finally {
    await cursor.close();
  }
  await connection.query('ROLLBACK');
}

/** The owner's rights cannot be narrowed, but whatever reads a table holds a lock on it, even through a view or a function. */
async function refuseIfKeyWasRead(pid: number | undefined, pool: Queryable): Promise<void> {
  const text = "SELECT FROM pg_locks WHERE pid = $1 AND relation = 'internal.signing_key'::regclass";
  if ((await pool.query(text, [pid])).rowCount)
    throw Refusal.forbidden('The signing key cannot be read with scorebook sql.');
}

function nextRows(cursor: Cursor<unknown[]>): Promise<Rows> {
  return new Promise((resolve, reject) => {
    cursor.read(ROWS_AT_A_TIME, (error, rows, result?: { fields: FieldDef[] }) => {
      if (error) reject(error);
      else resolve({ columns: distinct(result?.fields.map((field) => field.name) ?? []), rows });
    });
  });
}

/** A join can give two columns one name, and an object would keep only the last. */
function distinct(names: string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let free = name;
    for (let count = 2; taken.has(free); count++) free = `${name}_${count}`;
    taken.add(free);
  }
  return [...taken];
}

/** Whatever JSON has no type for stays as PostgreSQL writes it. */
const asJson: CustomTypesConfig = {
  getTypeParser(oid): unknown {
    if (NUMBERS.has(oid)) return numberIfExact;
    if (oid === TIMESTAMPTZ) return (text: string) => text.replace(/ (.*)\+00$/, 'T$1Z');
    return STRUCTURED.has(oid) ? types.getTypeParser(oid) : String;
  },
};

function numberIfExact(text: string): number | string {
  return Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER ? Number(text) : text;
}
