import { type Connection, isOutage } from '@scorebook/database';
import { ifRefusal } from '@scorebook/refusal';
import type { QueryResult } from 'pg';
import { type StoredReceipt, readReceipts } from '../commands/receipts';
import type { Checkpoint } from '../log/chain';
import { readHead } from '../log/reading';
import { STREAM_KEYS } from '../log/stream-keys';
import type { Statements } from '../projections/statements';
import type { Registry } from '../registry';
import { Cache } from './cache';
import type { Draft } from './draft';
import { TAKE_LOCK } from './lock';
import { PendingWrites } from './pending-writes';

/** A command or a batch, ready to be decided. It may be run more than once, but is committed at most once. */
export interface Job<Result = unknown> {
  /** It writes as it goes, so it needs a locked transaction to itself. */
  exclusive?: boolean;
  /** Its writes are taken back. */
  dryRun: boolean;
  /** It runs in this draft's transaction. */
  draft?: Draft;
  receiptIds: string[];
  keys?: (writes: PendingWrites) => Promise<readonly string[]>;
  run(writes: PendingWrites, receipts: Map<string, StoredReceipt>, draft?: Draft): Promise<Result>;
}

export type Ending = { result: unknown } | { error: unknown };

/** The log has moved on, or a command's id already has a receipt. */
const OVERTAKEN = new Set(['40001', '23505']);

/** Runs groups of jobs as transactions, one after another, each with a single commit. */
export class Transactions {
  private readonly cache = new Cache();
  /** The head that the cache is true of. */
  private head?: Checkpoint;
  private othersAreWriting = true;

  constructor(
    private readonly registry: Registry,
    private readonly statements: Statements,
  ) {}

  /** Gives the endings of the first jobs, and usually on all. The rest have to wait for another transaction. */
  async run(connection: Connection, jobs: readonly Job[]): Promise<Ending[]> {
    this.cache.forgetUncommitted();
    const { head } = this;
    const canGuess = head && !this.othersAreWriting && !jobs[0]?.exclusive;
    return (
      (canGuess ? await this.decideThenLock(connection, jobs, head) : undefined) ??
      this.lockThenDecide(connection, jobs)
    );
  }

  /**
   * One round trip: assume that nobody else has written, that no command is a repeat and that new ids are free, and
   * let the database check that under the lock. Gives nothing if it was wrong, or if a refusal might rest on it.
   */
  private async decideThenLock(
    connection: Connection,
    jobs: readonly Job[],
    head: Checkpoint,
  ): Promise<Ending[] | undefined> {
    const writes = new PendingWrites(connection, head, this.registry, this.statements, this.cache, new Set());
    // What is read without the lock may be ahead of the cache, so even an error proves nothing yet.
    const endings = await decide(jobs, writes, new Map()).catch(unlessOutage);
    if (!endings || endings.some((ending) => 'error' in ending) || !writes.provesAssumed) return undefined;
    try {
      await this.commit(connection, writes, head.hash);
      return endings;
    } catch (error) {
      if (!OVERTAKEN.has((error as { code: string }).code)) throw error;
      await connection.query('ROLLBACK');
      return undefined;
    }
  }

  private async lockThenDecide(connection: Connection, jobs: readonly Job[]): Promise<Ending[]> {
    const isDrafted = jobs[0]?.draft !== undefined;
    const [, head, receipts] = await Promise.all([
      connection.query(isDrafted ? TAKE_LOCK : `BEGIN; ${TAKE_LOCK}`),
      readHead(connection),
      readReceipts(
        connection,
        jobs.flatMap((job) => job.receiptIds),
      ),
    ]);
    this.cache.forgetUncommitted();
    this.othersAreWriting = head.hash !== this.head?.hash;
    if (this.othersAreWriting) this.cache.clear();
    this.head = head;
    this.cache.isAhead = isDrafted;

    const writes = new PendingWrites(connection, head, this.registry, this.statements, this.cache);
    try {
      const endings = await decide(jobs, writes, receipts);
      await writes.spills.finish();
      if (endings.some((ending, index) => 'result' in ending && !jobs[index]?.dryRun))
        await this.commit(connection, writes);
      else await connection.query('ROLLBACK');
      return endings;
    } finally {
      await writes.pipeline.finish();
    }
  }

  /** With `onlyAtHash`, the transaction has yet to begin. */
  private async commit(connection: Connection, writes: PendingWrites, onlyAtHash?: string): Promise<void> {
    const { statement, isEmpty, stale } = writes.prepare(onlyAtHash);
    // Most groups need one statement, which is a transaction by itself.
    if (onlyAtHash && stale.areNone) await connection.query(statement);
    else {
      const { pipeline } = writes;
      if (onlyAtHash) pipeline.add(connection.query('BEGIN'));
      if (onlyAtHash ?? !isEmpty) pipeline.add(connection.query(statement));
      try {
        await writes.recompute(stale);
        pipeline.add(connection.query('COMMIT').then(refuseRollback));
      } finally {
        await pipeline.finish();
      }
    }
    writes.committed();
    this.head = writes.head;
  }
}

function unlessOutage(error: unknown): undefined {
  if (isOutage(error)) throw error;
  return undefined;
}

/** COMMIT does not fail in a transaction that has. */
function refuseRollback({ command }: QueryResult): void {
  if (command === 'ROLLBACK') throw new Error('The transaction was rolled back.');
}

/** A refusal affects its own job alone. Any other error fails them all. */
async function decide(
  jobs: readonly Job[],
  writes: PendingWrites,
  receipts: Map<string, StoredReceipt>,
): Promise<Ending[]> {
  const endings: Ending[] = [];
  const keys: string[] = [];
  for (const job of jobs) if (job.keys) keys.push(...(await job.keys(writes)));
  if (keys.length > 0) await writes.rows.with(STREAM_KEYS, 'key', [...new Set(keys)]);
  for (const job of jobs) {
    if (endings.length > 0 && (writes.areMany || job.exclusive || jobs[0]?.exclusive)) break;
    const unused = job.receiptIds.filter((id) => !receipts.has(id));
    try {
      endings.push({ result: await job.run(writes, receipts) });
      if (!job.dryRun) {
        writes.keep();
        continue;
      }
    } catch (error) {
      endings.push({ error: ifRefusal(error) });
    }
    writes.takeBack();
    for (const id of unused) receipts.delete(id);
  }
  return endings;
}
