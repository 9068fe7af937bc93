import type { Aggregate } from '@scorebook/event-store';

export const STATUSES = ['in-progress', 'finished', 'void'] as const;

/** What every frame, match and game has, whatever its sport. */
export interface Contest {
  status: (typeof STATUSES)[number];
  /** Everyone in it, by the ids that they were recorded with. */
  playerIds: readonly string[];
  playedOn: string;
  number?: number | null;
  /** Where its first event stands in the log. */
  position: number;
}

/** An aggregate that is play: the frame, the match, the game. */
export interface ContestKind<State = unknown> {
  sport: string;
  aggregate: Aggregate<State>;
  contestOf(state: State): Contest;
}
