import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Catalog } from '../catalog';
import type { Checkpoint } from '../log/chain';
import { readCheckpoint, readHead } from '../log/reading';
import { findFaultInPrimaryData } from './chain-check';
import type { Progress } from './progress';
import { staleYears } from './stale-years';
import { differencesIn, streamRanges } from './stream-range';

export type { Progress };

const MEND = 'The log is sound; scorebook rebuild mends the tables.';

/** Gives the log's head, or refuses with the first fault. `snapshot` must not change meanwhile. */
export async function verify(
  snapshot: Queryable,
  catalog: Catalog,
  progress: Progress,
  heldElsewhere?: Checkpoint,
): Promise<Checkpoint> {
  const head = await verifyPrimaryData(snapshot, catalog, progress, heldElsewhere);
  await verifyTables(snapshot, catalog, progress, head);
  return head;
}

export async function verifyPrimaryData(
  sql: Queryable,
  catalog: Catalog,
  progress: Progress,
  heldElsewhere?: Checkpoint,
): Promise<Checkpoint> {
  const head = await readHead(sql);
  refuseFor(
    (await findFaultInPrimaryData(sql, catalog, progress)) ??
      (heldElsewhere && (await findFaultAgainst(heldElsewhere, sql, head))),
  );
  return head;
}

export async function verifyTables(
  sql: Queryable,
  catalog: Catalog,
  progress: Progress,
  head: Checkpoint,
): Promise<void> {
  refuseFor(
    (await findFaultInTables(sql, catalog, head, progress)) ?? (await findFaultInYears(sql, catalog)),
  );
}

function refuseFor(fault: string | undefined): void {
  if (fault) throw Refusal.impossible('not-verified', fault);
}

async function findFaultAgainst({ position, hash }: Checkpoint, sql: Queryable, head: Checkpoint) {
  const found = await readCheckpoint(sql, position);
  if (!found)
    return `The log ends at event ${head.position}, before the checkpoint's ${position}: its tail has been cut off.`;
  if (found.hash === hash) return undefined;
  return `Event ${position} does not have the checkpoint's hash: the log up to there has been rewritten, or the checkpoint is of another log.`;
}

async function findFaultInTables(sql: Queryable, catalog: Catalog, head: Checkpoint, progress: Progress) {
  let done = 0;
  for await (const range of streamRanges(sql)) {
    const { changes, events } = await differencesIn(sql, catalog, range);
    for (const [table, [row]] of changes.written)
      return `${table.name} lacks or misstates a row of ${String(row?.[table.key[0]])}. ${MEND}`;
    for (const [table, [row]] of changes.removed)
      return `${table.name} has a row of ${String(row?.[table.key[0]])} that the log does not account for. Either the row was added, which scorebook rebuild mends, or the log's tail was cut off: check with --checkpoint first.`;
    progress('Replaying', (done += events), head.position);
  }
  return undefined;
}

async function findFaultInYears(sql: Queryable, catalog: Catalog) {
  for (const { name, yearly } of catalog.tables) {
    if (!yearly) continue;
    for (const { player_id, year } of await staleYears(sql, name, yearly))
      return `${yearly.name} misstates ${year} for player ${player_id}. ${MEND}`;
  }
  return undefined;
}
