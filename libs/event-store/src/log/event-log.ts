import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/database';
import { LIMITS, Refusal } from '@scorebook/refusal';
import type { Aggregate, Event, Stream } from '../aggregate';
import { Registry } from '../registry';
import type { Checkpoint, ShownEntry } from './chain';
import { type Moment, REPLAYED_COLUMNS, SHOWN_EVENTS, readCheckpoint, readHead } from './reading';
import type { Records } from './records';
import { StoredRecords } from './stored-records';

export interface EntryFilter {
  stream?: string;
  type?: readonly string[];
}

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

  /** Up to `limit`, or fewer once they fill a page. */
  async entriesAfter(
    position: number,
    limit: number,
    { stream, type }: EntryFilter = {},
  ): Promise<ShownEntry[]> {
    const { rows } = await this.database.pool.query<ShownEntry>(
      `SELECT ${REPLAYED_COLUMNS}, hash, original FROM (
         SELECT *, sum(octet_length(data::text)) OVER (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_before
         FROM ${SHOWN_EVENTS}
         WHERE position > $1 AND ($3::uuid IS NULL OR stream_id = $3) AND ($4::text[] IS NULL OR type = ANY ($4))
         ORDER BY position LIMIT $2
       ) page WHERE coalesce(bytes_before, 0) < ${LIMITS.pageBytes} ORDER BY position`,
      [position, limit, stream, type],
    );
    return rows;
  }

  /** The types of event as the log spells them. One that it lacks is a slip, and would look like a quiet feed. */
  checkTypes(given: readonly string[] | undefined): string[] | undefined {
    return given?.map((word) => {
      const type = this.registry.eventTypes.find((each) => each.toLowerCase() === word.toLowerCase());
      if (type) return type;
      throw Refusal.malformed({ field: 'type', message: `type has ${word}, which is no type of event.` });
    });
  }
}
