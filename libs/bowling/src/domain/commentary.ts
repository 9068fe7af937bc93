import { type Ball, isSpare, isStrike } from './scorecard';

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
