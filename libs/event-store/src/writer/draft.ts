import type { Queryable } from '@scorebook/database';
import type { QueryConfig } from 'pg';
import type { Stream } from '../aggregate';
import type { Catalog, KnownStream } from '../catalog';
import type { Checkpoint } from '../log/chain';
import { readStreams } from '../log/reading';
import { addTo } from '../projections/add-to';
import { statementsFor } from '../projections/statements';
import { TableChanges } from '../projections/table-changes';
import type { Cache } from './cache';

interface DraftStream extends KnownStream {
  /** As the tables have it. */
  stored?: Stream;
}

/** One transaction's changes, held in memory until they are written together. */
export class Draft {
  private readonly streams = new Map<string, DraftStream>();
  private readonly memos = new Map<string, object>();
  private readonly inserted = new Map<string, object[]>();
  private undo: (() => void)[] = [];

  constructor(
    readonly sql: Queryable,
    public head: Checkpoint,
    private readonly catalog: Catalog,
    private readonly cache: Cache,
  ) {}

  async load(ids: readonly string[]): Promise<ReadonlyMap<string, KnownStream>> {
    const missing: string[] = [];
    for (const id of ids) {
      if (this.streams.has(id)) continue;
      const cached = this.cache.streams.get(id);
      if (cached) this.hold(cached);
      else missing.push(id);
    }
    if (missing.length > 0) {
      for (const known of this.catalog.replay(await readStreams(this.sql, missing)).values())
        this.hold(known);
    }
    return this.streams;
  }

  advance({ aggregate, stream }: KnownStream, head: Checkpoint): void {
    const previous = this.head;
    this.undo.push(() => (this.head = previous));
    this.head = head;
    this.set(this.streams, stream.id, { aggregate, stream, stored: this.streams.get(stream.id)?.stored });
  }

  recall(key: string): unknown {
    return this.memos.get(key) ?? this.cache.memos.get(key);
  }

  remember(key: string, value: object): void {
    this.set(this.memos, key, value);
  }

  insert(table: string, row: object): void {
    addTo(this.inserted, table, row);
    this.undo.push(() => this.inserted.get(table)?.pop());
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

  statements(onlyAtHash?: string): QueryConfig[] {
    const changes = new TableChanges();
    for (const { aggregate, stream, stored } of this.streams.values()) {
      if (stream === stored) continue;
      for (const projection of this.catalog.projectionsOf(aggregate)) {
        changes.compare(projection.table, stored ? projection.rows(stored) : [], projection.rows(stream));
      }
    }
    return statementsFor(changes, this.inserted, onlyAtHash);
  }

  /** Writes now and forgets everything, so that from here on the tables are the whole truth. */
  async flush(): Promise<void> {
    for (const statement of this.statements()) await this.sql.query(statement);
    for (const held of [this.streams, this.memos, this.inserted, this.cache]) held.clear();
    this.keep();
  }

  /** Only once the transaction has committed. */
  fillCache(): void {
    for (const [id, { aggregate, stream }] of this.streams) {
      if (aggregate.isSettled?.(stream.state)) this.cache.streams.delete(id);
      else this.cache.streams.set(id, { aggregate, stream });
    }
    for (const [key, value] of this.memos) this.cache.memos.set(key, value);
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
