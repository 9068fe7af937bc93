import { type Game, statusOf } from './game';
import { FRAMES } from './scorecard';

/** The first listed among those with the fewest frames finished; null once the game is over. */
export function seatOnLane(game: Game): number | null {
  if (statusOf(game) !== 'in-progress') return null;
  const frames = game.cards.map((card) => card.due?.frame ?? FRAMES + 1);
  return frames.indexOf(Math.min(...frames));
}

/** Equal scores share a position: 1, 1, 3. */
export function positionsOf(totals: readonly number[]): number[] {
  return totals.map((total) => 1 + totals.filter((other) => other > total).length);
}
