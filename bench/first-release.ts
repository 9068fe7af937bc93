import { hash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Postgres } from './postgres';
import { DIST } from './processes';

const MIGRATIONS = ['0001_record_book', '0002_reporting'];
const SCHEMAS = ['log', 'internal', 'projection', 'reporting'];

/** Each of the first release's tables that is still kept gets the columns that it had, from today's or else as 0. */
const COPY_ROWS = `DO $$ DECLARE t record; BEGIN
  ALTER TABLE today_projection.snooker_sides ADD position bigint DEFAULT 0;
  FOR t IN SELECT table_schema || '.' || table_name AS name, string_agg(quote_ident(column_name), ',') AS columns
           FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
           WHERE table_schema IN ('log', 'internal', 'projection') AND table_type = 'BASE TABLE'
             AND to_regclass(format('today_%s.%s', table_schema, table_name)) IS NOT NULL GROUP BY 1
  LOOP
    EXECUTE format('INSERT INTO %1$s (%2$s) SELECT %2$s FROM today_%1$s ON CONFLICT DO NOTHING', t.name, t.columns);
  END LOOP;
END $$`;

/** A copy of a database, as the first release would have stored it. */
export async function asFirstRelease(postgres: Postgres, database: string): Promise<string> {
  const copy = await postgres.createDatabase(database);
  const run = (statement: string) => postgres.query(statement, copy);
  for (const schema of SCHEMAS) await run(`ALTER SCHEMA ${schema} RENAME TO today_${schema}`);
  await run('TRUNCATE _prisma_migrations');
  for (const name of MIGRATIONS) {
    const sql = fs.readFileSync(path.join(DIST, '../prisma/migrations', name, 'migration.sql'), 'utf8');
    await run(sql);
    await run(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
               VALUES ('${randomUUID()}', '${hash('sha256', sql)}', '${name}', now())`);
  }
  await run(COPY_ROWS);
  for (const schema of SCHEMAS) await run(`DROP SCHEMA today_${schema} CASCADE`);
  await postgres.settle(copy);
  return copy;
}
