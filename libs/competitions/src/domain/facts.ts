import type { Stream } from '@scorebook/event-store';
import type { Competition } from './competition/competition';
import { type Fixture, type HeldPlay, isForfeit } from './fixture/fixture';
import type { Who } from './identity';
import type { Pair } from './sides';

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

/** A fixture, with the result of each of its matches or games by id. */
export interface Scoresheet extends Stream<Fixture> {
  results: Record<string, PlayResult>;
}

/** All that was recorded or decided in a competition. Everything else is worked out from this. */
export interface Facts {
  competition: Competition;
  /** As the fixtures were made. */
  sheets: readonly Scoresheet[];
  who: Who;
}

export const statusOfPlay = (sheet: Scoresheet, play: HeldPlay): Progress['status'] =>
  isForfeit(play) ? 'finished' : resultIn(sheet, play.playId).status;

/** Void play leaves its place open. */
export const playThatCounts = (sheet: Scoresheet): HeldPlay[] =>
  sheet.state.plays.filter((play) => statusOfPlay(sheet, play) !== 'void');

export function resultIn({ results }: Scoresheet, playId: string): PlayResult {
  const result = results[playId];
  if (!result) throw new Error(`The result of ${playId} was not loaded.`);
  return result;
}

/** A closed competition is scored with its players as they were at the close. */
export function whoScores({ competition: { closing }, who }: Facts): Who {
  if (!closing) return who;
  const merged = new Map(closing.merged.map(({ playerId, into }) => [playerId, into]));
  return (id) => merged.get(id) ?? id;
}
