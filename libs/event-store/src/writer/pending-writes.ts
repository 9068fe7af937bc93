import type { Connection, Queryable } from '@scorebook/database';
import type { QueryConfig } from 'pg';
import { type KnownStream, type Stamp, type Stream, isSettled } from '../aggregate';
import type { Change } from '../feature';
import type { Checkpoint, LogEntry } from '../log/chain';
import type { SideTable } from '../log/look-ups';
import { readStreams } from '../log/reading';
import type { Records } from '../log/records';
import { StoredRecords } from '../log/stored-records';
import { STREAM_KEYS } from '../log/stream-keys';
import { addTo } from '../projections/add-to';
import { StaleRows } from '../projections/derived';
import type { DerivedProjection, Row } from '../projections/projection';
import type { Statements } from '../projections/statements';
import { TableChanges } from '../projections/table-changes';
import type { Registry } from '../registry';
import type { Cache } from './cache';
import type { Draft } from './draft';
import { PendingRows } from './pending-rows';
import { Pipeline } from './pipeline';
import { Spills, weightOf } from './spills';

/** A transaction holds about so many events in memory, whether it replayed them or made them. */
const MOST_EVENTS_HELD = 2_000;

interface HeldStream extends KnownStream {
  /** As the tables have it. */
  stored?: Stream;
  /** Since then it has had more than steps of play that goes on. */
  isStirred?: boolean;
}

/** One transaction's changes, held in memory until they are written together. */
export class PendingWrites {
  readonly rows: PendingRows;
  readonly pipeline = new Pipeline();
  readonly spills: Spills;
  private readonly streams = new Map<string, HeldStream>();
  /** Ids that were looked for, and that nothing has. */
  private readonly free = new Set<string>();
  private readonly inserted = new Map<string, object[]>();
  private readonly outdated = new Map<DerivedProjection, Row[]>();
  private undo: (() => void)[] = [];
  private eventsHeld = 0;
  /** The reading that the last recomputing used, for as long as the tables are as it left them. */
  private caughtUp: Promise<Records | undefined> = Promise.resolve(undefined);

  constructor(
    private readonly connection: Connection,
    public head: Checkpoint,
    readonly registry: Registry,
    private readonly statements: Statements,
    private readonly cache: Cache,
    /** Given when the log's own key is left to tell whether new ids are free. */
    private readonly assumedFree?: Set<string>,
  ) {
    this.rows = new PendingRows(connection, cache.rows);
    this.spills = new Spills(connection, this.pipeline);
  }

  get areMany(): boolean {
    return this.eventsHeld >= MOST_EVENTS_HELD;
  }

  async load(ids: readonly string[]): Promise<ReadonlyMap<string, KnownStream>> {
    const missing: string[] = [];
    for (const id of ids) {
      if (this.streams.has(id) || this.free.has(id)) continue;
      const cached = this.cache.streams.get(id);
      if (cached) this.hold(cached);
      else missing.push(id);
    }
    if (missing.length > 0) {
      const entries = await readStreams(this.connection, missing);
      this.eventsHeld += entries.length;
      for (const known of this.registry.replay(entries).values()) this.hold(known);
      for (const id of missing) if (!this.streams.has(id)) this.free.add(id);
    }
    return this.streams;
  }

  /** The stream that has an id which a client wants for something new, if any is known to. */
  async holderOf(id: string): Promise<KnownStream | undefined> {
    if (!this.assumedFree || this.streams.has(id)) return (await this.load([id])).get(id);
    this.assumedFree.add(id);
    this.cache.isAhead = true;
    return undefined;
  }

  /** Whether each id that was assumed to be free begins a stream, so that writing would fail if it is not. */
  get provesAssumed(): boolean {
    for (const id of this.assumedFree ?? []) {
      const held = this.streams.get(id);
      if (!held || held.stored) return false;
    }
    return true;
  }

  /** Moves a stream on from `before`. One that is no longer held has been written, and the log's own key checks it. */
  advance({ aggregate, before, after: stream, isMidPlay }: Change, entry: LogEntry, json: string): void {
    const { head, streams } = this;
    const held = streams.get(stream.id);
    if (held && held.stream.version !== stream.version - 1) {
      throw new Error(
        `The ${aggregate.noun} ${stream.id} is at version ${held.stream.version}, but an event was decided on version ${stream.version - 1}.`,
      );
    }
    if (!isMidPlay) this.noteKeys(before, { aggregate, stream });
    if (!before) this.free.delete(stream.id);
    const stored = held ? held.stored : before;
    streams.set(stream.id, { aggregate, stream, stored, isStirred: !isMidPlay || held?.isStirred });
    this.head = { position: entry.position, hash: entry.hash };
    this.undo.push(() => {
      this.head = head;
      if (held) streams.set(stream.id, held);
      else streams.delete(stream.id);
    });
    this.addUndoably(this.inserted, 'log.events', entry);
    this.eventsHeld += weightOf(json);
  }

  insert(table: SideTable, row: Row): void {
    this.addUndoably(this.inserted, table.name, row);
    this.undo.push(this.rows.add(table, row));
  }

  outdate(projection: DerivedProjection, key: Row): void {
    this.addUndoably(this.outdated, projection, key);
  }

  /** Settles everything since the last `keep` or `takeBack`. */
  keep(): void {
    this.undo = [];
  }

  takeBack(): void {
    for (const step of this.undo.reverse()) step();
    this.keep();
  }

