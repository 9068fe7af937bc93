import { type Pair, SIDE_NAMES, type Side, type SideName } from './sides';

export interface Place {
  playerId: string;
  blind?: true;
  /** They were a blind until they joined the game, and are one again if that is taken back. */
  wasBlind?: true;
  /** Its position in the line-up, from 0, where a vacancy comes before it. */
  place?: number;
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
  /** The points of its finished frames, with the starts. Null if it is known only by its count. */
  totals: Pair<number> | null;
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

/** A side's places in order, with null for each vacancy. They close up if `teamSize` no longer has room for a gap. */
export function inPlaces(side: readonly Place[], teamSize: number): (Place | null)[] {
  const fits = side.every(({ place = 0 }) => place < teamSize);
  const places = Array<Place | null>(teamSize).fill(null);
  side.forEach((each, index) => (places[(fits ? each.place : index) ?? index] = each));
  return places;
}

/** The reverse: a side as it is recorded. */
export const sideOfPlaces = (places: readonly (Place | null)[]): Place[] =>
  places
    .flatMap((each, at) => (each ? { each, at } : []))
    .map(({ each: { place, ...each }, at }, index) => (at === index ? each : { ...each, place: at }));

/** Whoever is waiting takes the first free place. Any who find none come last, where the rules refuse them. */
export function filled(places: readonly (Place | null)[], waiting: readonly Place[]): Place[] {
  const left = [...waiting];
  return sideOfPlaces([...places.map((place) => place ?? left.shift() ?? null), ...left]);
}
