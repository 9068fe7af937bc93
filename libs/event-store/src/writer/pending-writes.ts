import type { Connection } from '@scorebook/database';
import type { QueryConfig } from 'pg';
import type { KnownStream, Stream } from '../aggregate';
import type { Checkpoint } from '../log/chain';
import { readStreams } from '../log/reading';
import { StoredRecords } from '../log/stored-records';
import { addTo } from '../projections/add-to';
import { StaleRows } from '../projections/derived';
import type { DerivedProjection, Row } from '../projections/projection';
import { statementFor } from '../projections/statements';
import { TableChanges } from '../projections/table-changes';
import type { Registry } from '../registry';
import type { Cache } from './cache';
import { Spills } from './spills';

export const EVENTS = 'log.events';

interface HeldStream extends KnownStream {
  /** As the tables have it. */
  stored?: Stream;
}

const isSettled = ({ aggregate, stream }: KnownStream) => aggregate.isSettled?.(stream.state) ?? false;

/** Thrown by a `flush` or a `spill` in a shared transaction. The writer then runs that job again, in one of its own. */
export class NeedsExclusive extends Error {}

/** One transaction's changes, held in memory until they are written together. */
export class PendingWrites {
  private readonly streams = new Map<string, HeldStream>();
  private readonly memos = new Map<string, object>();
  private readonly inserted = new Map<string, object[]>();
  private readonly outdated = new Map<DerivedProjection, Row[]>();
  private undo: (() => void)[] = [];
  readonly spills: Spills;

  constructor(
    readonly sql: Connection,
    public head: Checkpoint,
    readonly registry: Registry,
    private readonly cache: Cache,
    /** One job has the transaction, and the lock, to itself. */
    private isExclusive = false,
  ) {
    this.spills = new Spills(sql);
  }

  /** So many that they should be written before more are added, to bound memory. */
  get areMany(): boolean {
    return this.unwritten(EVENTS).length >= 5_000;
  }

  async load(ids: readonly string[]): Promise<ReadonlyMap<string, KnownStream>> {
    const missing: string[] = [];
    for (const id of ids) {
      if (this.streams.has(id)) continue;
      const cached = this.cache.streams.get(id);
      if (cached) this.hold(cached);
      else missing.push(id);
    }
    if (missing.length > 0) {
      for (const known of this.registry.replay(await readStreams(this.sql, missing)).values())
        this.hold(known);
    }
    return this.streams;
  }

  /** Moves a stream on from `before`. One that is no longer held has been flushed, and the log's own key checks it. */
  advance(before: Stream | undefined, { aggregate, stream }: KnownStream, head: Checkpoint): void {
    const held = this.streams.get(stream.id);
    if (held && held.stream.version !== stream.version - 1) {
      throw new Error(
        `The ${aggregate.noun} ${stream.id} is at version ${held.stream.version}, but an event was decided on version ${stream.version - 1}.`,
      );
    }
    const previous = this.head;
    this.undo.push(() => (this.head = previous));
    this.head = head;
    this.set(this.streams, stream.id, { aggregate, stream, stored: held ? held.stored : before });
  }

  isUnwritten(id: string): boolean {
    const held = this.streams.get(id);
    return held !== undefined && held.stored === undefined;
  }

  recall(key: string): unknown {
    return this.memos.get(key) ?? this.cache.memos.get(key);
  }

  remember(key: string, value: object): void {
    this.set(this.memos, key, value);
  }

  /** Only straight after a flush or a spill, since the memos are then made again from the database. */
  forgetMemos(): void {
    this.memos.clear();
    this.cache.memos.clear();
  }

  insert(table: string, row: object): void {
    addTo(this.inserted, table, row);
    this.undo.push(() => this.inserted.get(table)?.pop());
  }

  outdate(projection: DerivedProjection, key: Row): void {
    addTo(this.outdated, projection, key);
    this.undo.push(() => this.outdated.get(projection)?.pop());
  }

