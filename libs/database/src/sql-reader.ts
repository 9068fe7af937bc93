import type { Pool } from 'pg';
import { type Queryable, inTransaction } from './connection';

/** What PostgreSQL grants to every role, and would let the SQL reader fill the disk or take a lock. */
const OPEN_TO_ALL = `
  SELECT format('REVOKE EXECUTE ON FUNCTION %s FROM PUBLIC; GRANT EXECUTE ON FUNCTION %1$s TO %I;',
                string_agg(oid::regprocedure::text, ', '), current_user) AS revocation,
         pg_has_role(proowner, 'USAGE') AS ours
  FROM pg_proc
  WHERE pronamespace = 'pg_catalog'::regnamespace AND has_function_privilege('public', oid, 'EXECUTE')
    AND proname ~ '^(lo_(creat|create|from_bytea)|pg_(try_)?advisory(_xact)?_lock(_shared)?|pg_logical_emit_message)$'
  GROUP BY proowner
  UNION ALL
  SELECT format('REVOKE TEMPORARY ON DATABASE %I FROM PUBLIC; GRANT TEMPORARY ON DATABASE %1$I TO %I;', datname, current_user),
         pg_has_role(datdba, 'USAGE')
  FROM pg_database WHERE datname = current_database() AND has_database_privilege('public', oid, 'TEMPORARY')`;

/** If there is an SQL reader, takes those rights away. Gives the statements that only a superuser can run. */
export async function confineSqlReader(pool: Pool): Promise<string[]> {
  const { rows: rights } = await pool.query<{ revocation: string; ours: boolean }>(
    `SELECT * FROM (${OPEN_TO_ALL}) rights WHERE EXISTS (SELECT FROM internal.sql_reader)`,
  );
  if (rights.some(({ ours }) => ours)) {
    await inTransaction(pool, 'READ COMMITTED', async (sql) => {
      // Of two changes to a right at once, PostgreSQL fails one.
      await sql.query('LOCK internal.sql_reader IN EXCLUSIVE MODE');
      for (const { revocation, ours } of rights) if (ours) await sql.query(revocation);
    });
  }
  return rights.filter(({ ours }) => !ours).map(({ revocation }) => revocation);
}

/** A transaction that the reader has left open on a view would hold up a migration for good. */
export async function disconnectSqlReader(sql: Queryable): Promise<void> {
  await sql.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename IN (SELECT role FROM internal.sql_reader)
      AND (pg_has_role('pg_signal_backend', 'USAGE') OR pg_has_role(usesysid, 'USAGE'))`);
}
