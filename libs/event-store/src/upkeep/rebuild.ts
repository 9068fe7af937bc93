import { type Database, type Queryable, inTransaction } from '@scorebook/database';
import type { Table } from '../projections/projection';
import type { Registry } from '../registry';
import { type Part, derivedParts, streamParts } from './parts';
import type { Progress } from './progress';

export interface Rebuilt {
  events: number;
  /** Rows that were missing, wrong, or without a stream. */
  mendedRows: number;
}

type UnderLock = (work: (sql: Queryable) => Promise<void>) => Promise<void>;

/** Takes the writer's lock for one part at a time, so play goes on meanwhile. */
export function rebuild(
  { pool, writerPool }: Database,
  registry: Registry,
  progress: Progress,
  tables?: readonly Table[],
): Promise<Rebuilt> {
  const underLock: UnderLock = (work) =>
    inTransaction(writerPool, 'READ COMMITTED', async (connection) => {
      await connection.query('LOCK internal.writer_lock');
      await work(connection);
    });
  return refill(pool, underLock, registry, progress, tables);
}

/** Refills those of the streams' tables, and then every derived one. */
export async function refill(
  reader: Queryable,
  underLock: UnderLock,
  registry: Registry,
  progress: Progress,
  tables: readonly Table[] = [...registry.tables],
): Promise<Rebuilt> {
  const rebuilt = { events: 0, mendedRows: 0 };
  const write = (part: Part) =>
    underLock(async (sql) => {
      for (const slice of await part(sql)) rebuilt.mendedRows += await slice.write(sql);
    });
  const onReplayed = (done: number, total: number) => progress('Rebuilding', (rebuilt.events = done), total);

  for await (const part of streamParts(reader, registry, tables, onReplayed)) await write(part);
  for (const { name } of tables) await reader.query(`ANALYZE ${name}`);
  for await (const part of derivedParts(reader, registry)) await write(part);
  return rebuilt;
}
