import { type Database, type Queryable, inTransaction } from '@scorebook/database';
import type { UnderLock } from '../feature';
import { readHead } from '../log/reading';
import type { Table } from '../projections/projection';
import type { Slice } from '../projections/slice';
import type { Registry } from '../registry';
import { TAKE_LOCK } from '../writer/lock';
import { overlapping } from './overlap';
import { derivedParts, streamParts } from './parts';
import type { Progress } from './progress';

export interface Rebuilt {
  events: number;
  /** Rows that were missing, wrong, or without a stream. */
  mendedRows: number;
}

/** Takes the writer's lock for one part at a time, so play goes on meanwhile. */
export function rebuild(
  { pool, writerPool }: Database,
  registry: Registry,
  progress: Progress,
  tables?: readonly Table[],
): Promise<Rebuilt> {
  // Parts take turns here, since the pool would give up on those that waited long for a connection.
  let turn = Promise.resolve();
  const underLock: UnderLock = (work) =>
    (turn = turn.then(() =>
      inTransaction(writerPool, 'READ COMMITTED', async (connection) => {
        await connection.query(TAKE_LOCK);
        await work(connection);
      }),
    ));
  return refill(pool, underLock, registry, progress, tables);
}

/** Refills the log's indexes, those of the streams' tables, and then every derived one. */
export async function refill(
  reader: Queryable,
  underLock: UnderLock,
  registry: Registry,
  progress: Progress,
  tables: readonly Table[] = [...registry.tables],
): Promise<Rebuilt> {
  const rebuilt = { events: 0, mendedRows: 0 };
  const write = async (slices: Slice[], sql: Queryable) => {
    for (const count of await Promise.all(slices.map((slice) => slice.write(sql))))
      rebuilt.mendedRows += count;
  };
  const onReplayed = (done: number, total: number) => progress('Rebuilding', (rebuilt.events = done), total);

  for (const index of registry.logIndexes) rebuilt.mendedRows += await index.refill(reader, underLock);
  await overlapping(streamParts(reader, registry, tables, onReplayed), async (part) => {
    // Replayed without the lock, and again under it only if play has touched the range meanwhile.
    const { position } = await readHead(reader);
    const slices = await part.slices(reader);
    await underLock(async (sql) =>
      write((await part.hasEventsAfter(position, sql)) ? await part.slices(sql) : slices, sql),
    );
  });
  for (const { name } of tables) await reader.query(`ANALYZE ${name}`);
  for (const projection of registry.derived) {
    for await (const part of derivedParts(projection, reader, registry))
      await underLock(async (sql) => write(await part.slices(sql), sql));
  }
  return rebuilt;
}
