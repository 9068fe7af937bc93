import { Injectable } from '@nestjs/common';
import { EventBus, ofType } from '@nestjs/cqrs';
import { Committed } from '../writer/writer';
import type { ShownEntry } from './chain';
import { type EntryFilter, EventLog } from './event-log';
import { ENTRIES_AT_A_TIME, Tail, unlessOutage } from './tail';

/** Reads the log as it grows. Positions are dense and in commit order, so resuming from one misses nothing. */
@Injectable()
export class Follower {
  private shared?: { tail: Tail; followers: number };

  constructor(
    private readonly log: EventLog,
    eventBus: EventBus,
  ) {
    eventBus.pipe(ofType(Committed)).subscribe(() => this.shared?.tail.wake());
  }

  /**
   * Only a follower that is behind makes queries of its own. It waits out an outage, and ends by throwing the signal's
   * reason, or `LogReplaced`.
   */
  async *follow(after: number, signal: AbortSignal, filter: EntryFilter = {}): AsyncGenerator<ShownEntry[]> {
    if (!this.shared || this.shared.tail.failure) this.shared = { tail: new Tail(this.log), followers: 0 };
    const { shared } = this;
    const { tail } = shared;
    shared.followers++;
    try {
      for (let position = after; ;) {
        signal.throwIfAborted();
        const head = await tail.beyond(position, signal);
        const skipped = position + 1 - (tail.latest[0]?.position ?? Infinity);
        const entries =
          skipped >= 0
            ? tail.latest.slice(skipped).filter((entry) => passes(entry, filter))
            : await unlessOutage(this.log.entriesAfter(position, ENTRIES_AT_A_TIME, filter));
        if (!entries) continue;
        const last = entries.at(-1)?.position;
        position = skipped >= 0 ? Math.max(head, last ?? 0) : (last ?? head);
        if (entries.length > 0) yield entries;
      }
    } finally {
      if (--shared.followers === 0) {
        tail.stop();
        if (this.shared === shared) this.shared = undefined;
      }
    }
  }
}

const passes = (entry: ShownEntry, { stream, type }: EntryFilter) =>
  (stream ?? entry.stream_id) === entry.stream_id && (type?.includes(entry.type) ?? true);
