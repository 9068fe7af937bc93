import { Injectable } from '@nestjs/common';
import type { Aggregate, Event, Stream, UnitOfWork } from '@scorebook/event-store';

/** One stream that an import wrote to. */
export interface Touched<State = unknown> {
  now: Stream<State>;
  /** As the import found it and as it left it. Absent for one that it made. */
  change?: { before: State; after: State };
}

export interface Undoing {
  unit: UnitOfWork;
  importId: string;
  reason: string;
}

/** How one kind of stream takes back what an import did to it. A kind without one is left as it is. */
export interface Undoable<State = unknown, E extends Event = Event> {
  aggregate: Aggregate<State, E>;
  /** The one kind of import that it is for, if it is not for all. */
  onlyIn?: string;
  /** Whether a later event stands in the way. Voiding never does. */
  isChange(event: E, touched: Touched<State>, unit: UnitOfWork): boolean | Promise<boolean>;
  /** Whether it would matter if a fixture had taken it in since. */
  mayBeHeld?(state: State): boolean;
  /** Streams come to it in the opposite order to the import's last event on each. It says how this one counts. */
  takeBack(touched: Touched<State>, undoing: Undoing): Undone | Promise<Undone>;
}

export type Undone = 'voided' | 'restored' | undefined;

@Injectable()
export class Undoables extends Map<Aggregate, Undoable> {}