  /** The statement that writes events, receipts and streams' rows, and the derived rows that must follow it. */
  prepare(onlyAtHash?: string): { statement: QueryConfig; isEmpty: boolean; stale: StaleRows } {
    const changes = new TableChanges();
    for (const { aggregate, stream, stored, isStirred } of this.streams.values()) {
      if (stream === stored) continue;
      for (const projection of this.registry.definitionOf(aggregate).projections) {
        if (!isStirred && !projection.followsSteps) continue;
        if (stored) changes.compare(projection.table, projection.rows(stored), projection.rows(stream));
        else changes.add(projection.table, projection.rows(stream));
      }
    }
    const writes = this.statements.writesOf(changes, this.inserted);
    return {
      statement: this.statements.of(writes, onlyAtHash),
      isEmpty: writes.length === 0,
      stale: new StaleRows(this.registry.derived, changes, [this.outdated, ...this.spills.overdue.splice(0)]),
    };
  }

  /** Sends the derived rows after the writes that outdated them, and gives the reading that the last came from. */
  async recompute(stale: StaleRows): Promise<Records> {
    const { connection, pipeline } = this;
    let reading = this.newReading();
    await stale.recompute(
      (isFurtherLot) => (isFurtherLot ? (reading = this.newReading()) : reading),
      (slice) => pipeline.add(slice.write(connection)),
    );
    return reading;
  }

  committed(): void {
    for (const [id, { aggregate, stream, stored }] of this.streams) {
      if (isSettled({ aggregate, stream })) this.cache.streams.delete(id);
      else if (stream !== stored || this.cache.isAhead || !this.cache.streams.has(id))
        this.cache.streams.set(id, { aggregate, stream });
    }
    this.rows.written();
    this.cache.isAhead = false;
  }

  // The rest writes before the commit, so it is only for exclusive work.

  /** The records, once a query of their tables would show all that has been decided. */
  upToDate(): Promise<Records> {
    const caughtUp = this.caughtUp.then(async (reading) => {
      await this.spills.finish();
      if (this.inserted.size + this.outdated.size + this.spills.overdue.length === 0)
        return reading ?? this.newReading();
      const { statement, stale } = this.takeWrites();
      this.pipeline.add(this.connection.query(statement));
      return this.recompute(stale);
    });
    this.caughtUp = caughtUp;
    return caughtUp;
  }

  /** If much is held, sends it on its way and lets go of it. Derived rows wait. */
  async makeRoom(): Promise<void> {
    if (!this.areMany) return;
    const { statement, stale } = this.takeWrites();
    for (const [id, held] of this.streams) if (isSettled(held)) this.release(id);
    this.eventsHeld = 0;
    await this.spills.send(statement, stale);
  }

  /** Appends a draft's events. What was looked up before may now lack its streams. */
  async land(draft: Draft, stamp: Omit<Stamp, 'position'>): Promise<void> {
    this.head = await draft.land(this.head, stamp);
    this.spills.overdue.push(...draft.spills.overdue);
    this.free.clear();
    this.cache.rows.clear();
  }

  async delete({ name }: SideTable, column: string, values: readonly string[]): Promise<void> {
    await (await this.upToDate()).sql.query(`DELETE FROM ${name} WHERE ${column} = ANY ($1)`, [values]);
    this.cache.rows.clear();
    this.cache.isAhead = true;
  }

  /** Replays streams again after a change to how their events are read. Their rows follow, as after an event. */
  async reread(ids: readonly string[], change: (sql: Queryable) => Promise<void>): Promise<void> {
    const { sql } = await this.upToDate();
    await this.load(ids);
    await change(sql);
    for (const [id, known] of this.registry.replay(await readStreams(sql, ids))) {
      const stored = this.streams.get(id)?.stored;
      this.noteKeys(stored, known);
      this.streams.set(id, { ...known, stored, isStirred: true });
    }
  }

  /** Gives the way to take back all that follows, even what has been written. */
  async savepoint(): Promise<() => Promise<void>> {
    await (await this.upToDate()).sql.query('SAVEPOINT step');
    const { head } = this;
    return async () => {
      await this.pipeline.finish();
      await this.connection.query('ROLLBACK TO step; RELEASE step');
      this.caughtUp = Promise.resolve(undefined);
      this.takeWrites();
      for (const id of this.streams.keys()) this.release(id);
      this.cache.rows.clear();
      this.head = head;
    };
  }

  /** Runs a step whose failure takes back that step alone. */
  async underSavepoint<T>(step: () => Promise<T>): Promise<T> {
    const takeBack = await this.savepoint();
    return step().catch(async (error: unknown) => {
      await takeBack();
      throw error;
    });
  }

  /** The index's rows are written as a projection's are. This lets look-ups find them before that. */
  private noteKeys(before: Stream | undefined, { aggregate, stream }: KnownStream): void {
    if (!before) this.rows.noteNone(STREAM_KEYS, 'key', stream.id);
    const { keysOf } = this.registry.definitionOf(aggregate);
    if (!keysOf) return;
    const had = new Set(before && keysOf(before.state));
    for (const key of keysOf(stream.state))
      if (!had.has(key)) this.undo.push(this.rows.add(STREAM_KEYS, { stream_id: stream.id, key }));
  }

  /** It replays no stream that is held here, so those must all have been sent. */
  private newReading(): Records {
    return new StoredRecords(this.registry, this.connection).knowing(this.streams);
  }

  private takeWrites() {
    const prepared = this.prepare();
    for (const known of this.streams.values()) if (known.stream !== known.stored) this.hold(known);
    this.inserted.clear();
    this.outdated.clear();
    this.rows.written();
    this.cache.isAhead = true;
    this.keep();
    return prepared;
  }

  private hold({ aggregate, stream }: KnownStream): void {
    this.streams.set(stream.id, { aggregate, stream, stored: stream });
  }

  private release(id: string): void {
    this.streams.delete(id);
    this.cache.streams.delete(id);
  }

  private addUndoably<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
    addTo(lists, key, item);
    this.undo.push(() => lists.get(key)?.pop());
  }
}
