import { createHash } from 'node:crypto';
import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Checkpoint } from '../log/chain';
import { readHead } from '../log/reading';
import type { Registry } from '../registry';
import { FORMAT_VERSION, type Opening, headingOf, sectionsIn } from './backup-format';
import { BackupWriter, type Write } from './backup-writer';
import { findFaultInPrimaryData } from './chain-check';
import { pagesOf } from './overlap';
import type { Progress } from './progress';

/** Writes the backup piece by piece, and gives the head that it holds. `snapshot` must be in a transaction. */
export async function backUp(
  snapshot: Queryable,
  registry: Registry,
  progress: Progress,
  write: Write,
  daily?: Opening['daily'],
): Promise<Checkpoint> {
  const fault = await findFaultInPrimaryData(snapshot, registry, progress);
  if (fault) {
    const advice = 'No backup was made, since it could not be restored. Keep the evidence with pg_dump.';
    throw Refusal.impossible('not-verified', `${fault} ${advice}`);
  }
  const checkpoint = await readHead(snapshot);
  const writer = new BackupWriter(write);

  const createdAt = new Date().toISOString();
  const opening: Opening = {
    scorebook: 'backup',
    formatVersion: FORMAT_VERSION,
    createdAt,
    checkpoint,
    daily,
  };
  await writer.lines([JSON.stringify(opening)]);
  for (const { section, table, order } of sectionsIn(registry)) {
    await writer.lines([headingOf(section)]);
    let done = 0;
    // PostgreSQL writes the JSON, and so keeps the exact text of an event's data, which is hashed.
    const query = `SELECT row_to_json(t)::text AS line FROM ${table} t ORDER BY ${order}`;
    for await (const rows of pagesOf<{ line: string }>(snapshot, query)) {
      await writer.lines(rows.map((row) => row.line));
      if (section === 'events') progress('Writing', (done += rows.length), checkpoint.position);
    }
  }
  await writer.close();
  return checkpoint;
}

/** Differs whenever there is something new to back up. */
export async function fingerprintOf(sql: Queryable, registry: Registry): Promise<string> {
  const digest = createHash('sha256').update((await readHead(sql)).hash);
  for (const { table, order } of sectionsIn(registry).filter((each) => each.changesWithoutEvents))
    digest.update(JSON.stringify((await sql.query(`SELECT * FROM ${table} ORDER BY ${order}`)).rows));
  return digest.digest('hex');
}
