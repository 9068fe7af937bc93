import type { Aggregate } from '@scorebook/event-store';

export interface ImportSummary {
  kind: string;
  /** The first and last days of the play that it wrote; null if it wrote none. */
  from: string | null;
  to: string | null;
  imported: number;
  replaced: number;
}

/** One command's events stand together in the log. So each of these ends a run, which begins at `firstPosition`. */
export type ImportEvent =
  | { type: 'ImportRecorded'; data: ImportSummary & { firstPosition: number; accepted?: string[] } }
  | {
      type: 'ImportUndone';
      data: { firstPosition: number; voided: number; restored: number; reason: string };
    };

/** Positions in the log, both included. */
export type Run = [first: number, last: number];

export interface Import extends ImportSummary {
  recordedAt: string;
  recordedBy: string;
  /** All that it wrote. */
  run: Run;
  /** All that undoing it wrote. */
  undoing: Run | null;
  /** The doubts that were accepted about rows which record nothing, and so cannot be known again by their play. */
  accepted: string[];
}

export const importAggregate: Aggregate<Import, ImportEvent> = {
  noun: 'import',
  events: { ImportRecorded: {}, ImportUndone: { corrects: true, freeText: ['reason'] } },
  isSettled: () => true,
  evolve(before, { type, data }, { position, recordedAt, recordedBy }) {
    if (type === 'ImportRecorded') {
      const { firstPosition, accepted = [], ...summary } = data;
      return { recordedAt, recordedBy, run: [firstPosition, position], undoing: null, accepted, ...summary };
    }
    if (!before) throw new Error(`${type} at position ${position} has no import before it.`);
    return { ...before, undoing: [data.firstPosition, position] };
  },
};

export const UNDONE = 'undone import';

export const keysOfImport = ({ undoing, accepted }: Import): string[] => (undoing ? [UNDONE] : accepted);
