import { randomBytes } from 'node:crypto';
import { type Database, type SqlReaderModel, inTransaction } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { DatabaseError, escapeIdentifier } from 'pg';

const NOT_PERMITTED = '42501';

/** A connection string for a role that can read `reporting` and nothing else. It is the same every time. */
export async function readerUrl(
  database: Database,
  { newPassword = false, address }: { newPassword?: boolean; address?: string } = {},
): Promise<string> {
  const { role, password } = await readerOf(database, newPassword);
  const { pool } = database;
  const { rows } = await pool.query<{ name: string; known: boolean }>(
    'SELECT current_database() AS name, to_regrole($1) IS NOT NULL AS known',
    [role],
  );
  const { name = '', known } = rows[0] ?? {};
  if (!known || newPassword) {
    const creation = `${known ? 'ALTER' : 'CREATE'} ROLE ${role} LOGIN PASSWORD '${password}' CONNECTION LIMIT 20;
ALTER ROLE ${role} SET default_transaction_read_only = on;
ALTER ROLE ${role} SET search_path = reporting;
GRANT CONNECT ON DATABASE ${escapeIdentifier(name)} TO ${role};`;
    await pool.query(creation).catch((error: unknown) => {
      if (!(error instanceof DatabaseError && error.code === NOT_PERMITTED)) throw error;
      throw Refusal.forbidden(
        `This database user may not manage roles. Have an administrator run the SQL below, then run scorebook sql --url again.\n\n${creation}`,
      );
    });
  }
  await pool.query(`GRANT USAGE ON SCHEMA reporting TO ${role};
    GRANT SELECT ON ALL TABLES IN SCHEMA reporting TO ${role};
    ALTER DEFAULT PRIVILEGES IN SCHEMA reporting GRANT SELECT ON TABLES TO ${role}`);
  return `postgresql://${role}:${password}@${placeOf(database.url, name, address)}`;
}

function readerOf({ pool }: Database, newPassword: boolean): Promise<SqlReaderModel> {
  return inTransaction(pool, 'READ COMMITTED', async (sql) => {
    await sql.query('LOCK internal.sql_reader IN EXCLUSIVE MODE');
    const [stored] = (await sql.query<SqlReaderModel>('DELETE FROM internal.sql_reader RETURNING *')).rows;
    const reader = {
      role: stored?.role ?? `scorebook_reader_${randomBytes(4).toString('hex')}`,
      password: stored && !newPassword ? stored.password : randomBytes(24).toString('hex'),
    };
    await sql.query('INSERT INTO internal.sql_reader VALUES ($1, $2)', [reader.role, reader.password]);
    return reader;
  });
}

/** Of the owner's options only those that say where to connect are kept, since others can hold a secret. */
function placeOf(ownersUrl: string, databaseName: string, address: string | undefined): string {
  const [, host = '', query = ''] = /^[^/]*\/\/(?:[^/?]*@)?([^/?]*)[^?]*\??(.*)$/.exec(ownersUrl) ?? [];
  const wanted = address ? /^sslmode=/ : /^(host|port|sslmode|sslrootcert)=/;
  // Only pg knows no-verify.
  const kept = query
    .replace('sslmode=no-verify', 'sslmode=require')
    .split('&')
    .filter((option) => wanted.test(option));
  return `${address ?? host}/${encodeURIComponent(databaseName)}${kept.length > 0 ? `?${kept.join('&')}` : ''}`;
}
