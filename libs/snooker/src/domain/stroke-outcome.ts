import { ballAfter, type BallOn, type Colour, countOf, valueOf } from './balls';
import { leaderOf, opponentOf } from './sides';
import type { Outcome, Scoring } from './steps';
import { ballOnFor, ballsMoved, isFair, penaltyFor, type Stroke } from './stroke';
import { lowestBallLeft, onlyBlackLeft, scoresOn, type Table } from './table';

export function outcomeOfStroke(table: Table, stroke: Stroke): Outcome {
  const ballOn = ballOnFor(table, stroke.playedAt);
  if (ballOn === null || !isFair(table, stroke)) {
    return outcomeOfFoul(table, penaltyFor(table, stroke), countOf('red', ballsMoved(stroke)));
  }
  if (stroke.potted.length > 0) return outcomeOfPot(table, ballOn, stroke.potted);
  return turnPasses(table, noScore(table), table.redsLeft);
}

/** Reds that left the table stay off; colours come back. */
export function outcomeOfFoul(table: Table, penalty: number, redsLost: number): Outcome {
  const scoring = { ...noScore(table), penalty };
  if (onlyBlackLeft(table)) return decidedOnTheBlack(table, scoring);
  return turnPasses(table, scoring, table.redsLeft - redsLost);
}

export function noScore(table: Table): Scoring {
  return { striker: table.atTable, points: 0, penalty: 0 };
}

function outcomeOfPot(table: Table, ballOn: Colour, potted: Colour[]): Outcome {
  // Among reds a free ball is one more red; in the clearance it and the ball on are one pot between them.
  const count = ballOn === 'red' ? potted.length : 1;
  const pots = { colour: ballOn, count };
  const scoring = { striker: table.atTable, points: count * valueOf(ballOn), penalty: 0, pots };
  if (onlyBlackLeft(table)) return decidedOnTheBlack(table, scoring);
  return Object.assign(scoring, {
    atTable: table.atTable,
    ballOn: ballOnAfterPot(table, potted),
    redsLeft: table.redsLeft - countOf('red', potted),
  });
}

function ballOnAfterPot(table: Table, potted: Colour[]): BallOn {
  if (table.ballOn === 'red') return 'colour';
  if (table.ballOn === 'colour') return lowestBallLeft(table);
  return potted.includes(table.ballOn) ? ballAfter(table.ballOn) : table.ballOn;
}

function turnPasses(table: Table, scoring: Scoring, redsLeft: number): Outcome {
  const ballOn = lowestBallLeft({ ballOn: table.ballOn, redsLeft });
  return Object.assign({}, scoring, { atTable: opponentOf(table.atTable), ballOn, redsLeft });
}

/** With only the black left, a pot or a foul ends the frame unless it levels the scores. */
function decidedOnTheBlack(table: Table, scoring: Scoring): Outcome {
  const scores = scoresOn(table);
  scores[scoring.striker] += scoring.points;
  scores[opponentOf(scoring.striker)] += scoring.penalty;
  const winner = leaderOf(scores);
  return winner === null
    ? { ...turnPasses(table, scoring, 0), blackRespotted: true }
    : { ...scoring, winner };
}
