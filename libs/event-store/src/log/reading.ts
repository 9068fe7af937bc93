import type { Queryable } from '@scorebook/database';
import { type Checkpoint, EMPTY_LOG, type ReplayedEntry } from './chain';

/** Stops a replay at a position of the log, or at a version of the stream. */
export interface Moment {
  position?: number;
  version?: number;
}

/** The log with a stand-in for each text that is withheld. Every replay reads this, so no state or table holds one. */
export const SHOWN_EVENTS = 'internal.shown_events';

export const REPLAYED_COLUMNS =
  'position, stream_id, version, type, schema_version, data, occurred_at, recorded_at, recorded_by';

export async function readHead(from: Queryable): Promise<Checkpoint> {
  const text = 'SELECT position, hash FROM log.events ORDER BY position DESC LIMIT 1';
  return (await from.query<Checkpoint>({ name: 'head', text })).rows[0] ?? EMPTY_LOG;
}

export async function readCheckpoint(from: Queryable, position: number): Promise<Checkpoint | undefined> {
  if (position === 0) return EMPTY_LOG;
  return (
    await from.query<Checkpoint>('SELECT position, hash FROM log.events WHERE position = $1', [position])
  ).rows[0];
}

export async function readStreams(
  from: Queryable,
  ids: readonly string[],
  until: Moment = {},
): Promise<ReplayedEntry[]> {
  const text = `SELECT ${REPLAYED_COLUMNS} FROM ${SHOWN_EVENTS} WHERE stream_id = ANY ($1) ORDER BY stream_id, version`;
  const { rows } = await from.query<ReplayedEntry>({ name: 'streams', text, values: [ids] });
  const { position = Infinity, version = Infinity } = until;
  return rows.filter((entry) => entry.position <= position && entry.version <= version);
}
