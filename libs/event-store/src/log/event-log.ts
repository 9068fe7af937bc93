import { Injectable } from '@nestjs/common';
import { Database, type Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Aggregate, Event, Stream } from '../aggregate';
import { Catalog, type KnownStream } from '../catalog';
import type { Checkpoint, LogEntry } from './chain';
import { type Moment, readHead, readStreams } from './reading';
import { Records } from './records';

/** Reads what is committed. It takes no lock and keeps nothing between requests. */
@Injectable()
export class EventLog {
  constructor(
    private readonly database: Database,
    private readonly catalog: Catalog,
  ) {}

  /** Streams are replayed up to the moment; tables, and so names, are always current. */
  records(until: Moment = {}): Records {
    return new CommittedRecords(this.database.pool, this.catalog, until);
  }

  /** A stream as it stands, or as it stood at a version. */
  async read<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    id: string,
    version?: number,
  ): Promise<Stream<State>> {
    const stream = await this.records({ version }).get(aggregate, id);
    if (version !== undefined && version > stream.version) {
      throw Refusal.notFound(
        `This ${aggregate.noun} has no version ${version}; its latest is ${stream.version}.`,
      );
    }
    return stream;
  }

  head(): Promise<Checkpoint> {
    return readHead(this.database.pool);
  }

  async entriesAfter(position: number, limit: number, streamId?: string): Promise<LogEntry[]> {
    const { rows } = await this.database.pool.query<LogEntry>(
      'SELECT * FROM log.events WHERE position > $1 AND ($3::uuid IS NULL OR stream_id = $3) ORDER BY position LIMIT $2',
      [position, limit, streamId],
    );
    return rows;
  }
}

class CommittedRecords extends Records {
  private readonly streams = new Map<string, KnownStream>();
  private readonly memos = new Map<string, object>();

  constructor(
    readonly sql: Queryable,
    private readonly catalog: Catalog,
    private readonly until: Moment,
  ) {
    super();
  }

  async load(ids: readonly string[]): Promise<Map<string, KnownStream>> {
    const missing = ids.filter((id) => !this.streams.has(id));
    if (missing.length === 0) return this.streams;
    for (const [id, known] of this.catalog.replay(await readStreams(this.sql, missing, this.until)))
      this.streams.set(id, known);
    return this.streams;
  }

  recall(key: string): unknown {
    return this.memos.get(key);
  }

  remember(key: string, value: object): void {
    this.memos.set(key, value);
  }
}
