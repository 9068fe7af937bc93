import { type Who, byPlayer } from '../identity';
import type { Average, Tally } from './scored';

export type { Tally };

export interface AverageRules {
  /** Null is scratch. */
  handicap: { basis: number; percent: number; most?: number; rounding?: 'down' | 'nearest' } | null;
  enteringGames: number;
  blindPenalty: number;
}

export interface Grounds {
  /** What the fixture's card states. */
  given?: number;
  entering?: number | null;
  /** In the competition's fixtures with an earlier date. */
  earlier?: Tally;
  /** In this fixture. */
  tonight?: Tally;
}

/** A bowler's average for a fixture: the first of these that applies. */
export function averageOf(rules: AverageRules, { given, entering, earlier, tonight }: Grounds): Average {
  if (given !== undefined) return { average: given, averageFrom: 'given' };
  if (typeof entering === 'number' && (!earlier || earlier.games < rules.enteringGames))
    return { average: entering, averageFrom: 'entering' };
  if (earlier) return { average: Math.floor(earlier.pins / earlier.games), averageFrom: 'games' };
  if (tonight) return { average: Math.floor(tonight.pins / tonight.games), averageFrom: 'first-night' };
  return { average: null, averageFrom: 'none' };
}

/** Null where it would depend on an average that is not known yet. */
export function handicapOf({ handicap }: AverageRules, average: number | null): number | null {
  if (!handicap) return 0;
  if (average === null) return null;
  const shortfall = Math.max(0, handicap.basis - average);
  // In whole hundredths of a percent, since 0.7 × 90 is 62.99… in floating point.
  const half = handicap.rounding === 'nearest' ? 5_000 : 0;
  const exact = Math.floor((Math.round(handicap.percent * 100) * shortfall + half) / 10_000);
  return Math.min(exact, handicap.most ?? Infinity);
}

export const blindScoreOf = ({ blindPenalty }: AverageRules, average: number): number =>
  Math.max(0, average - blindPenalty);

export function addTo(tallies: Map<string, Tally>, playerId: string, { games, pins }: Tally): void {
  const before = tallies.get(playerId);
  tallies.set(playerId, { games: games + (before?.games ?? 0), pins: pins + (before?.pins ?? 0) });
}

/** What a bowler brings from the league's earlier weeks. */
export interface CarriedGames extends Tally {
  playerId: string;
}

export function carriedBy(carried: readonly CarriedGames[], who: Who): Map<string, Tally> {
  const own = [...byPlayer(carried, who)].filter(([, { games }]) => games > 0);
  return new Map(own.map(([playerId, { games, pins }]) => [playerId, { games, pins }]));
}
