import type { Queryable } from '@scorebook/database';
import type { InputClass } from '@scorebook/fields';
import type { Aggregate, Event, Stream } from './aggregate';
import type { Records } from './log/records';
import type { DerivedProjection, Projection } from './projections/projection';

/** What a library adds to the event store, through `EventStoreModule.forFeature`. */
export interface Feature {
  aggregates?: AggregateDefinition[];
  derived?: DerivedProjection[];
  checks?: Check[];
  /** Checks the primary data that it keeps beside the log, and names the first fault. */
  findFault?: (sql: Queryable) => Promise<string | undefined>;
}

/** An aggregate, the tables that follow it, and its events in plain words. */
export interface AggregateDefinition<State = unknown, E extends Event = Event> {
  aggregate: Aggregate<State, E>;
  projections: Projection<State>[];
  describe(event: E, after: Stream<State>, records: Records): Promise<Description>;
  /** For what is played live: the queries that show and replay one by its `id`. */
  live?: { show: InputClass; replay: InputClass };
}

export interface Description {
  /** Who it is about, like `Ann v Bob`. */
  subject: string;
  text: string;
  /** It changes what was recorded before. */
  mends?: boolean;
}

export type Describe<State, E extends Event> = AggregateDefinition<State, E>['describe'];

/** What one command did to one stream. */
export interface Change<State = unknown> {
  aggregate: Aggregate<State>;
  /** Absent for a new stream. */
  before?: Stream<State>;
  after: Stream<State>;
}

/**
 * A rule over every command, which refuses by throwing. It sees what the command changed before any of it counts;
 * a long import comes to it in several parts. It runs after every stroke, so it should soon pass over what is not its concern.
 */
export type Check = (changes: readonly Change[], records: Records) => void | Promise<void>;

export function changesTo<State, E extends Event>(
  aggregate: Aggregate<State, E>,
  changes: readonly Change[],
): Change<State>[] {
  return changes.filter((change) => change.aggregate === aggregate) as Change<State>[];
}
