import type { Stream } from '../aggregate';

export type Row = Record<string, unknown>;

/** A projection table. `R` is its row, from the Prisma model. */
export interface Table<R extends Row = Row> {
  name: string;
  /** The primary key. Its first column is the id of the stream that the row belongs to. */
  key: readonly [string, ...string[]];
  yearly?: YearlyTable<R>;
}

/** A table of `player_id, year` and figures, recomputed from rows that have a `player_id` and a `played_on`. */
export interface YearlyTable<R extends Row = Row> {
  name: string;
  counts(row: R): boolean;
  /** SQL giving the figures, or no row, for `wanted.player_id` from `wanted.first_day` to `wanted.last_day`. */
  figures: string;
}

/** A stream's rows in one table. They replace its previous rows, so a correction needs no reverse arithmetic. */
export interface Projection<State = unknown, R extends Row = Row> {
  table: Table<R>;
  rows(stream: Stream<State>): R[];
}
