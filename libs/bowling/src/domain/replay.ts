import { type Card, cardAfter } from './card';
import type { Game } from './game';
import { type Ball, isSpare, isStrike } from './scorecard';

/** The game after its first `count` rolls. */
export function gameAfter(game: Game, count: number): Game {
  if (count === game.deliveries.length) return game;
  const deliveries = game.deliveries.slice(0, count);
  const bowled = game.cards.map(() => 0);
  for (const { seat } of deliveries) bowled[seat] = (bowled[seat] ?? 0) + 1;
  const seats =
    1 + game.cards.findLastIndex(({ joinedAfter = 0 }, seat) => joinedAfter <= count || bowled[seat]);
  const cards = game.cards.slice(0, seats).map((card, seat) => soFar(card, bowled[seat] ?? 0));
  return {
    ...game,
    playerIds: game.playerIds.slice(0, seats),
    cards,
    deliveries,
    voided: false,
    finishedAt: null,
  };
}

/** A bowler who withdrew is still there until their last ball. */
function soFar(card: Card, count: number): Card {
  const earlier = cardAfter(card, count);
  return card.withdrawn && count < card.balls.length ? { ...earlier, withdrawn: false } : earlier;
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
