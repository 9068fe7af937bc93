import type { Type } from '@nestjs/common';
import type { Aggregate, Records } from '@scorebook/event-store';

export const STATUSES = ['in-progress', 'finished', 'void'] as const;

/** What every frame, match and game has, whatever its sport. */
export interface Contest {
  status: (typeof STATUSES)[number];
  /** Everyone in it, by the ids that they were recorded with. */
  playerIds: readonly string[];
  playedOn: string;
  number?: number | null;
  /** It is part of other play, as a frame is of a match. */
  isPart?: boolean;
  /** Where its first event stands in the log. */
  position: number;
  /** Of the last event that gave, changed or took away its result; null if it never had one. */
  resultPosition: number | null;
}

/** An aggregate that is play: the frame, the match, the game. */
export interface ContestKind<State = unknown> {
  sport: string;
  aggregate: Aggregate<State>;
  contestOf(state: State): Contest;
  /** The play that it is part of, or is or was made of. */
  relatedTo?(state: State): string[];
  view: Type<Shown>;
  show(records: Records, id: string): Promise<Shown>;
  /** Each type of highlight in it, with the values that make one. */
  highlights: Record<string, { from: number; to?: number }>;
  /** The breaks or scores that could be highlights, once it has finished. */
  featsIn(state: State): { playerId: string; value: number }[];
}

/** Anything that has a result, as the API shows it. */
export interface Shown {
  id: string;
  status: string;
}
