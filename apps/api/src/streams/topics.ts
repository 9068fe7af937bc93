import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/database';
import { EventLog, Follower, type LogEntry, Registry } from '@scorebook/event-store';
import { kinds } from '@scorebook/fields';
import { playerAggregate } from '@scorebook/players';
import { message } from './open-streams';

/** A watcher further behind than this is told that everything changed. */
const MOST_MISSED = 200;

/** Whoever follows a whole kind of thing loads a list or a report at each message. */
const GAP_MS = { few: 50, many: 1_000 };

const NAMES = 'names';

/** Follows the log once for everyone who wants to know only that something of theirs has changed. */
@Injectable()
export class Topics {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private following?: AbortController;

  constructor(
    private readonly follower: Follower,
    private readonly log: EventLog,
    private readonly registry: Registry,
    private readonly database: Database,
  ) {}

  /** First says which of the topics changed after the position: all of them, if none is given. */
  async *watch(topics: string[], after: number | undefined, ended: AbortSignal): AsyncGenerator<string> {
    const gapMs = topics.every((topic) => topic === NAMES || kinds.UUID.test(topic))
      ? GAP_MS.few
      : GAP_MS.many;
    const [pending, bell] = [new Set<string>(), new EventEmitter()];
    let { position } = await this.log.head();
    let failure: Error | undefined;
    const note = (changed: Set<string>, reached = position) => {
      position = Math.max(position, reached);
      for (const topic of topics) if (changed.has(topic)) pending.add(topic);
      if (pending.size > 0) bell.emit('ring');
    };
    const fail = (error: Error) => {
      failure = error;
      bell.emit('ring');
    };
    this.changes.on('change', note).on('failure', fail);
    this.following ??= this.follow(position);
    try {
      note((await this.missed(after, position)) ?? new Set(topics));
      while (!failure) {
        const changed = [...pending];
        pending.clear();
        yield message(position, { changed });
        await sleep(gapMs, undefined, { signal: ended });
        if (pending.size === 0) await once(bell, 'ring', { signal: ended });
      }
      throw failure;
    } finally {
      this.changes.off('change', note).off('failure', fail);
      if (this.changes.listenerCount('change') === 0) {
        this.following.abort();
        this.following = undefined;
      }
    }
  }

  private async missed(after: number | undefined, head: number): Promise<Set<string> | undefined> {
    if (after === undefined || after > head || head - after > MOST_MISSED) return undefined;
    const entries = await this.log.entriesAfter(after, 2 * MOST_MISSED);
    const isAll = entries.length < 2 * MOST_MISSED && (entries.at(-1)?.position ?? after) >= head;
    return isAll ? this.topicsOf(entries) : undefined;
  }

  private follow(after: number): AbortController {
    const following = new AbortController();
    const announce = async () => {
      for await (const entries of this.follower.follow(after, following.signal))
        this.changes.emit('change', await this.topicsOf(entries), entries.at(-1)?.position);
    };
    announce().catch((error: unknown) => following.signal.aborted || this.changes.emit('failure', error));
    return following;
  }

  private async topicsOf(entries: LogEntry[]): Promise<Set<string>> {
    const topics = new Set<string>();
    const inPlay = await this.inPlayAmong([...new Set(entries.map((entry) => entry.stream_id))]);
    for (const { stream_id: id, type, version } of entries) {
      const aggregate = this.registry.aggregateOf(type);
      for (const topic of ['anything', id, aggregate?.noun ?? id]) topics.add(topic);
      if (aggregate !== playerAggregate) {
        if (!inPlay.has(id) || this.registry.traitsOf(type).corrects) topics.add('result');
      } else if (version > 1) topics.add(NAMES).add('result');
    }
    return topics;
  }

  private async inPlayAmong(ids: string[]): Promise<Set<string>> {
    if (ids.length === 0) return new Set();
    const where = { id: { in: ids }, status: 'in-progress' };
    const contests = await this.database.prisma.contest.findMany({ select: { id: true }, where });
    return new Set(contests.map(({ id }) => id));
  }
}
