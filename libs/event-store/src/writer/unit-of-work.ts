import type { Author } from '@scorebook/access';
import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { QueryConfig } from 'pg';
import type { Aggregate, Event, KnownStream, Stream } from '../aggregate';
import type { Change } from '../feature';
import { hashOf, stampOf } from '../log/chain';
import { freshId } from '../log/ids';
import type { SideTable } from '../log/look-ups';
import { Records } from '../log/records';
import type { DerivedProjection, Row } from '../projections/projection';
import type { Registry } from '../registry';
import type { Draft } from './draft';
import type { PendingWrites } from './pending-writes';

/** One command's hold on the record book: it reads what earlier commands wrote, and appends in its author's name. */
export class UnitOfWork extends Records {
  readonly registry: Registry;
  readonly prisma = undefined;
  readonly now = new Date().toISOString();
  /** The players whose names the request may hold, so that erasing one can find its receipt. */
  readonly mentioned = new Set<string>();
  /** If set, the receipt keeps no digest of the request, against which the name could be guessed. */
  mentionsErasedName = false;
  private readonly unchecked = new Map<string, Change>();

  constructor(
    private readonly writes: PendingWrites,
    readonly author: Author,
    private readonly occurredAt?: string,
    private readonly isExclusive = false,
  ) {
    super();
    this.registry = writes.registry;
  }

  get sql(): Queryable {
    const writes = this.exclusively();
    const query = async (text: string | QueryConfig, values?: unknown[]) =>
      (await writes.upToDate()).sql.query(text, values);
    return { query } as Queryable;
  }

  /** The same records as the derived rows were last worked out from, so that an answer can share that work. */
  stored(): Promise<Records> {
    return this.exclusively().upToDate();
  }

  /** Of the last event decided so far. */
  get position(): number {
    return this.writes.head.position;
  }

  load(ids: readonly string[]): Promise<ReadonlyMap<string, KnownStream>> {
    return this.writes.load(ids);
  }

  rowsWith<R extends Row>(table: SideTable<R>, column: string, values: readonly string[]): Promise<R[]> {
    return this.writes.rows.with(table, column, values) as Promise<R[]>;
  }

  /** For long work on items that do not lean on each other. Between two parts, the writer may write and let go. */
  async *inParts<Item>(items: readonly Item[], size: number): AsyncGenerator<Item[]> {
    for (let first = 0; first < items.length; first += size) {
      yield items.slice(first, first + size);
      await this.check();
      if (this.isExclusive) await this.writes.makeRoom();
    }
  }

  /** An id for something new: the client's own if it is free, or else a fresh one. */
  async newId(wanted?: string): Promise<string> {
    if (!wanted) return freshId();
    const holder = await this.writes.holderOf(wanted);
    if (holder) throw Refusal.alreadyExists(`A ${holder.aggregate.noun} already has the id ${wanted}.`);
    return wanted;
  }

  start<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    id: string,
    event: NoInfer<E>,
  ): Stream<State> {
    return this.record(aggregate, id, undefined, event);
  }

  /** `stream` must be the latest version: the event was decided on it. */
  append<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    stream: Stream<State>,
    event: NoInfer<E>,
  ): Stream<State> {
    return this.record(aggregate, stream.id, stream, event);
  }

  /** Appends the streams that were started for this command before it had the lock. */
  land(draft: Draft): Promise<void> {
    const { now, occurredAt = now, author } = this;
    return this.exclusively().land(draft, { occurredAt, recordedAt: now, recordedBy: author.name });
  }

  /** Adds a row of primary data beside the log. */
  insert<R extends Row>(table: SideTable<R>, row: R): void {
    this.writes.insert(table, row);
  }

  delete<R extends Row>(
    table: SideTable<R>,
    column: keyof R & string,
    values: readonly string[],
  ): Promise<void> {
    return this.exclusively().delete(table, column, values);
  }

  /** Makes a change to what is withheld of these streams' events, and has their states and rows follow it. */
  reread(ids: readonly string[], change: (sql: Queryable) => Promise<void>): Promise<void> {
    return this.exclusively().reread(ids, change);
  }

  /** Does some work, checks it, and takes it all back. */
  async rehearse<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.check();
    const takeBack = await this.exclusively().savepoint();
    try {
      const result = await work();
      await this.check();
      return result;
    } finally {
      this.unchecked.clear();
      await takeBack();
    }
  }

  /** Has a key's derived rows recomputed, after a change that none of the projection's sources shows. */
  outdate(projection: DerivedProjection, key: Row): void {
    this.writes.outdate(projection, key);
  }

  /** Runs the registered checks on what has changed since they last ran. */
  async check(): Promise<void> {
    while (this.unchecked.size > 0) {
      const changes = [...this.unchecked.values()];
      this.unchecked.clear();
      for (const check of this.registry.checks) await check(changes, this);
    }
  }

  private exclusively(): PendingWrites {
    if (!this.isExclusive) throw new Error('Work that uses the tables must say that it is exclusive.');
    return this.writes;
  }

  private record<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    id: string,
    before: Stream<State> | undefined,
    event: E,
  ): Stream<State> {
    const { head } = this.writes;
    const { version = 1, step = false } = aggregate.events[event.type as E['type']];
    const entry = {
      position: head.position + 1,
      stream_id: id,
      version: (before?.version ?? 0) + 1,
      type: event.type,
      schema_version: version,
      data: event.data,
      occurred_at: this.occurredAt ?? this.now,
      recorded_at: this.now,
      recorded_by: this.author.name,
      hash: '',
    };
    const json = JSON.stringify(event.data);
    entry.hash = hashOf(head.hash, entry, json);
    const after = {
      id,
      version: entry.version,
      state: aggregate.evolve(before?.state, event, stampOf(entry)),
    };
    const isMidPlay =
      step && [before, after].every((stream) => stream && !aggregate.isSettled?.(stream.state));
    const change = { aggregate, before, after, isMidPlay };
    this.writes.advance(change, entry, json);
    const earlier = this.unchecked.get(id);
    this.unchecked.set(
      id,
      earlier ? { ...earlier, after, isMidPlay: isMidPlay && earlier.isMidPlay } : change,
    );
    return after;
  }
}
