import { type Queryable, createPool } from '@scorebook/database';
import type { Checkpoint, Registry } from '@scorebook/event-store';
import type { Pool, PoolClient } from 'pg';
import { refill } from '../../libs/event-store/src/upkeep/rebuild';
import { verify } from '../../libs/event-store/src/upkeep/verify';
import { registryOf } from '../support/in-process';
import { Scorebook } from '../support/scorebook';
import { restored } from './first-backup';

const unwatched = () => undefined;

/**
 * There are too many faults to start the program for each. They are made in a transaction, shown to the code that the
 * program runs, and rolled back after each test.
 */
export function inspecting(backup: string) {
  const book = new Scorebook('');
  let registry: Registry;
  let pool: Pool;
  let connection: PoolClient;

  beforeAll(async () => {
    Object.assign(book, await restored(backup));
    registry = await registryOf(book.databaseUrl);
    pool = createPool(book.databaseUrl, { connectionTimeoutMillis: 0, pipeline: true });
    connection = await pool.connect();
  });
  beforeEach(() => connection.query('BEGIN'));
  afterEach(() => connection.query('ROLLBACK'));
  afterAll(() => {
    connection.release();
    return pool.end();
  });

  return {
    book,
    sql: { query: (text: string, values?: unknown[]) => connection.query(text, values) },
    verdict: (checkpoint?: Checkpoint, through: Queryable = connection) =>
      verify(through, registry, unwatched, checkpoint).then(
        () => 'sound',
        (error) => (error.code === 'not-verified' ? error.message : Promise.reject(error)),
      ),
    rebuild: () => refill(connection, (work) => work(connection), registry, unwatched),
  };
}
