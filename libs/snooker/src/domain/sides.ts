/** A player's place in the frame's list of players. */
export type Side = 0 | 1;

export type Pair<T> = [T, T];

export const SIDES: Readonly<Pair<Side>> = [0, 1];

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** Who leads, or null when the scores are level. */
export function leaderOf([first, second]: Pair<number>): Side | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}
