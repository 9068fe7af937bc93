import { Client } from 'pg';
import type { Scorebook } from './scorebook';
import { until } from './until';

/** Locks a table, so that the program stops at a known place until the test lets it go on. */
export async function holdLock(book: Scorebook, table = 'internal.writer_lock', mode = 'ACCESS EXCLUSIVE') {
  const client = new Client(book.databaseUrl).on('error', () => undefined);
  await client.connect();
  await client.query(`BEGIN; LOCK ${table} IN ${mode} MODE`);
  const waiters = `SELECT FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))`;
  return {
    awaited: () => until(async () => (await client.query(waiters)).rowCount),
    release: () => client.end(),
  };
}
