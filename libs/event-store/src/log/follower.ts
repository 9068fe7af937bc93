import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { EventBus, ofType } from '@nestjs/cqrs';
import { isOutage } from '@scorebook/database';
import { Committed } from '../writer/writer';
import type { LogEntry } from './chain';
import { EventLog } from './event-log';

/** How soon another process's commit is noticed. */
const POLL_MS = 250;
const ENTRIES_AT_A_TIME = 500;

/** Reads the log as it grows. Positions are dense and in commit order, so resuming from one misses nothing. */
@Injectable()
export class Follower {
  private readonly bell = new EventEmitter().setMaxListeners(0);
  private commits = 0;
  private poll?: NodeJS.Timeout;

  constructor(
    private readonly log: EventLog,
    eventBus: EventBus,
  ) {
    eventBus.pipe(ofType(Committed)).subscribe(() => {
      this.commits++;
      this.bell.emit('ring');
    });
  }

  /** Reads only when asked for more, and waits out an outage. Ends by throwing the signal's reason. */
  async *follow(after: number, signal: AbortSignal, streamId?: string): AsyncGenerator<LogEntry[]> {
    for (let position = after; ;) {
      signal.throwIfAborted();
      const { commits } = this;
      const entries = await this.log
        .entriesAfter(position, ENTRIES_AT_A_TIME, streamId)
        .catch(async (error: unknown) => {
          if (!isOutage(error)) throw error;
          return sleep(POLL_MS, [], { signal });
        });
      position = entries.at(-1)?.position ?? position;
      if (entries.length > 0) yield entries;
      if (entries.length < ENTRIES_AT_A_TIME && commits === this.commits) await this.nextRing(signal);
    }
  }

  private async nextRing(signal: AbortSignal): Promise<void> {
    this.poll ??= setTimeout(() => {
      this.poll = undefined;
      this.bell.emit('ring');
    }, POLL_MS).unref();
    await once(this.bell, 'ring', { signal });
  }
}
