import type { Queryable } from '@scorebook/database';
import type { Stream } from '../aggregate';
import type { Records } from '../log/records';
import type { Row, Table } from './table';

export type { Row, Table };

/** A stream's rows in one table. They replace its previous rows, so a correction needs no reverse arithmetic. */
export interface Projection<State = unknown, R extends Row = Row> {
  table: Table;
  /** Its rows change with a stroke or a roll in play that goes on. Each such table slows every one of them. */
  followsSteps?: true;
  rows(stream: Stream<State>): R[];
}

/** Rows that are a function of a key, such as a player's month, and of the rows of many streams. */
export type DerivedProjection<Key extends Row = Row> = Keyed<Key> & (Deriving<Key> | { counting: Counting });

interface Keyed<Key extends Row> {
  tables: readonly [Table, ...Table[]];
  /** The columns that hold the key, in each of the tables. */
  keyColumns: readonly [string, ...string[]];
  /** How many keys are worked out at once, holding the writer's lock. */
  keysAtATime: number;
  sources: readonly Source<Key>[];
  /** Every key that may have rows, from the streams' tables. */
  allKeys(sql: Queryable): Promise<Key[]>;
}

interface Deriving<Key extends Row> {
  /** The rows of those keys: a list for each of `tables`, in order. The streams' tables are up to date. */
  rows(keys: readonly Key[], records: Records): Promise<Row[][]>;
}

/** For one table whose rows PostgreSQL works out from streams' rows alone, which spares a commit the round trips. */
export interface Counting {
  /** The keys that are `wanted`, from those that the sources gave, as JSON in `$1`. */
  keys: string;
  /** The rows of the keys in `wanted`. */
  select: string;
  columns: readonly string[];
}

/** A table of streams' rows that derived rows depend on. */
export interface Source<Key extends Row = Row, R extends Row = Row> {
  table: Table;
  /** Whether the row matters. A command that touches none that does is spared a round trip. */
  counts?(row: R): boolean;
  /** The keys to recompute, given the rows that a transaction changed, as they were and as they are. */
  keysOf(rows: readonly R[], sql: Queryable): Key[] | Promise<Key[]>;
}
