import { type Database, type Queryable, inTransaction } from '@scorebook/database';
import type { Catalog } from '../catalog';
import { readHead } from '../log/reading';
import { refreshYears, statementsFor } from '../projections/statements';
import type { Progress } from './progress';
import { staleYears } from './stale-years';
import { differencesIn, streamRanges } from './stream-range';

const YEARS_AT_A_TIME = 200;

export interface Rebuilt {
  events: number;
  /** Rows that were missing, wrong, or without a stream. */
  mendedRows: number;
}

type UnderLock = (work: (sql: Queryable) => Promise<void>) => Promise<void>;

/** Takes the writer's lock for one range of streams at a time, so play goes on meanwhile. */
export function rebuild(
  { pool, writerPool }: Database,
  catalog: Catalog,
  progress: Progress,
): Promise<Rebuilt> {
  const underLock: UnderLock = (work) =>
    inTransaction(writerPool, 'READ COMMITTED', async (connection) => {
      await connection.query('LOCK internal.writer_lock');
      await work(connection);
    });
  return refill(pool, underLock, catalog, progress);
}

export async function refill(
  reader: Queryable,
  underLock: UnderLock,
  catalog: Catalog,
  progress: Progress,
): Promise<Rebuilt> {
  const total = (await readHead(reader)).position;
  const rebuilt = { events: 0, mendedRows: 0 };
  for await (const range of streamRanges(reader)) {
    await underLock(async (sql) => {
      const { changes, events } = await differencesIn(sql, catalog, range);
      // Nearly every range touches every year, so the years are done once, at the end.
      changes.staleYears.clear();
      for (const statement of statementsFor(changes)) await sql.query(statement);
      rebuilt.events += events;
      for (const rows of [...changes.written.values(), ...changes.removed.values()])
        rebuilt.mendedRows += rows.length;
    });
    progress('Rebuilding', rebuilt.events, total);
  }

  for (const { name, yearly } of catalog.tables) {
    await reader.query(`ANALYZE ${name}`);
    if (!yearly) continue;
    const stale = await staleYears(reader, name, yearly);
    rebuilt.mendedRows += stale.length;
    while (stale.length > 0) {
      await underLock(async (sql) => {
        for (const statement of refreshYears(yearly, stale.splice(0, YEARS_AT_A_TIME)))
          await sql.query(statement);
      });
    }
  }
  return rebuilt;
}
