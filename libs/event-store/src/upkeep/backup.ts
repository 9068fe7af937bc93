import { createHash } from 'node:crypto';
import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Checkpoint } from '../log/chain';
import { readHead } from '../log/reading';
import type { Registry } from '../registry';
import { EVENTS, FORMAT_VERSION, type Opening, headingOf, sectionsIn } from './backup-format';
import { BackupWriter, type Write } from './backup-writer';
import { type RawEntry, findFaultInPrimaryData } from './chain-check';
import { pagesOf } from './overlap';
import type { Progress } from './progress';

/**
 * Writes the backup piece by piece, and gives the head that it holds. If it throws, what it wrote is to be dropped.
 * `snapshot` must be in a transaction.
 */
export async function backUp(
  snapshot: Queryable,
  registry: Registry,
  progress: Progress,
  write: Write,
  daily?: Opening['daily'],
): Promise<Checkpoint> {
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
  await writer.lines([JSON.stringify(opening), headingOf(EVENTS.section)]);
  await checkRestorable(snapshot, registry, progress, (entries) => writer.lines(entries.map(lineOf)));
  for (const { section, table, order } of sectionsIn(registry).filter((each) => each !== EVENTS)) {
    await writer.lines([headingOf(section)]);
    const query = `SELECT row_to_json(t)::text AS line FROM ${table} t ORDER BY ${order}`;
    for await (const rows of pagesOf<{ line: string }>(snapshot, query))
      await writer.lines(rows.map((row) => row.line));
  }
  await writer.close();
  return checkpoint;
}

export async function checkRestorable(...what: Parameters<typeof findFaultInPrimaryData>): Promise<void> {
  const fault = await findFaultInPrimaryData(...what);
  const advice = 'No backup was made, since it could not be restored. Keep the evidence with pg_dump.';
  if (fault) throw Refusal.impossible('not-verified', `${fault} ${advice}`);
}

function lineOf(entry: RawEntry): string {
  const { position, stream_id, version, schema_version, json, occurred_at, recorded_at, hash } = entry;
  const [type, recorded_by] = [JSON.stringify(entry.type), JSON.stringify(entry.recorded_by)];
  return `{"position":${position},"stream_id":"${stream_id}","version":${version},"type":${type},"schema_version":${schema_version},"data":${json},"occurred_at":"${occurred_at}","recorded_at":"${recorded_at}","recorded_by":${recorded_by},"hash":"${hash}"}`;
}

/** Differs whenever there is something new to back up. */
export async function fingerprintOf(sql: Queryable, registry: Registry): Promise<string> {
  const digest = createHash('sha256').update((await readHead(sql)).hash);
  for (const { table, order } of sectionsIn(registry).filter((each) => each.changesWithoutEvents))
    digest.update(JSON.stringify((await sql.query(`SELECT * FROM ${table} ORDER BY ${order}`)).rows));
  return digest.digest('hex');
}
