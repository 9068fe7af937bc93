import type { Records, UnitOfWork } from '@scorebook/event-store';
import { type LineError, type Place, Refusal, type WarningCode, summarise } from '@scorebook/refusal';
import type { ChangeView } from '../commands/import.view';
import type { Entrants } from './entrants';
import type { NewPlay, Step } from './writing';

/** The warnings that an admin's work stands against a row. With `replace`, accepting one takes that work back. */
export const OVERRULINGS = ['game-corrected', 'game-voided', 'match-corrected', 'match-voided'] as const;

/** What the sender allows. */
export interface Terms {
  /** With one, what is written replaces what disagrees with it. */
  reason?: string;
  knownPlayers?: boolean;
  takesBack?: readonly WarningCode[];
}

/** The record book as a planner reads it, with or without the lock. */
export type Planning = Records & Pick<UnitOfWork, 'inParts'>;

/** A doubt or a warning that is yet to be worded. A receipt keeps it, so it holds no name. */
export interface Note {
  code: WarningCode;
  /** Which of the reader's rows, from 0. */
  row?: number;
  /** Which line of that row, where it has several. */
  part?: number;
  /** The recorded play that it is about. */
  playId?: string;
  playerIds?: string[];
}

export type Fate = 'imported' | 'unchanged' | 'replaced';

/** What written play comes to, once it has been held against the record. Making one writes nothing. */
export class Plan {
  readonly counts: Record<Fate, number> = { imported: 0, unchanged: 0, replaced: 0 };
  readonly steps: Step[] = [];
  /** It is recorded after the steps. */
  readonly newPlay: NewPlay[] = [];
  readonly notes: Note[] = [];
  readonly changes: ChangeView[] = [];
  /** Names that cannot be taken. */
  readonly faults: LineError[] = [];
  readonly clashes: LineError[] = [];
  /** For an answer that shows it: the play that each row is, or will be. */
  readonly playIds: string[] = [];
  /** A name in it stands for an erased player. */
  namesErased = false;
  from: string | null = null;
  to: string | null = null;
  /** By tab and line, whether anything on it is to be written. */
  private readonly lines = new Map<string | undefined, Map<number, boolean>>();

  constructor(readonly entrants: Entrants) {}

  count(fate: Fate, playedOn?: string): void {
    this.counts[fate]++;
    if (fate === 'unchanged' || playedOn === undefined) return;
    if (this.from === null || playedOn < this.from) this.from = playedOn;
    if (this.to === null || playedOn > this.to) this.to = playedOn;
  }

  /** Says whether a line brings anything new. A reader's doubt about one that does not was settled before. */
  mark({ line, sheet }: Place, isWritten: boolean): void {
    const tab = this.lines.get(sheet) ?? new Map<number, boolean>();
    this.lines.set(sheet, tab.set(line, isWritten || tab.get(line) === true));
  }

  /** Nothing for a line that holds no play. */
  writes({ line = 0, sheet }: Partial<Place>): boolean | undefined {
    return this.lines.get(sheet)?.get(line);
  }

  get isRefused(): boolean {
    return this.faults.length + this.clashes.length > 0;
  }

  /** Refuses with every bad name, or else with every clash. */
  check(): void {
    // A row of several games gives its fault for each.
    const faults = [...new Map(this.faults.map((fault) => [fault.message, fault])).values()];
    if (faults.length > 0) throw Refusal.invalidFile(inFileOrder(faults));
    const clashes = inFileOrder(this.clashes);
    if (clashes.length > 0) throw Refusal.alreadyExists(summarise(clashes), clashes);
  }
}

export const inFileOrder = <Item extends Place>(items: Item[]): Item[] =>
  items.toSorted((one, other) => (one.sheet ?? '').localeCompare(other.sheet ?? '') || one.line - other.line);
