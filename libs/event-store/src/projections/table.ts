export type Row = Record<string, unknown>;

/** A table that can be made again from the log. */
export interface Table {
  name: string;
  /** The primary key. In a table of streams' rows, its first column is the stream's id. */
  key: readonly [string, ...string[]];
  /** Raise it when the same events would give other rows, and the next start refills the table. */
  version: number;
  /** In a table of play: the columns that hold a position in the log or a time of recording, which a draft cannot know. */
  stamped?: Readonly<Record<string, 'position' | 'time'>>;
}
