import { once } from 'node:events';
import type { Connection } from '@scorebook/database';
import type { QueryConfig } from 'pg';
import type { StaleKeys, StaleRows } from '../projections/derived';
import type { Pipeline } from './pipeline';

const USUAL_EVENT_SIZE = 400;

/** A large event, such as a game of a hundred bowlers, counts as several. */
export const weightOf = (json: string): number => Math.ceil(json.length / USUAL_EVENT_SIZE);

/**
 * The parts of a long transaction that are written early, to bound memory. PostgreSQL writes one part while the next
 * is decided, and derived rows wait, so that they are not worked out again for every part.
 */
export class Spills {
  /** The derived keys that the written parts have put out of date. */
  readonly overdue: StaleKeys[] = [];
  private writing?: Promise<void>;

  constructor(
    private readonly connection: Connection,
    private readonly pipeline: Pipeline,
  ) {}

  /** Returns once the part is on its way and the one before it is written. Later queries see it. */
  async send(statement: QueryConfig, stale: StaleRows): Promise<void> {
    const { connection, pipeline, overdue, writing: previous } = this;
    pipeline.add(connection.query(statement).then(async () => overdue.push(await stale.keys(connection))));
    this.writing = pipeline.finish();
    const ended = this.writing.catch(() => undefined);
    await previous;
    // Deciding never yields to the socket, so what is unsent now would stay unsent.
    const { stream } = connection.connection;
    if (stream.writableNeedDrain) await Promise.race([ended, once(stream, 'drain')]);
  }

  /** Waits for the parts in hand, and throws if one failed. */
  async finish(): Promise<void> {
    await this.writing;
  }
}
