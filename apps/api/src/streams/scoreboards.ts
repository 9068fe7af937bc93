import { EventEmitter, once } from 'node:events';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Author } from '@scorebook/access';
import { AllPlay } from '@scorebook/contests';
import {
  type Aggregate,
  EventLog,
  Follower,
  LogReplaced,
  type Records,
  Registry,
  type ShownEntry,
} from '@scorebook/event-store';
import { Refusal, say, withTheId } from '@scorebook/refusal';
import { message } from './open-streams';

/** A watcher this far behind is dropped, and starts afresh when it connects again. */
const MOST_PENDING = 5_000;
/** Under another log, so many of its last events are announced, in case they came before that was noticed. */
const LOOK_BACK = 100;
const ANY = 'any';

interface Change {
  id: string;
  /** Made once for all who would see the same, and only if one of them gets to it. */
  message(reader?: Author): Promise<string>;
}

/** The one frame, game or fixture that a scoreboard shows. */
export interface Watched {
  id: string;
  aggregate: Aggregate;
  /** For what others' events change too: how it stood when it was last announced. */
  revision?: string;
  reader?: Author;
}

/** Follows the log once for every scoreboard. A slow one skips to the latest state of each frame or game. */
@Injectable()
export class Scoreboards {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly watched = new Set<Watched>();
  private following?: AbortController;

  constructor(
    private readonly follower: Follower,
    private readonly log: EventLog,
    private readonly registry: Registry,
    private readonly queryBus: QueryBus,
    private readonly allPlay: AllPlay,
  ) {}

  async find(id: string, reader?: Author): Promise<Watched> {
    const records = this.log.records();
    const aggregate = (await records.load([id])).get(id)?.aggregate;
    const { live, watched } = (aggregate && this.registry.definitionOf(aggregate)) ?? {};
    if (!aggregate || !(live ?? watched))
      throw Refusal.notFound(say`There is no frame, game or fixture ${withTheId(id)}.`);
    return { id, aggregate, reader, revision: (await watched?.revisions([id], records))?.get(id) };
  }

  /** Every change after the position, to one thing or to any frame or game. `current` begins with its present state. */
  async *watch(after: number, ended: AbortSignal, one?: Watched, current = false): AsyncGenerator<string> {
    const pending = new Map<string, Change>();
    const bell = new EventEmitter();
    const note = (change: Change) => {
      if (pending.size <= MOST_PENDING) pending.set(change.id, change);
      bell.emit('change');
    };
    const fail = (error: Error) => {
      note({ id: 'failure', message: () => Promise.reject(error) });
    };
    if (one) this.watched.add(one);
    if (one && current) note(this.changeOf(one, after));
    this.changes.on(one?.id ?? ANY, note).on('failure', fail);
    this.following ??= this.follow(after);
    try {
      while (pending.size <= MOST_PENDING) {
        const [change] = pending.values();
        if (change && pending.delete(change.id)) yield await change.message(one?.reader);
        else await once(bell, 'change', { signal: ended });
      }
    } finally {
      if (one) this.watched.delete(one);
      this.changes.off(one?.id ?? ANY, note).off('failure', fail);
      if (this.changes.listenerCount('failure') === 0) {
        this.following.abort();
        this.following = undefined;
      }
    }
  }

  /** `read` gives the records that a frame or game is shown from. */
  private changeOf(
    { id, aggregate }: Watched,
    position: number,
    read = () => Promise.resolve(this.log.records()),
  ): Change {
    const [kind, { watched }] = [this.allPlay.kinds.get(aggregate), this.registry.definitionOf(aggregate)];
    const render = async (reader?: Author) =>
      message(position, {
        [aggregate.noun]: watched
          ? await this.queryBus.execute<object, object>(Object.assign(new watched.show(), { id, reader }))
          : await kind?.show(await read(), id),
      });
    const rendered = new Map<string | undefined, Promise<string>>();
    return {
      id,
      message(given) {
        // A frame or a game is the same for everyone.
        const reader = watched && given;
        const audience = reader?.playerId ?? reader?.role;
        const text = rendered.get(audience) ?? render(reader);
        rendered.set(audience, text);
        return text;
      },
    };
  }

  private follow(after: number): AbortController {
    const following = new AbortController();
    this.announceAfter(after, following.signal).catch((error: unknown) => {
      if (!following.signal.aborted) this.changes.emit('failure', error);
    });
    return following;
  }

  private async announceAfter(after: number, ended: AbortSignal): Promise<void> {
    try {
      for await (const entries of this.follower.follow(after, ended)) {
        const { position = after } = entries.at(-1) ?? {};
        this.announcePlay(entries, position);
        await this.announceRevised(position);
      }
    } catch (error) {
      if (!(error instanceof LogReplaced)) throw error;
      const { position } = await this.log.head();
      for (const one of this.watched) this.changes.emit(one.id, this.changeOf(one, position));
      return this.announceAfter(Math.max(0, position - LOOK_BACK), ended);
    }
  }

  /** All that is watched among these is read together, as it stood at the last of them. */
  private announcePlay(entries: readonly ShownEntry[], until: number): void {
    const latest = new Map<string, Watched & { position: number }>();
    for (const { type, stream_id: id, position } of entries) {
      const aggregate = this.registry.aggregateOf(type);
      const isWatched = this.changes.listenerCount(id) + this.changes.listenerCount(ANY) > 0;
      if (isWatched && aggregate && this.registry.definitionOf(aggregate).live)
        latest.set(id, { id, aggregate, position });
    }
    const records = this.log.records({ position: until });
    let reading: Promise<Records> | undefined;
    const read = () => (reading ??= this.allPlay.load(records, [...latest.keys()]).then(() => records));
    for (const one of [...latest.values()].sort((a, b) => a.position - b.position)) {
      const change = this.changeOf(one, one.position, read);
      for (const name of [one.id, ANY]) this.changes.emit(name, change);
    }
  }

  /** A fixture changes with no event of its own: its game finishes, or an earlier week is mended. */
  private async announceRevised(position: number): Promise<void> {
    for (const [aggregate, { watched }] of this.registry.definitions) {
      const ofKind = watched ? [...this.watched].filter((one) => one.aggregate === aggregate) : [];
      if (!watched || ofKind.length === 0) continue;
      const revisions = await watched.revisions([...new Set(ofKind.map(({ id }) => id))], this.log.records());
      const revised = ofKind.filter(({ id, revision }) => revisions.get(id) !== revision);
      for (const one of revised) one.revision = revisions.get(one.id);
      for (const id of new Set(revised.map((one) => one.id)))
        this.changes.emit(id, this.changeOf({ id, aggregate }, position));
    }
  }
}
