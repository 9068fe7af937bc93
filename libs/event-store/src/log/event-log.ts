import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Aggregate, Event, Stream } from '../aggregate';
import { Registry } from '../registry';
import type { Checkpoint, LogEntry } from './chain';
import { type Moment, readCheckpoint, readHead } from './reading';
import type { Records } from './records';
import { StoredRecords } from './stored-records';

/** Reads what is committed. It takes no lock and keeps nothing between requests. */
@Injectable()
export class EventLog {
  constructor(
    private readonly database: Database,
    private readonly registry: Registry,
  ) {}

  /** Streams are replayed up to the moment; tables, and so names, are always current. */
  records(until: Moment = {}): Records {
    return new StoredRecords(this.registry, this.database.pool, this.database, until);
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

  checkpointAt(position: number): Promise<Checkpoint | undefined> {
    return readCheckpoint(this.database.pool, position);
  }

  /** Whether the log passes through the checkpoint, as a later state of the same log does. */
  async holds({ position, hash }: Checkpoint): Promise<boolean> {
    return (await this.checkpointAt(position))?.hash === hash;
  }

  async entriesAfter(position: number, limit: number, streamId?: string): Promise<LogEntry[]> {
    const { rows } = await this.database.pool.query<LogEntry>(
      'SELECT * FROM log.events WHERE position > $1 AND ($3::uuid IS NULL OR stream_id = $3) ORDER BY position LIMIT $2',
      [position, limit, streamId],
    );
    return rows;
  }
}
