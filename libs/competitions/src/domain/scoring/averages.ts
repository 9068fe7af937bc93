import type { Average } from './scored';

export interface AverageRules {
  /** Null is scratch. */
  handicap: { basis: number; percent: number; most?: number } | null;
  enteringGames: number;
  blindPenalty: number;
}

/** Finished games that a bowler really bowled. */
export interface Tally {
  games: number;
  pins: number;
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
  const exact = Math.floor((Math.round(handicap.percent * 100) * shortfall) / 10_000);
  return Math.min(exact, handicap.most ?? Infinity);
}

export const blindScoreOf = ({ blindPenalty }: AverageRules, average: number): number =>
  Math.max(0, average - blindPenalty);

export function addTo(tallies: Map<string, Tally>, playerId: string, { games, pins }: Tally): void {
  const before = tallies.get(playerId);
  tallies.set(playerId, { games: games + (before?.games ?? 0), pins: pins + (before?.pins ?? 0) });
}
