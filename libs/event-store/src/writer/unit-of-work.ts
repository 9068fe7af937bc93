import { randomUUID } from 'node:crypto';
import type { Author } from '@scorebook/access';
import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Aggregate, Event, KnownStream, Stream } from '../aggregate';
import type { Change } from '../feature';
import { hashOf, stampOf } from '../log/chain';
import { Records } from '../log/records';
import type { DerivedProjection, Row } from '../projections/projection';
import { EVENTS, type PendingWrites } from './pending-writes';

/** One command's hold on the record book: it reads what earlier commands wrote, and appends in its author's name. */
export class UnitOfWork extends Records {
  readonly sql: Queryable;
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
  ) {
    super();
    this.sql = writes.sql;
  }

  load(ids: readonly string[]): Promise<ReadonlyMap<string, KnownStream>> {
    return this.writes.load(ids);
  }

  holdersOf(ids: readonly string[]): Promise<ReadonlyMap<string, string>> {
    return this.writes.registry.findHolders(ids, this);
  }

  recall(key: string): unknown {
    return this.writes.recall(key);
  }

  remember(key: string, value: object): void {
    this.writes.remember(key, value);
  }

  /** An id for something new: the client's own if it is free, or else a fresh one. */
  async newId(wanted?: string): Promise<string> {
    if (!wanted) return randomUUID();
    const holder = (await this.load([wanted])).get(wanted);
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

  /** Adds a row of primary data beside the log. */
  insert(table: string, row: object): void {
    this.writes.insert(table, row);
  }

  /** Whether the stream began so lately that `sql` knows nothing of it. */
  isUnwritten(id: string): boolean {
    return this.writes.isUnwritten(id);
  }

  /** The rows that `insert` has taken and `sql` cannot see yet. */
  unwritten(table: string): readonly object[] {
    return this.writes.unwritten(table);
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
      for (const check of this.writes.registry.checks) await check(changes, this);
    }
  }

  /**
   * Writes what is pending, so that `sql` sees it and may itself write. That makes the command exclusive: it gets
   * a transaction to itself, which costs it the shared commit.
   */
  async flush(): Promise<void> {
    await this.check();
    await this.writes.flush();
  }

  /** For a long command, to bound memory. `sql` then sees all but the derived rows, which wait for a flush. */
  async spill(): Promise<void> {
    await this.check();
    await this.writes.spill();
  }

  /** Also drops every memo, for a command whose memos grow as it goes. */
  async spillAndForget(): Promise<void> {
    await this.spill();
    this.writes.forgetMemos();
  }

  /** Also drops every memo, for a change that could outdate any of them. */
  async flushAndForget(): Promise<void> {
    await this.flush();
    this.writes.forgetMemos();
  }

  private record<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    id: string,
    before: Stream<State> | undefined,
    event: E,
  ): Stream<State> {
    const { head } = this.writes;
    const entry = {
      position: head.position + 1,
      stream_id: id,
      version: (before?.version ?? 0) + 1,
      type: event.type,
      schema_version: aggregate.schemaVersions[event.type as E['type']],
      data: event.data,
      occurred_at: this.occurredAt ?? this.now,
      recorded_at: this.now,
      recorded_by: this.author.name,
      hash: '',
    };
    entry.hash = hashOf(head.hash, entry, JSON.stringify(event.data));
    const after = {
      id,
      version: entry.version,
      state: aggregate.evolve(before?.state, event, stampOf(entry)),
    };
    this.writes.advance(before, { aggregate, stream: after }, { position: entry.position, hash: entry.hash });
    this.writes.insert(EVENTS, entry);
    this.unchecked.set(id, { aggregate, before: (this.unchecked.get(id) ?? { before }).before, after });
    return after;
  }
}
