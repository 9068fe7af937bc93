import type { Queryable } from '@scorebook/database';
import type { InputClass } from '@scorebook/fields';
import type { Aggregate, Event, Stream } from './aggregate';
import { type FreeText } from './log/free-text';
import type { Records } from './log/records';
import type { DerivedProjection, Projection, Row } from './projections/projection';

/** What a library adds to the event store, through `EventStoreModule.forFeature`. */
export interface Feature {
  aggregates?: AggregateDefinition[];
  derived?: DerivedProjection[];
  checks?: Check[];
  /** For a library whose streams hold others, as a fixture holds its games: the holder of each id that has one. */
  findHolders?: (ids: readonly string[], records: Records) => Promise<ReadonlyMap<string, string>>;
  /** The primary data that it keeps beside the log, for backups. */
  sections?: Section[];
  /** Checks the primary data that it keeps beside the log, and names the first fault. */
  findFault?: (sql: Queryable) => Promise<string | undefined>;
  logIndexes?: LogIndex[];
}

/** Runs work in a transaction that holds the writer's lock. */
export type UnderLock = (work: (sql: Queryable) => Promise<void>) => Promise<void>;

/** Rows worked out from the log as a whole. They are verified and rebuilt before any stream is replayed. */
export interface LogIndex {
  findFault(sql: Queryable): Promise<string | undefined>;
  /** Gives how many rows were missing, wrong or stray. */
  refill(sql: Queryable, underLock: UnderLock): Promise<number>;
}

/** A table of primary data, as a backup holds it. */
export interface Section {
  section: string;
  table: string;
  order: string;
  /** So the log's head does not tell whether a backup of it is up to date. */
  changesWithoutEvents?: boolean;
  /** It fills by itself, so its rows do not keep a backup from being restored. This statement first clears them. */
  beforeRestore?: string;
  /** A statement to run once its rows are restored. */
  afterRestore?: string;
}

/** An aggregate, the tables that follow it, and its events in plain words. */
export interface AggregateDefinition<State = unknown, E extends Event = Event> {
  aggregate: Aggregate<State, E>;
  projections: Projection<State>[];
  /** What a decision finds it by, such as its day or its players. Another stream's id may be a key as it is. */
  keysOf?(this: void, state: State): string[];
  describe(event: E, after: Stream<State>, records: Records, before?: Stream<State>): Promise<Description>;
  /** What is shown for a withheld text that names something, as a team's name does. Giving the text back spares it. */
  standInFor?(text: FreeText, records: Records): Promise<string | undefined>;
  /** For what is played live: the queries that show and replay one by its `id`. */
  live?: { show: InputClass; replay: InputClass };
  /** For what others' events change too: the query that shows one to its `reader`, and for each id a text that changes when it does. */
  watched?: {
    show: InputClass;
    revisions(ids: readonly string[], records: Records): Promise<ReadonlyMap<string, string>>;
  };
}

export interface Description {
  /** Who it is about, like `Ann v Bob`. */
  subject: string;
  text: string;
  /** For a change to a result: what stood and what it left, like `Ann 171` and `Ann 191`. */
  before?: string;
  after?: string;
}

export type Describe<State, E extends Event> = AggregateDefinition<State, E>['describe'];

/** What one command did to one stream. */
export interface Change<State = unknown> {
  aggregate: Aggregate<State>;
  /** Absent for a new stream. */
  before?: Stream<State>;
  after: Stream<State>;
  /** Only strokes or rolls, after which play goes on. */
  isMidPlay: boolean;
}

/** The unit of work as a check has it. What a check appends is checked in its turn. */
export interface Checking extends Records {
  append<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    stream: Stream<State>,
    event: NoInfer<E>,
  ): Stream<State>;
  outdate(projection: DerivedProjection, key: Row): void;
}

/**
 * A rule over every command, which refuses by throwing. It sees what the command changed before any of it counts;
 * a long import comes to it in several parts. It runs after every stroke, so it should soon pass over what is not its concern.
 */
export type Check = (changes: readonly Change[], unit: Checking) => void | Promise<void>;

export function changesTo<State, E extends Event>(
  aggregate: Aggregate<State, E>,
  changes: readonly Change[],
): Change<State>[] {
  return changes.filter((change) => change.aggregate === aggregate) as Change<State>[];
}
