import type { Database } from '@scorebook/database';
import { readHead } from '../log/reading';
import type { Table } from '../projections/projection';
import type { Registry } from '../registry';
import type { Progress } from './progress';
import { rebuild } from './rebuild';

/** Refills the tables that another version of their projection filled. Cut short, it is simply done again. */
export async function upgradeTables(
  database: Database,
  registry: Registry,
  progress: Progress,
): Promise<void> {
  const { pool } = database;
  const { rows } = await pool.query<Omit<Table, 'key'>>(
    'SELECT name, version FROM internal.projection_versions',
  );
  const filledBy = new Map(rows.map(({ name, version }) => [name, version]));
  const stale = [...registry.tables, ...registry.derived.flatMap(({ tables }) => tables)].filter(
    ({ name, version }) => filledBy.get(name) !== version,
  );
  if (stale.length === 0) return;

  if ((await readHead(pool)).position > 0) {
    const ofStreams = stale.filter((table) => registry.tables.has(table));
    await rebuild(
      database,
      registry,
      (_stage, ...count) => progress('Upgrading tables', ...count),
      ofStreams,
    );
  }
  await pool.query(
    `INSERT INTO internal.projection_versions SELECT * FROM json_populate_recordset(NULL::internal.projection_versions, $1)
     ORDER BY name ON CONFLICT (name) DO UPDATE SET version = excluded.version`,
    [JSON.stringify(stale)],
  );
}
