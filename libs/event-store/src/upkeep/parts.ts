import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { ReplayedEntry } from '../log/chain';
import { REPLAYED_COLUMNS, SHOWN_EVENTS, readHead, readStreams } from '../log/reading';
import { StoredRecords } from '../log/stored-records';
import { derive, everyKeyOf, inLots } from '../projections/derived';
import type { DerivedProjection, Row, Table } from '../projections/projection';
import { Slice } from '../projections/slice';
import type { Registry } from '../registry';

/** Small enough that play hardly waits while a rebuild holds the lock for one range. */
const EVENTS_IN_RANGE = 2_000;
const STREAMS_IN_PART = 200;
const [FIRST_ID, LAST_ID] = ['0'.repeat(32), 'f'.repeat(32)];

/** Ids from `first` to `last`, both included. Ranges cover every id, so a row without a stream falls in one too. */
type StreamRange = [first: string, last: string];

/** A piece of whole-log work: it says what some slices of the tables should hold. */
export interface Part {
  slices(sql: Queryable): Promise<Slice[]>;
}

/** One whose slices follow from a range of streams alone. */
export interface RangePart extends Part {
  hasEventsAfter(position: number, sql: Queryable): Promise<boolean>;
}

/** The streams' tables, a range of ids at a time. `onReplayed` is told how many events of how many are done. */
export async function* streamParts(
  sql: Queryable,
  registry: Registry,
  tables: readonly Table[],
  onReplayed: (done: number, total: number) => void,
): AsyncGenerator<RangePart> {
  if (tables.length === 0) return;
  const total = (await readHead(sql)).position;
  let done = 0;
  for await (const range of streamRanges(sql)) {
    let counted = 0;
    yield {
      async slices(connection) {
        const { rows: entries } = await connection.query<ReplayedEntry>(
          `SELECT ${REPLAYED_COLUMNS} FROM ${SHOWN_EVENTS} WHERE stream_id BETWEEN $1 AND $2 ORDER BY stream_id, version`,
          range,
        );
        const rows = project(registry, entries, tables);
        onReplayed((done += entries.length - counted), total);
        counted = entries.length;
        return tables.map((table) => Slice.ofStreams(table, rows.get(table) ?? [], range));
      },
      async hasEventsAfter(position, connection) {
        const text = 'SELECT FROM log.events WHERE stream_id BETWEEN $1 AND $2 AND position > $3 LIMIT 1';
        return (await connection.query(text, [...range, position])).rowCount === 1;
      },
    };
  }
}

/** The streams' tables, for just these streams. */
export function* partsFor(ids: readonly string[], registry: Registry): Generator<Part> {
  const tables = [...registry.tables];
  for (let first = 0; first < ids.length; first += STREAMS_IN_PART) {
    const some = ids.slice(first, first + STREAMS_IN_PART);
    yield {
      async slices(connection) {
        const rows = project(registry, await readStreams(connection, some), tables);
        return tables.map((table) => Slice.ofIds(table, rows.get(table) ?? [], some));
      },
    };
  }
}

/** A derived projection's tables, some keys at a time. It may read the streams' tables and those registered before it. */
export async function* derivedParts(
  projection: DerivedProjection,
  sql: Queryable,
  registry: Registry,
  isWanted: (key: Row) => boolean = () => true,
): AsyncGenerator<Part> {
  for (const keys of inLots(projection, (await everyKeyOf(projection, sql)).filter(isWanted)))
    yield { slices: (connection) => derive(projection, keys, new StoredRecords(registry, connection)) };
}

async function* streamRanges(sql: Queryable): AsyncGenerator<StreamRange> {
  for (let first = FIRST_ID; ;) {
    const { rows } = await sql.query<{ stream_id: string }>(
      `SELECT stream_id FROM log.events WHERE stream_id >= $1 ORDER BY stream_id OFFSET ${EVENTS_IN_RANGE} LIMIT 1`,
      [first],
    );
    const last = rows[0]?.stream_id.replaceAll('-', '') ?? LAST_ID;
    yield [first, last];
    if (last === LAST_ID) return;
    first = (BigInt(`0x${last}`) + 1n).toString(16).padStart(32, '0');
  }
}

function project(registry: Registry, entries: ReplayedEntry[], tables: readonly Table[]): Map<Table, Row[]> {
  const rows = new Map<Table, Row[]>(tables.map((table) => [table, []]));
  for (const { aggregate, stream } of replay(registry, entries)) {
    for (const projection of registry.definitionOf(aggregate).projections)
      rows.get(projection.table)?.push(...projection.rows(stream));
  }
  return rows;
}

/** A chain can be whole and still hold an event from a newer Scorebook, or one that was written by hand. */
function replay(registry: Registry, entries: ReplayedEntry[]) {
  try {
    return registry.replay(entries).values();
  } catch (error) {
    throw Refusal.impossible('not-verified', (error as Error).message);
  }
}
