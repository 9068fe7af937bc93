import type { Queryable } from '@scorebook/database';
import { EMPTY_LOG, type LogEntry, hashOf } from '../log/chain';
import { readHead } from '../log/reading';
import type { Registry } from '../registry';
import { pagesOf } from './overlap';
import type { Progress } from './progress';

/** A row of the log with the exact text of its data, which is what was hashed. */
export type RawEntry = Omit<LogEntry, 'data'> & { json: string };

type Take = (entries: RawEntry[]) => Promise<void>;

/** Checks what cannot be made again: the log, and what the libraries keep beside it. `take` gets each sound page. */
export async function findFaultInPrimaryData(
  sql: Queryable,
  registry: Registry,
  progress: Progress,
  take?: Take,
): Promise<string | undefined> {
  let fault = await findBreakInChain(sql, progress, take);
  for (const findFault of registry.faultFinders) fault ??= await findFault(sql);
  return fault;
}

async function findBreakInChain(
  sql: Queryable,
  progress: Progress,
  take?: Take,
): Promise<string | undefined> {
  const total = (await readHead(sql)).position;
  let previous = EMPTY_LOG;
  const pages = pagesOf<RawEntry>(
    sql,
    `SELECT position, stream_id, version, type, schema_version, data::text AS json, occurred_at, recorded_at, recorded_by, hash
     FROM log.events ORDER BY position`,
  );
  for await (const rows of pages) {
    for (const entry of rows) {
      const due = previous.position + 1;
      if (entry.position !== due)
        return `Event ${due} is missing: in its place the log has event ${entry.position}.`;
      if (entry.hash !== hashOf(previous.hash, entry, entry.json))
        return `Event ${due} is not as it was recorded: its hash does not follow from its content and the event before it.`;
      previous = entry;
    }
    await take?.(rows);
    progress('Checking the chain', previous.position, total);
  }
  return undefined;
}
