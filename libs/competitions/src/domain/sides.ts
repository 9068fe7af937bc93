/** Home first, then away. */
export type Pair<T> = [T, T];

export type Side = 0 | 1;

export const SIDE_NAMES = ['home', 'away'] as const;
export type SideName = (typeof SIDE_NAMES)[number];

export const OUTCOMES = [...SIDE_NAMES, 'draw', 'neither'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const forEachSide = <T>(of: (side: Side) => T): Pair<T> => [of(0), of(1)];

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const sumOfPairs = (pairs: readonly Pair<number>[]): Pair<number> =>
  forEachSide((side) => sum(pairs.map((pair) => pair[side])));

export function outcomeOf([home, away]: Pair<number>): Outcome {
  if (home === away) return 'draw';
  return home > away ? 'home' : 'away';
}

export type Verdict = 'won' | 'drawn' | 'lost';

/** `neither` is a loss for both. */
export function verdictFor(side: Side, outcome: Outcome): Verdict {
  if (outcome === 'draw') return 'drawn';
  return outcome === SIDE_NAMES[side] ? 'won' : 'lost';
}

/** The winner has all that is at stake, and a draw halves it. */
export function shareOf(atStake: number, outcome: Outcome | null): Pair<number> {
  if (outcome === 'draw') return [atStake / 2, atStake / 2];
  return forEachSide((side) => (outcome === SIDE_NAMES[side] ? atStake : 0));
}
