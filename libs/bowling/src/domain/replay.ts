import { cardAfter } from './card';
import type { Game } from './game';
import { ballsBefore } from './order-of-play';
import { type Ball, isSpare, isStrike } from './scorecard';

/** The game after its first `count` rolls, and any joins and withdrawals before the next. */
export function gameAfter(game: Game, count: number): Game {
  if (count === game.deliveries.length) return game;
  const deliveries = game.deliveries.slice(0, count);
  const bowled = game.cards.map(() => 0);
  for (const { seat } of deliveries) bowled[seat] = (bowled[seat] ?? 0) + 1;
  const moves = game.moves.filter((move) => ballsBefore(move, game.deliveries) <= count);
  const isYetToJoin = (seat: number) =>
    !bowled[seat] &&
    game.moves.slice(moves.length).some((move) => move.seat === seat && move.kind === 'joined');
  const seats = 1 + game.cards.findLastIndex((_card, seat) => !isYetToJoin(seat));
  const cards = game.cards.slice(0, seats).map((card, seat) => {
    const balls = bowled[seat] ?? 0;
    // A file does not say when a bowler left, so they are there until their last ball.
    const withdrawn = game.moves.some((move) => move.seat === seat)
      ? moves.findLast((move) => move.seat === seat)?.kind === 'withdrew'
      : card.withdrawn && balls === card.balls.length;
    const earlier = cardAfter(card, balls);
    return { ...earlier, withdrawn: withdrawn && earlier.due !== null };
  });
  return {
    ...game,
    playerIds: game.playerIds.slice(0, seats),
    cards,
    deliveries,
    moves,
    voided: false,
    finishedAt: null,
  };
}

/** `total` is the bowler's score with this ball. */
export function commentaryOf(ball: Ball, name: string, total: number): string {
  return `Frame ${ball.frame}${ball.bonus ? ', bonus roll' : ''}: ${name} ${deed(ball)}, for ${total}.`;
}

function deed(ball: Ball): string {
  if (ball.foul) return 'fouled';
  if (isStrike(ball)) return 'bowled a strike';
  if (isSpare(ball)) return `made the spare with ${ball.pins}`;
  return ball.pins === 0 ? 'missed' : `knocked down ${ball.pins}`;
}
