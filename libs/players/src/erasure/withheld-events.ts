import type { Queryable } from '@scorebook/database';
import {
  type LogEntry,
  type LogIndex,
  SHOWN_EVENTS,
  type StandIn,
  addTo,
  readHead,
  withStandIns,
} from '@scorebook/event-store';
import { WITHHELD } from '../domain/withholding';

const TABLE = 'internal.withheld_events';

type Withheld = Pick<LogEntry, 'position' | 'data'>;

/** From now on the log is read with these stand-ins too. */
export async function showStandIns(sql: Queryable, standIns: readonly StandIn[]): Promise<void> {
  await write(sql, await withheldIn(SHOWN_EVENTS, sql, standIns));
}

export const withheldEvents: LogIndex = {
  async findFault(sql) {
    const due = await withheldIn('log.events', sql, await standInsRecorded(sql, 0));
    const { rows } = await sql.query<Pick<Withheld, 'position'>>(
      `SELECT position FROM ${TABLE} stored FULL JOIN json_populate_recordset(NULL::${TABLE}, $1) due USING (position)
       WHERE stored.data::text IS DISTINCT FROM due.data::text ORDER BY position LIMIT 1`,
      [JSON.stringify(due)],
    );
    return (
      rows[0] &&
      `${TABLE} misstates what is withheld of event ${rows[0].position}. The log is sound; scorebook rebuild mends the tables.`
    );
  },

  async refill(reader, underLock) {
    const { position } = await readHead(reader);
    const earlier = await standInsRecorded(reader, 0, position);
    let mended = 0;
    await underLock(async (sql) => {
      const due = await withheldIn('log.events', sql, [
        ...earlier,
        ...(await standInsRecorded(sql, position)),
      ]);
      const positions = due.map((event) => event.position);
      const strays = await sql.query(`DELETE FROM ${TABLE} WHERE position <> ALL ($1)`, [positions]);
      mended = (strays.rowCount ?? 0) + (await write(sql, due));
    });
    return mended;
  },
};

/** An erasure that was stored with `reasonsAt` withholds every reason of those events. */
async function standInsRecorded(
  sql: Queryable,
  after: number,
  upTo = Number.MAX_SAFE_INTEGER,
): Promise<StandIn[]> {
  const { rows } = await sql.query<{ data: { standIns?: StandIn[]; reasonsAt?: number[] } }>(
    `SELECT data FROM log.events
     WHERE type IN ('TextsWithheld', 'PlayerErased') AND position > $1 AND position <= $2 ORDER BY position`,
    [after, upTo],
  );
  return rows.flatMap(({ data: { standIns = [], reasonsAt = [] } }) => [
    ...standIns,
    ...reasonsAt.map((position) => ({ position, path: '*.reason', text: WITHHELD })),
  ]);
}

async function withheldIn(log: string, sql: Queryable, standIns: readonly StandIn[]): Promise<Withheld[]> {
  const byPosition = new Map<number, StandIn[]>();
  for (const standIn of standIns) addTo(byPosition, standIn.position, standIn);
  const { rows } = await sql.query<Withheld>(`SELECT position, data FROM ${log} WHERE position = ANY ($1)`, [
    [...byPosition.keys()],
  ]);
  return rows.map(({ position, data }) => ({
    position,
    data: withStandIns(data, byPosition.get(position) ?? []),
  }));
}

/** Gives how many rows it changed. */
async function write(sql: Queryable, events: readonly Withheld[]): Promise<number> {
  const { rowCount } = await sql.query(
    `INSERT INTO ${TABLE} AS stored SELECT * FROM json_populate_recordset(NULL::${TABLE}, $1)
     ON CONFLICT (position) DO UPDATE SET data = excluded.data WHERE stored.data::text <> excluded.data::text`,
    [JSON.stringify(events)],
  );
  return rowCount ?? 0;
}
