import { ballsFrom, valueOf } from './balls';
import { leaderOf, opponentOf } from './sides';
import { lowestBallLeft, lowestPenalty, onlyBlackLeft, scoresOn, type Table } from './table';

const RED_AND_BLACK = valueOf('red') + valueOf('black');

/** The most that the striker could still pot. */
export function pointsRemaining(table: Table): number {
  return pointsForEither(table) + pointsForStrikerAlone(table);
}

/** Null when no number of snookers would do, since a foul on the last black ends the frame. */
export function snookersRequired(table: Table): number | null {
  const scores = scoresOn(table);
  const leader = leaderOf(scores);
  if (leader === null) return 0;
  const gap = scores[leader] - scores[opponentOf(leader)];
  const deficit = gap - (leader === table.atTable ? pointsForEither(table) : pointsRemaining(table));
  if (deficit <= 0) return 0;
  return onlyBlackLeft(table) ? null : Math.ceil(deficit / lowestPenalty(lowestBallLeft(table)));
}

function pointsForEither(table: Table): number {
  const colours = ballsFrom(table.redsLeft > 0 ? 'yellow' : lowestBallLeft(table));
  return colours.reduce((sum, colour) => sum + valueOf(colour), table.redsLeft * RED_AND_BLACK);
}

/** A pending colour or a free ball is lost when the turn passes. */
function pointsForStrikerAlone({ ballOn, freeBall }: Table): number {
  if (ballOn === 'colour') return valueOf('black');
  if (freeBall === null) return 0;
  return ballOn === 'red' ? RED_AND_BLACK : valueOf(ballOn);
}
