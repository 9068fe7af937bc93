import type { Colour } from './balls';
import type { Scoring } from './steps';

/** One player's side of the scoreboard. */
export interface Tally {
  score: number;
  fouls: number;
  potted: Record<Colour, number>;
  /** In the order made, the one in progress included. */
  breaks: number[];
}

const NO_POTS = { red: 0, yellow: 0, green: 0, brown: 0, blue: 0, pink: 0, black: 0 };

export function startingTally(handicap: number): Tally {
  return { score: handicap, fouls: 0, potted: NO_POTS, breaks: [] };
}

export function strikersTally(tally: Tally, { points, penalty, pots }: Scoring, breakSoFar: number): Tally {
  if (penalty > 0) return { ...tally, fouls: tally.fouls + 1 };
  if (!pots) return tally;
  const potted = { ...tally.potted };
  potted[pots.colour] += pots.count;
  const breaks = breakSoFar > 0 ? tally.breaks.with(-1, breakSoFar + points) : [...tally.breaks, points];
  return { score: tally.score + points, fouls: tally.fouls, potted, breaks };
}

export function opponentsTally(tally: Tally, { penalty }: Scoring): Tally {
  return penalty > 0 ? { ...tally, score: tally.score + penalty } : tally;
}
