import type { Connection } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { QueryConfig } from 'pg';
import type { Catalog } from '../catalog';
import { type StoredReceipt, readReceipts } from '../commands/receipts';
import type { Checkpoint } from '../log/chain';
import { readHead } from '../log/reading';
import { Cache } from './cache';
import { Draft } from './draft';

/** A command or a batch, ready to be decided. It may be run more than once, but is committed at most once. */
export interface Job<Result = unknown> {
  /** It writes to the tables as it goes, so it needs a locked transaction to itself. */
  alone: boolean;
  /** Its writes are taken back. */
  dryRun: boolean;
  receiptIds: string[];
  run(draft: Draft, receipts: Map<string, StoredReceipt>): Promise<Result>;
}

export type Verdict = { result: unknown } | { error: unknown };

/** The log has moved on, or a command's id already has a receipt. */
const OVERTAKEN = new Set(['40001', '23505']);

const [BEGIN, COMMIT] = [{ text: 'BEGIN' }, { text: 'COMMIT' }];

/** Runs groups of jobs as transactions, one after another, each with a single commit. */
export class Transactions {
  private readonly cache = new Cache();
  /** The head that the cache is true of. */
  private head?: Checkpoint;
  private othersAreWriting = true;

  constructor(private readonly catalog: Catalog) {}

  async run(connection: Connection, jobs: readonly Job[]): Promise<Verdict[]> {
    const { head } = this;
    const canGuess = head && !this.othersAreWriting && !jobs.some((job) => job.alone);
    return (
      (canGuess ? await this.decideThenLock(connection, jobs, head) : undefined) ??
      this.lockThenDecide(connection, jobs)
    );
  }

  /**
   * One round trip: assume that nobody else has written and that no command is a repeat, and let the database
   * check both under the lock. Gives nothing if either was wrong, or if a refusal might rest on them.
   */
  private async decideThenLock(
    connection: Connection,
    jobs: readonly Job[],
    head: Checkpoint,
  ): Promise<Verdict[] | undefined> {
    const draft = new Draft(connection, head, this.catalog, this.cache);
    const verdicts = await decide(jobs, draft, new Map());
    if (verdicts.some((verdict) => 'error' in verdict)) return undefined;
    const statements = draft.statements(head.hash);
    try {
      // Most groups need one statement, which is a transaction by itself.
      await this.commit(
        connection,
        draft,
        statements.length === 1 ? statements : [BEGIN, ...statements, COMMIT],
      );
      return verdicts;
    } catch (error) {
      if (OVERTAKEN.has((error as { code: string }).code)) return undefined;
      throw error;
    }
  }

  private async lockThenDecide(connection: Connection, jobs: readonly Job[]): Promise<Verdict[]> {
    const [, head, receipts] = await Promise.all([
      connection.query('BEGIN; LOCK internal.writer_lock'),
      readHead(connection),
      readReceipts(
        connection,
        jobs.flatMap((job) => job.receiptIds),
      ),
    ]);
    this.othersAreWriting = head.hash !== this.head?.hash;
    if (this.othersAreWriting) this.cache.clear();
    this.head = head;

    const draft = new Draft(connection, head, this.catalog, this.cache);
    const verdicts = await decide(jobs, draft, receipts);
    if (verdicts.some((verdict, index) => 'result' in verdict && !jobs[index]?.dryRun))
      await this.commit(connection, draft, [...draft.statements(), COMMIT]);
    else await connection.query('ROLLBACK');
    return verdicts;
  }

  /** The statements are pipelined. After one fails the rest do nothing, and COMMIT rolls back. */
  private async commit(connection: Connection, draft: Draft, statements: QueryConfig[]): Promise<void> {
    connection.connection.stream.cork();
    const sent = statements.map((statement) => connection.query(statement));
    connection.connection.stream.uncork();
    for (const outcome of await Promise.allSettled(sent)) {
      if (outcome.status === 'rejected') throw outcome.reason;
      if (outcome.value.command === 'ROLLBACK') throw new Error('The transaction was rolled back.');
    }
    draft.fillCache();
    this.head = draft.head;
  }
}

/** A refusal affects its own job alone. Any other error fails them all. */
async function decide(
  jobs: readonly Job[],
  draft: Draft,
  receipts: Map<string, StoredReceipt>,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const job of jobs) {
    const unused = job.receiptIds.filter((id) => !receipts.has(id));
    try {
      verdicts.push({ result: await job.run(draft, receipts) });
      if (job.dryRun) draft.takeBack();
      else draft.keep();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draft.takeBack();
      for (const id of unused) receipts.delete(id);
      verdicts.push({ error });
    }
  }
  return verdicts;
}
