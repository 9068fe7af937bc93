import { type Pair, SIDE_NAMES, type Side, type SideName } from './sides';

export interface Place {
  playerId: string;
  blind?: true;
}

/** Who had the places of a match or game. In doubles, a side's player comes before the partner. */
export type LineUp = Record<SideName, Place[]>;

/** A match or game as a fixture holds it. Its result is its own stream's. */
export interface Contest extends LineUp {
  playId: string;
  playedOn: string;
}

export interface Forfeit {
  playId: string;
  playedOn: string;
  forfeitedBy: SideName;
}

export type Play = Contest | Forfeit;

export const isForfeit = (play: Play): play is Forfeit => 'forfeitedBy' in play;

interface Progress {
  status: 'in-progress' | 'finished' | 'void';
  playedOn: string;
  /** The last event that gave, changed or took away its result; null if it has never had one. */
  resultPosition: number | null;
}

export interface Breaks {
  playerId: string;
  points: number[];
}

/** Its pairs are in the match's own order, which need not be home first. */
export interface MatchResult extends Progress {
  /** Each side's player, then any partner. */
  sides: Pair<string[]>;
  handicaps: Pair<number>;
  framesWon: Pair<number>;
  isWritten: boolean;
  /** Empty until the match has finished. */
  breaks: Breaks[];
}

export interface GameResult extends Progress {
  /** A score is null until the whole game has finished, and for a bowler who withdrew. */
  bowlers: { playerId: string; score: number | null; withdrawn: boolean }[];
}

export type PlayResult = MatchResult | GameResult;

export const isMatch = (result: PlayResult): result is MatchResult => 'sides' in result;

export const playersOf = (result: PlayResult): string[] =>
  isMatch(result) ? result.sides.flat() : result.bowlers.map(({ playerId }) => playerId);

/** Everyone on one side of some play, blinds included. */
export const playersOn = (plays: readonly Play[], side: Side): string[] => [
  ...new Set(
    plays.flatMap((play) => (isForfeit(play) ? [] : play[SIDE_NAMES[side]].map(({ playerId }) => playerId))),
  ),
];
