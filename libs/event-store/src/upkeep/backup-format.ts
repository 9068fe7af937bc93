import type { Checkpoint } from '../log/chain';
import type { Section } from '../feature';
import type { Registry } from '../registry';

/**
 * A backup is lines of JSON: an `Opening`; for each section its heading and then its rows; and a `Closing`.
 * Released backups depend on all of this. A new section, or a change to one's columns, needs a new version.
 * Version 1 had only the first four sections.
 */
export const FORMAT_VERSION = 2;

export interface Opening {
  scorebook: 'backup';
  formatVersion: number;
  createdAt: string;
  checkpoint: Checkpoint;
  /** In one that a server made by itself: the name that it gave the file, and the fingerprint of the data. */
  daily?: { file: string; fingerprint: string };
}

export interface Closing {
  /** Of every byte before this line. */
  sha256: string;
}

const SECTIONS: Section[] = [
  { section: 'events', table: 'log.events', order: 'position' },
  { section: 'names', table: 'internal.player_names', order: 'digest' },
  { section: 'keys', table: 'internal.api_keys', order: 'name', changesWithoutEvents: true },
  { section: 'receipts', table: 'internal.receipts', order: 'id' },
];

/** All primary data. */
export const sectionsIn = (registry: Registry): Section[] => [...SECTIONS, ...registry.sections];

export const headingOf = (section: string): string => JSON.stringify({ section });
