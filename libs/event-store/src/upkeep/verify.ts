import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Checkpoint } from '../log/chain';
import { readCheckpoint, readHead } from '../log/reading';
import type { Row } from '../projections/projection';
import type { Registry } from '../registry';
import { findFaultInPrimaryData } from './chain-check';
import { overlapping } from './overlap';
import { type Part, derivedParts, partsFor, streamParts } from './parts';
import type { Progress } from './progress';

/** Gives the log's head, or refuses with the first fault. `snapshot` must not change meanwhile. */
export async function verify(
  snapshot: Queryable,
  registry: Registry,
  progress: Progress,
  heldElsewhere?: Checkpoint,
): Promise<Checkpoint> {
  const head = await verifyPrimaryData(snapshot, registry, progress, heldElsewhere);
  await verifyTables(snapshot, registry, progress);
  return head;
}

export async function verifyPrimaryData(
  sql: Queryable,
  registry: Registry,
  progress: Progress,
  heldElsewhere?: Checkpoint,
): Promise<Checkpoint> {
  const head = await readHead(sql);
  refuseFor(
    (await findFaultInPrimaryData(sql, registry, progress)) ??
      (heldElsewhere && (await findFaultAgainst(heldElsewhere, sql, head))),
  );
  return head;
}

export async function verifyTables(sql: Queryable, registry: Registry, progress: Progress): Promise<void> {
  const onReplayed = (done: number, total: number) => progress('Replaying', done, total);
  const check = async (part: Part) => refuseFor(await findFaultIn(part, sql));
  for (const index of registry.logIndexes) refuseFor(await index.findFault(sql));
  await overlapping(streamParts(sql, registry, [...registry.tables], onReplayed), check);
  // One projection at a time, or a table could be blamed for the damage in one that it is worked out from.
  for (const projection of registry.derived)
    await overlapping(derivedParts(projection, sql, registry), check);
}

/** For a decision that has to rest on tables: refuses unless the rows of these streams and derived keys are right. */
export async function verifyRowsOf(
  ids: readonly string[],
  isWanted: (key: Row) => boolean,
  sql: Queryable,
  registry: Registry,
): Promise<void> {
  const derived = registry.derived.map((projection) => derivedParts(projection, sql, registry, isWanted));
  for (const parts of [partsFor(ids, registry), ...derived])
    for await (const part of parts) refuseFor(await findFaultIn(part, sql));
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

async function findFaultIn(part: Part, sql: Queryable): Promise<string | undefined> {
  const slices = await part.slices(sql);
  for (const { name, wrong, stray } of await Promise.all(slices.map((slice) => slice.findDifference(sql)))) {
    if (wrong)
      return `${name} lacks or misstates a row of ${wrong}. The log is sound; scorebook rebuild mends the tables.`;
    if (stray)
      return `${name} has a row of ${stray} that the log does not account for. Either the row was added, which scorebook rebuild mends, or the log's tail was cut off: check with --checkpoint first.`;
  }
  return undefined;
}
