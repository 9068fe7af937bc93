import { COMMAND_LINE } from '@scorebook/access';
import { type Database, type Queryable, inTransaction } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { type Checkpoint, hashOf } from '../log/chain';
import { readHead, readStreams } from '../log/reading';
import type { Registry } from '../registry';
import { TAKE_LOCK } from '../writer/lock';
import { type LaterEvent, sectionsIn } from './backup-format';
import { damaged, readBackup } from './backup-reader';
import type { Progress } from './progress';
import { refill } from './rebuild';
import { verifyPrimaryData, verifyTables } from './verify';

/** Bad data, or a broken constraint. */
const BAD_ROW = /^2[23]/;

export async function holdsAnything(sql: Queryable, registry: Registry): Promise<boolean> {
  const filled = sectionsIn(registry)
    .filter(({ beforeRestore }) => !beforeRestore)
    .map(({ table }) => `EXISTS (TABLE ${table})`)
    .join(' OR ');
  return (await sql.query(`SELECT WHERE ${filled}`)).rowCount === 1;
}

/** Copies, rebuilds and verifies in one transaction, so the database ends up whole or still empty. */
export function restore(
  { pool }: Database,
  registry: Registry,
  progress: Progress,
  bytes: AsyncIterable<Buffer>,
): Promise<Checkpoint> {
  return inTransaction(pool, 'READ COMMITTED', async (sql) => {
    await sql.query(TAKE_LOCK);
    if (await holdsAnything(sql, registry))
      throw Refusal.alreadyExists('This database already holds records or keys; restore needs an empty one.');

    const sections = sectionsIn(registry);
    for (const { beforeRestore } of sections) if (beforeRestore) await sql.query(beforeRestore);
    const later: string[] = [];
    let done = 0;
    const { checkpoint } = await readBackup(bytes, sections, async (name, rows, opening) => {
      const table = sections.find(({ section }) => section === name)?.table;
      if (table) await insert(sql, table, rows);
      else for (const row of rows) later.push(row);
      if (name === 'events') progress('Reading', (done += rows.length), opening.checkpoint.position);
    });
    for (const row of later) await record(sql, JSON.parse(row) as LaterEvent);
    for (const { afterRestore } of sections) if (afterRestore) await sql.query(afterRestore);
    await sql.query(`ANALYZE ${sections.map(({ table }) => table).join()}`);
    // Before the replay, which would stumble over a broken log without naming the break.
    const head = await verifyPrimaryData(sql, registry, progress, checkpoint);
    await refill(sql, (work) => work(sql), registry, progress);
    await verifyTables(sql, registry, progress);
    return head;
  });
}

async function record(sql: Queryable, event: LaterEvent): Promise<void> {
  const head = await readHead(sql);
  const entry = {
    ...event,
    position: head.position + 1,
    version: (await readStreams(sql, [event.stream_id])).length + 1,
    recorded_at: new Date().toISOString(),
    recorded_by: COMMAND_LINE.name,
  };
  const hash = hashOf(head.hash, entry, JSON.stringify(event.data));
  await insert(sql, 'log.events', [JSON.stringify({ ...entry, hash })]);
}

async function insert(sql: Queryable, table: string, rows: string[]): Promise<void> {
  try {
    await sql.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
      `[${rows.join()}]`,
    ]);
  } catch (error) {
    throw BAD_ROW.test(String((error as { code?: string }).code)) ? damaged('a row cannot be read') : error;
  }
}
