import type { Checkpoint, LogEntry } from '../log/chain';
import type { Section } from '../feature';
import type { Registry } from '../registry';

/**
 * A backup is lines of JSON: an `Opening`; for each section its heading and then its rows; and a `Closing`.
 * Released backups depend on all of this. A new section, or a change to one's columns, needs a new version.
 * Version 1 had only the first four sections, and version 2 the webhooks too.
 */
export const FORMAT_VERSION = 3;

export interface Opening {
  scorebook: 'backup';
  formatVersion: number;
  createdAt: string;
  checkpoint: Checkpoint;
  /** In one that a server made by itself: the name that it gave the file, and the fingerprint of the data. */
  daily?: {
    file: string;
    fingerprint: string;
    /** The hash of the last erasure that it was written again for. */
    revisedFor?: string;
  };
}

/** An event that a restore records after the backup's own: an erasure made since. */
export type LaterEvent = Pick<LogEntry, 'stream_id' | 'type' | 'schema_version' | 'data' | 'occurred_at'>;

/** The section that lists them, which is no table's. */
export const ERASED_LATER = 'erased-later';

export interface Closing {
  /** Of every byte before this line. */
  sha256: string;
}

export const EVENTS: Section = { section: 'events', table: 'log.events', order: 'position' };

const SECTIONS: Section[] = [
  EVENTS,
  { section: 'names', table: 'internal.player_names', order: 'digest' },
  {
    section: 'keys',
    table: 'internal.api_keys',
    order: 'name',
    changesWithoutEvents: true,
    // Some may have been revoked since.
    afterRestore: 'UPDATE internal.api_keys SET paused_at = now() WHERE revoked_at IS NULL',
  },
  { section: 'receipts', table: 'internal.receipts', order: 'id' },
];

/** All primary data. */
export const sectionsIn = (registry: Registry): Section[] => [...SECTIONS, ...registry.sections];

export const headingOf = (section: string): string => JSON.stringify({ section });
