import type { Aggregate, LogEntry, Records, UnitOfWork } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';

/** The day that a command's `playedOn` stands for. A client that was offline keeps the day of its `occurredAt`. */
export function dayPlayed(calendar: Calendar, playedOn: string | undefined, occurredAt?: string): string {
  if (playedOn === undefined) return occurredAt === undefined ? calendar.today() : calendar.dayOf(occurredAt);
  const objection = calendar.objectionTo(playedOn);
  if (objection)
    throw Refusal.malformed({ field: 'playedOn', message: `playedOn ${playedOn} ${objection}.` });
  return playedOn;
}

/**
 * The events that ever dated play of a kind from one day to another, oldest first: its first, and any amendment
 * (an event whose type ends in `Amended`). A decision looks here, in the log, since a table could be damaged.
 * `without` names long fields to leave out.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller knows its own events
export async function eventsDated<Data extends { playedOn: string }>(
  { sql }: Records,
  aggregate: Aggregate,
  from: string,
  to = from,
  without: readonly string[] = [],
): Promise<{ id: string; data: Data }[]> {
  const { rows } = await sql.query<{ id: string; data: Data }>({
    name: 'events by day',
    text: `SELECT stream_id AS id, data::jsonb - $4::text[] AS data FROM log.events
           WHERE (version = 1 OR type LIKE '%Amended') AND type = ANY ($1) AND data->>'playedOn' BETWEEN $2 AND $3
           ORDER BY position + 0`, // The sum keeps the planner from walking the whole log in order.
    values: [Object.keys(aggregate.schemaVersions), from, to, without],
  });
  return rows;
}

/** The play of a kind that ever had one of these dates, including what is not written yet. */
export async function idsDated(unit: UnitOfWork, aggregate: Aggregate, days: string[]): Promise<string[]> {
  const { rows } = await unit.sql.query<{ stream_id: string }>({
    name: 'ids by day',
    // One look for each type and day: a plan for two lists, made while the log is short, would read all of a type.
    text: `SELECT stream_id FROM unnest($1::text[]) wanted, unnest($2::text[]) day, LATERAL (
             SELECT stream_id FROM log.events
             WHERE (version = 1 OR type LIKE '%Amended') AND type = wanted AND data->>'playedOn' = day OFFSET 0) dated`,
    values: [Object.keys(aggregate.schemaVersions), days],
  });
  const wanted = new Set<unknown>(days);
  const pending = (unit.unwritten('log.events') as LogEntry[]).filter(
    ({ type, data }) => type in aggregate.schemaVersions && 'playedOn' in data && wanted.has(data.playedOn),
  );
  return [...new Set([...rows, ...pending].map((event) => event.stream_id))];
}
