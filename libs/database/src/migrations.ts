import { hash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '@scorebook/settings';
import type { Pool } from 'pg';
import { inTransaction } from './connection';

const PRISMA_MIGRATE_LOCK = 72707369;

const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS public._prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/**
 * Applies what is missing, all or nothing, and records it as `prisma migrate deploy` would.
 * Prisma's own engine is a download, which a club's machine may not be able to make.
 */
export async function migrate(pool: Pool): Promise<void> {
  const known = readMigrations();
  await inTransaction(pool, 'READ COMMITTED', async (connection) => {
    await connection.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_MIGRATE_LOCK]);
    await connection.query(CREATE_HISTORY);
    const { rows: applied } = await connection.query<{ name: string; checksum: string }>(
      'SELECT migration_name AS name, checksum FROM public._prisma_migrations WHERE finished_at IS NOT NULL',
    );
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
    for (const [name, sql] of known) {
      await connection.query(sql);
      await connection.query(
        `INSERT INTO public._prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, clock_timestamp(), 1)`,
        [randomUUID(), hash('sha256', sql), name],
      );
    }
  });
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
