import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Catalog, KnownStream } from '../catalog';
import type { LogEntry } from '../log/chain';
import { REPLAYED_COLUMNS } from '../log/reading';
import type { Row, Table } from '../projections/projection';
import { TableChanges } from '../projections/table-changes';

/** Small enough that play hardly waits while a rebuild holds the lock for one range. */
const EVENTS_IN_RANGE = 2_000;
const [FIRST_ID, LAST_ID] = ['0'.repeat(32), 'f'.repeat(32)];

/** Ids from `first` to `last`, both included. Ranges cover every id, so a row without a stream falls in one too. */
export type StreamRange = [first: string, last: string];

export async function* streamRanges(sql: Queryable): AsyncGenerator<StreamRange> {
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

/** What it would take for the tables to agree with a replay of the range, and how many events that replayed. */
export async function differencesIn(
  sql: Queryable,
  catalog: Catalog,
  range: StreamRange,
): Promise<{ changes: TableChanges; events: number }> {
  const { rows: entries } = await sql.query<LogEntry>(
    `SELECT ${REPLAYED_COLUMNS} FROM log.events WHERE stream_id BETWEEN $1 AND $2 ORDER BY stream_id, version`,
    range,
  );
  const replayed = new Map<Table, Row[]>(catalog.tables.map((table) => [table, []]));
  for (const { aggregate, stream } of replay(catalog, entries)) {
    for (const projection of catalog.projectionsOf(aggregate))
      replayed.get(projection.table)?.push(...projection.rows(stream));
  }
  const changes = new TableChanges();
  for (const [table, rows] of replayed) {
    const stored = await sql.query<Row>(
      `SELECT * FROM ${table.name} WHERE ${table.key[0]} BETWEEN $1 AND $2`,
      range,
    );
    changes.compare(table, stored.rows, rows);
  }
  return { changes, events: entries.length };
}

/** A chain can be whole and still hold an event from a newer Scorebook, or one that was written by hand. */
function replay(catalog: Catalog, entries: LogEntry[]): Iterable<KnownStream> {
  try {
    return catalog.replay(entries).values();
  } catch (error) {
    throw Refusal.impossible('not-verified', (error as Error).message);
  }
}
