import type { Checkpoint } from '../log/chain';

/**
 * A backup is lines of JSON: an `Opening`; for each section its heading and then its rows; and a `Closing`.
 * Released backups depend on all of this. A change to a section's columns needs a new version.
 */
export const FORMAT_VERSION = 1;

export interface Opening {
  scorebook: 'backup';
  formatVersion: number;
  createdAt: string;
  checkpoint: Checkpoint;
}

export interface Closing {
  /** Of every byte before this line. */
  sha256: string;
}

/** All primary data. */
export const SECTIONS = [
  { section: 'events', table: 'log.events', order: 'position' },
  { section: 'names', table: 'internal.player_names', order: 'digest' },
  { section: 'keys', table: 'internal.api_keys', order: 'name' },
  { section: 'receipts', table: 'internal.receipts', order: 'id' },
] as const;

export const headingOf = (section: string): string => JSON.stringify({ section });
