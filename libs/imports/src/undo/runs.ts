// What the log holds about an import's run of events. All of it needs `sql`.

import { type Event, type Records, type UnitOfWork, addTo } from '@scorebook/event-store';
import { type Run, UNDONE, importAggregate } from '../domain/import';

/** A stream with events in the run, and the versions of its first and last there. */
export interface Span {
  id: string;
  first: number;
  last: number;
}

const SPANS = `SELECT stream_id AS id, min(version) AS first, max(version) AS last, max(position) AS position
  FROM log.events WHERE position >= $1 AND position < $2 GROUP BY 1`;

/** The last to be written to comes first. */
export async function spansOf({ sql }: UnitOfWork, run: Run): Promise<Span[]> {
  return (await sql.query<Span>(`${SPANS} ORDER BY position DESC`, run)).rows;
}

/** Tells the positions that count from those of undone imports and of their undoing. */
export async function standingPositions(records: Records): Promise<(position: number) => boolean> {
  const undone = await records.find(importAggregate, [UNDONE]);
  const runs = undone.flatMap(({ state: { run, undoing } }) => [run, undoing ?? run]);
  return (position) => !runs.some(([first, last]) => first <= position && position <= last);
}

/** A query for the streams that undoing these imports wrote to. It takes the imports' ids. */
export const STREAMS_RESTORED = `
  SELECT e.stream_id FROM log.events undone
  JOIN log.events e ON e.position BETWEEN (undone.data ->> 'firstPosition')::bigint AND undone.position
  WHERE undone.stream_id = ANY ($1) AND undone.type = 'ImportUndone'`;

export type LaterEvent = Event & { id: string; position: number };

/** By stream, the events that have followed those of the run. */
export async function eventsAfter({ sql }: UnitOfWork, run: Run): Promise<Map<string, LaterEvent[]>> {
  const { rows } = await sql.query<LaterEvent>(
    `SELECT id, e.position, type, data FROM (${SPANS}) spans JOIN log.events e ON stream_id = id AND version > last
     ORDER BY e.position`,
    run,
  );
  const later = new Map<string, LaterEvent[]>();
  for (const event of rows) addTo(later, event.id, event);
  return later;
}

/** Those of the players whose ids are in an event after the run that counts. A stroke or a roll brings in nobody. */
export async function namedAfter(
  { sql, registry }: UnitOfWork,
  [, last]: Run,
  playerIds: string[],
  stands: (position: number) => boolean,
): Promise<Set<string>> {
  if (playerIds.length === 0) return new Set();
  const { rows } = await sql.query<{ id: string; positions: number[] }>(
    `SELECT id, array_agg(position::float8) AS positions FROM log.events, string_to_table(data::text, '"') id
     WHERE position > $1 AND type <> ALL ($2) AND id IN (SELECT unnest($3::text[])) GROUP BY id`,
    [last, registry.eventTypes.filter((type) => registry.traitsOf(type).step), playerIds],
  );
  return new Set(rows.filter(({ positions }) => positions.some(stands)).map(({ id }) => id));
}