  unwritten(table: string): readonly object[] {
    return this.inserted.get(table) ?? [];
  }

  /** Settles everything since the last `keep` or `takeBack`. */
  keep(): void {
    this.undo = [];
  }

  takeBack(): void {
    for (const step of this.undo.reverse()) step();
    this.keep();
  }

  /** In an exclusive transaction, runs a step whose failure takes back that step alone, even if it has flushed. */
  async separately<T>(step: () => Promise<T>): Promise<T> {
    this.keep();
    this.isExclusive = false;
    try {
      return await step();
    } catch (error) {
      this.takeBack();
      if (!(error instanceof NeedsExclusive)) throw error;
    } finally {
      this.isExclusive = true;
    }
    await this.flush();
    const { head } = this;
    await this.sql.query('SAVEPOINT step');
    return step().catch(async (error: unknown) => {
      await this.spills.finish();
      await this.sql.query('ROLLBACK TO step');
      this.clearWrites();
      this.releaseStreams();
      this.releaseMemos();
      this.head = head;
      throw error;
    });
  }

  /** The statement that writes events, receipts and streams' rows, and the derived rows that must follow it. */
  prepare(onlyAtHash?: string): { statement: QueryConfig; stale: StaleRows } {
    const changes = new TableChanges();
    for (const { aggregate, stream, stored } of this.streams.values()) {
      if (stream === stored) continue;
      for (const projection of this.registry.definitionOf(aggregate).projections)
        changes.compare(projection.table, stored ? projection.rows(stored) : [], projection.rows(stream));
    }
    return {
      statement: statementFor(changes, this.inserted, onlyAtHash),
      stale: new StaleRows(this.registry.derived, changes, [this.outdated, ...this.spills.overdue.splice(0)]),
    };
  }

  recompute(stale: StaleRows): Promise<void> {
    return stale.recompute(new StoredRecords(this.registry, this.sql));
  }

  /** Writes now, so that from here on `sql` sees everything. */
  async flush(): Promise<void> {
    await this.spills.finish();
    const { statement, stale } = this.takeWrites();
    this.releaseStreams(isSettled);
    this.releaseMemos();
    await this.sql.query(statement);
    await this.recompute(stale);
  }

  /** Writes now and lets go of every stream. Derived rows wait for the next flush or the commit. */
  async spill(): Promise<void> {
    const { statement, stale } = this.takeWrites();
    this.releaseStreams();
    await this.spills.send(statement, stale);
  }

  /** Only once the transaction has committed. */
  fillCache(): void {
    for (const [id, { aggregate, stream }] of this.streams) {
      if (isSettled({ aggregate, stream })) this.cache.streams.delete(id);
      else this.cache.streams.set(id, { aggregate, stream });
    }
    for (const [key, value] of this.memos) this.cache.memos.set(key, value);
  }

  private takeWrites() {
    if (!this.isExclusive) throw new NeedsExclusive();
    const prepared = this.prepare();
    for (const held of this.streams.values()) held.stored = held.stream;
    this.clearWrites();
    return prepared;
  }

  private clearWrites(): void {
    this.inserted.clear();
    this.outdated.clear();
    this.keep();
  }

  private releaseStreams(which: (known: KnownStream) => boolean = () => true): void {
    for (const [id, held] of this.streams) {
      if (!which(held)) continue;
      this.streams.delete(id);
      this.cache.streams.delete(id);
    }
  }

  private releaseMemos(): void {
    for (const key of this.memos.keys()) this.cache.memos.delete(key);
    this.memos.clear();
  }

  private hold({ aggregate, stream }: KnownStream): void {
    this.streams.set(stream.id, { aggregate, stream, stored: stream });
  }

  private set<T>(map: Map<string, T>, key: string, value: T): void {
    const previous = map.get(key);
    this.undo.push(() => (previous ? map.set(key, previous) : map.delete(key)));
    map.set(key, value);
  }
}
