import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { type Connection, Database, isOutage, withConnection } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { Statements } from '../projections/statements';
import { Registry } from '../registry';
import { Draft, DraftOvertaken } from './draft';
import { type Job, Transactions, type Ending } from './transactions';

export const MOST_WAITING = 1_000;
const MOST_IN_TRANSACTION = 250;

/** Published on the EventBus after a commit, only to wake whoever follows the log. */
export class Committed {}

interface Waiting {
  job: Job;
  settle(ending: Ending): void;
}

/** The process's one writer. Whatever is waiting when it comes free goes into the next transaction, in order. */
@Injectable()
export class Writer {
  private readonly statements: Statements;
  private readonly transactions: Transactions;
  private readonly queue: Waiting[] = [];
  private working?: Promise<void>;
  private drafting: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly eventBus: EventBus,
    private readonly registry: Registry,
  ) {
    this.statements = new Statements(database.columns);
    this.transactions = new Transactions(registry, this.statements);
  }

  /** Settles only once the job is committed or certainly is not, unless the database fails in between. */
  async submit<Result>(job: Job<Result>): Promise<Result> {
    if (this.queue.length >= MOST_WAITING) {
      throw Refusal.unavailable(
        'busy',
        `${MOST_WAITING} commands are already waiting. Nothing was recorded; send it again shortly.`,
      );
    }
    const ending = await new Promise<Ending>((settle) => {
      this.queue.push({ job, settle });
      this.working ??= this.work();
    });
    if ('error' in ending) throw ending.error;
    return ending.result as Result;
  }

  /**
   * Has a draft written while other jobs go on, and then submits the job in its transaction. Only what happens under
   * the lock proves anything, so after any earlier failure the job is submitted without a draft.
   */
  async submitAfter<Result>(write: (draft: Draft) => Promise<void>, job: Job<Result>): Promise<Result> {
    const attempt = { hasLock: false };
    const drafted = async (connection: Connection) => {
      const draft = await Draft.begin(connection, this.registry, this.statements);
      await write(draft);

      const run: typeof job.run = async (writes, receipts) => {
        attempt.hasLock = true;
        const result = await job.run(writes, receipts, draft);
        // Some of its rows are in their tables already, and must never be committed without their events.
        if (!draft.hasLanded) throw new DraftOvertaken();
        return result;
      };
      return this.submit({ ...job, draft, run });
    };
    // One at a time, which leaves the writer a connection.
    const result = this.drafting.then(() => withConnection(this.database.writerPool, drafted));
    const ended = result.catch((error: unknown) => {
      if (attempt.hasLock && !(error instanceof DraftOvertaken)) throw error;
      return this.submit(job);
    });
    this.drafting = ended.catch(() => undefined);
    return ended;
  }

  /** Waits for the jobs in hand. */
  async finish(): Promise<void> {
    await this.drafting;
    await this.working;
  }

  private async work(): Promise<void> {
    // Requests that arrived together get to share the first commit.
    await nextTurn();
    while (this.queue.length > 0) await this.write(this.nextGroup());
    this.working = undefined;
  }

  /** A job with a draft is a group by itself. */
  private nextGroup(): Waiting[] {
    const drafted = this.queue.findIndex(({ job }) => job.draft);
    return this.queue.splice(0, Math.min(drafted < 0 ? Infinity : drafted || 1, MOST_IN_TRANSACTION));
  }

  private async write(group: Waiting[]): Promise<void> {
    try {
      while (group.length > 0) {
        const jobs = group.map(({ job }) => job);
        const run = (connection: Connection) => this.transactions.run(connection, jobs);
        const draft = jobs[0]?.draft;
        const endings = await (draft ? run(draft.connection) : withConnection(this.database.writerPool, run));
        for (const ending of endings) group.shift()?.settle(ending);
        this.eventBus.publish(new Committed());
      }
    } catch (error) {
      // Without the connection the outcome is unknown. Otherwise it was a rollback, and one job may be to blame.
      if (isOutage(error) || group.length === 1) for (const waiting of group) waiting.settle({ error });
      else for (const waiting of group) await this.write([waiting]);
    }
  }
}
