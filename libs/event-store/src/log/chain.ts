import { hash } from 'node:crypto';
import type { LogEventModel, RowOf } from '@scorebook/database';
import type { Stamp } from '../aggregate';

/** A row of `log.events`. */
export type LogEntry = Omit<RowOf<LogEventModel>, 'data'> & { data: object };

/** One as it is shown. If anything of it is withheld, `original` has what was recorded. */
export type ShownEntry = LogEntry & { original: Pick<LogEntry, 'data' | 'recorded_by'> | null };

/** All that a replay needs of one. */
export type ReplayedEntry = Omit<LogEntry, 'hash'>;

/** A place in the log, and the proof of everything up to it. */
export interface Checkpoint {
  position: number;
  hash: string;
}

export const EMPTY_LOG: Checkpoint = { position: 0, hash: '0'.repeat(64) };

/**
 * SHA-256 of the previous hash and each column, one to a line. No value can hold a line break, so no two
 * entries give the same bytes. `json` is the exact text of the `data` column. This format is public and fixed.
 */
export function hashOf(previousHash: string, entry: Omit<LogEntry, 'hash' | 'data'>, json: string): string {
  const { position, stream_id, version, type, schema_version, occurred_at, recorded_at, recorded_by } = entry;
  return hash(
    'sha256',
    `${previousHash}\n${position}\n${stream_id}\n${version}\n${type}\n${schema_version}\n${json}\n${occurred_at}\n${recorded_at}\n${recorded_by}\n`,
  );
}

export function stampOf(entry: ReplayedEntry): Stamp {
  return {
    position: entry.position,
    occurredAt: entry.occurred_at,
    recordedAt: entry.recorded_at,
    recordedBy: entry.recorded_by,
  };
}
