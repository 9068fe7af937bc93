import { finalScoreOf, isBowling } from './card';
import { type ShownGame, cardAt, statusOf } from './game';

export interface BowlerResult {
  /** As recorded, before any merge. */
  playerId: string;
  /** Null until their last ball, and for one who withdrew. */
  score: number | null;
  withdrawn: boolean;
  /** Null until the game has finished, and for one who withdrew. */
  position: number | null;
  /** First alone, against someone who finished. */
  won: boolean;
  drew: boolean;
}

export interface GameResult {
  status: ReturnType<typeof statusOf>;
  playedOn: string;
  /** In the order of play. */
  bowlers: BowlerResult[];
}

export function resultOf(game: ShownGame): GameResult {
  const status = statusOf(game);
  const scores = game.cards.map(finalScoreOf);
  const positions = status === 'finished' ? positionsOf(scores) : [];
  const firsts = positions.filter((position) => position === 1).length;
  const finishers = positions.filter((position) => position !== null).length;
  const bowlers = game.playerIds.map((playerId, seat) => {
    const position = positions[seat] ?? null;
    return {
      playerId,
      score: scores[seat] ?? null,
      withdrawn: game.cards[seat]?.withdrawn ?? false,
      position,
      won: position === 1 && firsts === 1 && finishers > 1,
      drew: position === 1 && firsts > 1,
    };
  });
  return { status, playedOn: game.playedOn, bowlers };
}

/** Equal scores share a position: 1, 1, 3. */
export function positionsOf(scores: readonly (number | null)[]): (number | null)[] {
  return scores.map((score) =>
    score === null ? null : 1 + scores.filter((other) => other !== null && other > score).length,
  );
}

/**
 * The first listed among those still bowling with the fewest frames finished; null once the game is over. But whoever
 * has joined, and so is behind, waits for the frame that is being bowled.
 */
export function seatOnLane(game: ShownGame): number | null {
  if (statusOf(game) !== 'in-progress') return null;
  if (game.moves?.some(({ kind }) => kind !== 'withdrew')) {
    const seat = game.deliveries?.at(-1)?.seat ?? 0;
    const card = cardAt(game, seat);
    if (isBowling(card) && card.due?.roll !== 1) return seat;
  }
  const frames = game.cards.map((card) => (isBowling(card) && card.due ? card.due.frame : Infinity));
  return frames.indexOf(Math.min(...frames));
}
