import { SetupError } from '@scorebook/settings';
import type { Pool } from 'pg';
import { OLDEST_MAJOR } from './cluster/programs';
import { type Queryable, withConnection } from './connection';

/** Refuses a server, given in DATABASE_URL, on which Scorebook would go wrong later. */
export async function checkServer(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ major: number; encoding: string }>(
    "SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding",
  );
  for (const { major, encoding } of rows) {
    if (major < OLDEST_MAJOR)
      throw new SetupError(`Scorebook needs PostgreSQL ${OLDEST_MAJOR} or newer; this is ${major}.`);
    if (encoding !== 'UTF8')
      throw new SetupError(`The database's encoding is ${encoding}. Create it with ENCODING 'UTF8'.`);
  }
  if (!(await keepsSessions(pool))) {
    throw new SetupError(
      "DATABASE_URL leads to a pooler that shares sessions between clients, which breaks Scorebook's locks and settings. " +
        'Connect to PostgreSQL directly, or use session mode (pool_mode = session in PgBouncer).',
    );
  }
}

/** A pooler in transaction mode either lends one session to both connections, or takes its sessions in turn. */
function keepsSessions(pool: Pool): Promise<boolean> {
  const sessionOf = async (sql: Queryable) =>
    (await sql.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
  return withConnection(pool, (one) =>
    withConnection(pool, async (other) => {
      const session = await sessionOf(one);
      return session === (await sessionOf(one)) && session !== (await sessionOf(other));
    }),
  );
}
