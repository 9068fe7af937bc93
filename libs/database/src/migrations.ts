import { hash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '@scorebook/settings';
import type { Pool } from 'pg';
import { type Queryable, inTransaction } from './connection';
import { disconnectSqlReader } from './sql-reader';

const PRISMA_MIGRATE_LOCK = 72707369;

const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS public._prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

interface Applied {
  name: string;
  checksum: string;
}

/**
 * Applies what is missing, all or nothing, and records it as `prisma migrate deploy` would.
 * Prisma's own engine is a download, which a club's machine may not be able to make.
 */
export async function migrate(pool: Pool): Promise<void> {
  await inTransaction(pool, 'READ COMMITTED', async (connection) => {
    // Any role may be able to take an advisory lock, so it serves only until there is a table to lock.
    if (!(await isMigrated(connection)))
      await connection.query(`SELECT pg_advisory_xact_lock(${PRISMA_MIGRATE_LOCK}); ${CREATE_HISTORY}`);
    await connection.query('LOCK public._prisma_migrations IN EXCLUSIVE MODE');
    const { rows: applied } = await connection.query<Applied>(
      'SELECT migration_name AS name, checksum FROM public._prisma_migrations WHERE finished_at IS NOT NULL',
    );
    const missing = missingFrom(applied);
    if (applied.length > 0 && missing.size > 0) await disconnectSqlReader(connection);
    for (const [name, sql] of missing) {
      await connection.query(sql);
      await connection.query(
        `INSERT INTO public._prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, clock_timestamp(), 1)`,
        [randomUUID(), hash('sha256', sql), name],
      );
    }
  });
}

/** Whether any version of Scorebook has made its tables here. */
export async function isMigrated(sql: Queryable): Promise<boolean> {
  const { rowCount } = await sql.query(
    "SELECT WHERE to_regclass('log.events') IS NOT NULL AND to_regclass('public._prisma_migrations') IS NOT NULL",
  );
  return rowCount === 1;
}

function missingFrom(applied: Applied[]): Map<string, string> {
  const known = readMigrations();
  for (const { name, checksum } of applied) {
    const sql = known.get(name);
    if (sql === undefined) {
      throw new SetupError(
        `The database holds migration ${name}, which is newer than this Scorebook. Upgrade Scorebook.`,
      );
    }
    if (hash('sha256', sql) !== checksum) {
      throw new SetupError(
        `Migration ${name} is not the one that this database was made with. Install Scorebook again.`,
      );
    }
    known.delete(name);
  }
  return known;
}

function readMigrations(): Map<string, string> {
  const folder = migrationsAbove(__dirname);
  const names = fs.readdirSync(folder).filter((name) => /^\d+_/.test(name));
  return new Map(
    names.sort().map((name) => [name, fs.readFileSync(path.join(folder, name, 'migration.sql'), 'utf8')]),
  );
}

function migrationsAbove(folder: string): string {
  const candidate = path.join(folder, 'prisma/migrations');
  const parent = path.dirname(folder);
  return fs.existsSync(candidate) || parent === folder ? candidate : migrationsAbove(parent);
}
