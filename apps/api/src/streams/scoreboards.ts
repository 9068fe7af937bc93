import { EventEmitter, once } from 'node:events';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type Aggregate, Follower, Registry } from '@scorebook/event-store';
import { message } from './open-streams';

/** A watcher this far behind is dropped, and starts afresh when it connects again. */
const MOST_PENDING = 5_000;
const ANY = 'any';

export interface Change {
  id: string;
  /** Made once, however many are watching, and only if one of them gets to it. */
  message(): Promise<string>;
}

/** Follows the log once for every scoreboard. A slow one skips to the latest state of each frame or game. */
@Injectable()
export class Scoreboards {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private following?: AbortController;

  constructor(
    private readonly follower: Follower,
    private readonly registry: Registry,
    private readonly queryBus: QueryBus,
  ) {}

  /** Nothing for what is not played live. */
  changeOf(aggregate: Aggregate | undefined, id: string, position: number): Change | undefined {
    const show = aggregate && this.registry.definitionOf(aggregate).live?.show;
    if (!aggregate || !show) return undefined;
    const render = async () =>
      message(position, {
        [aggregate.noun]: await this.queryBus.execute<object, object>(Object.assign(new show(), { id })),
      });
    let rendered: Promise<string> | undefined;
    return { id, message: () => (rendered ??= render()) };
  }

  /** Every change after the position, to one frame or game or to any. */
  async *watch(after: number, ended: AbortSignal, id = ANY, first?: Change): AsyncGenerator<string> {
    const pending = new Map(first && [[first.id, first]]);
    const bell = new EventEmitter();
    const note = (change: Change) => {
      if (pending.size <= MOST_PENDING) pending.set(change.id, change);
      bell.emit('change');
    };
    const fail = (error: Error) => {
      note({ id: 'failure', message: () => Promise.reject(error) });
    };
    this.changes.on(id, note).on('failure', fail);
    this.following ??= this.follow(after);
    try {
      while (pending.size <= MOST_PENDING) {
        const [change] = pending.values();
        if (change && pending.delete(change.id)) yield await change.message();
        else await once(bell, 'change', { signal: ended });
      }
    } finally {
      this.changes.off(id, note).off('failure', fail);
      if (this.changes.listenerCount('failure') === 0) {
        this.following.abort();
        this.following = undefined;
      }
    }
  }

  private follow(after: number): AbortController {
    const following = new AbortController();
    this.announce(after, following.signal).catch((error: unknown) => {
      if (!following.signal.aborted) this.changes.emit('failure', error);
    });
    return following;
  }

  private async announce(after: number, ended: AbortSignal): Promise<void> {
    for await (const entries of this.follower.follow(after, ended)) {
      for (const { type, stream_id: id, position } of entries) {
        const change = this.changeOf(this.registry.aggregateOf(type), id, position);
        if (change) for (const watched of [id, ANY]) this.changes.emit(watched, change);
      }
    }
  }
}
