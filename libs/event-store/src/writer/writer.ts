import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Database, isOutage, withConnection } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { Registry } from '../registry';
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
  private readonly transactions: Transactions;
  private readonly queue: Waiting[] = [];
  private working?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly eventBus: EventBus,
    registry: Registry,
  ) {
    this.transactions = new Transactions(registry);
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

  /** Waits for the jobs in hand. */
  async finish(): Promise<void> {
    await this.working;
  }

  private async work(): Promise<void> {
    // Requests that arrived together get to share the first commit.
    await nextTurn();
    while (this.queue.length > 0) await this.write(this.queue.splice(0, MOST_IN_TRANSACTION));
    this.working = undefined;
  }

  private async write(group: Waiting[]): Promise<void> {
    try {
      while (group.length > 0) {
        const jobs = group.map(({ job }) => job);
        const endings = await withConnection(this.database.writerPool, (connection) =>
          this.transactions.run(connection, jobs),
        );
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
