import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from '@scorebook/database';
import type { Checkpoint, ShownEntry } from './chain';
import type { EventLog } from './event-log';

/** How soon another process's commit is noticed. */
const POLL_MS = 250;
/** While commands pour in, one read serves many commits. */
const GAP_MS = 40;
export const ENTRIES_AT_A_TIME = 500;

/** The database now holds another log, such as an older copy of this one. */
export class LogReplaced extends Error {}

/** The newest entries of the log, read once for everyone who follows it. */
export class Tail {
  head?: Checkpoint;
  /** The last read, which ends at `head`. */
  latest: ShownEntry[] = [];
  failure?: Error;
  private readonly bell = new EventEmitter().setMaxListeners(0);
  private readonly stopping = new AbortController();
  private isWoken = false;

  constructor(private readonly log: EventLog) {
    this.run().catch((error: unknown) => {
      this.failure = error as Error;
      this.bell.emit('read');
    });
  }

  wake(): void {
    this.isWoken = true;
    this.bell.emit('wake');
  }

  stop(): void {
    this.stopping.abort();
  }

  /** The head's position, once it is past this one. */
  async beyond(position: number, signal: AbortSignal): Promise<number> {
    for (;;) {
      if (this.failure) throw this.failure;
      if (this.head && this.head.position > position) return this.head.position;
      await once(this.bell, 'read', { signal });
    }
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    const poll = setInterval(() => this.wake(), POLL_MS).unref();
    try {
      for (;;) {
        this.isWoken = false;
        await unlessOutage(this.read());
        await sleep(GAP_MS, undefined, { signal });
        await this.untilWoken(signal);
      }
    } finally {
      clearInterval(poll);
    }
  }

  private async untilWoken(signal: AbortSignal): Promise<void> {
    if (!this.isWoken) await once(this.bell, 'wake', { signal });
  }

  private async read(): Promise<void> {
    const { head } = this;
    if (head) {
      const [entries, isSameLog] = await Promise.all([
        this.log.entriesAfter(head.position, ENTRIES_AT_A_TIME),
        this.log.holds(head),
      ]);
      if (!isSameLog) throw new LogReplaced();
      if (entries.length === 0) return;
      this.latest = entries;
      // There may be more.
      this.wake();
    }
    this.head = this.latest.at(-1) ?? (await this.log.head());
    this.bell.emit('read');
  }
}

export const unlessOutage = <T>(reading: Promise<T>): Promise<T | undefined> =>
  reading.catch((error: unknown) => {
    if (!isOutage(error)) throw error;
    return sleep(POLL_MS, undefined);
  });
