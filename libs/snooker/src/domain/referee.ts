import { Refusal } from '@scorebook/refusal';
import { type Colour, countOf } from './balls';
import { opponentOf } from './sides';
import type { Outcome, Position, Step } from './steps';
import { ballsConcerned, ballsMoved, type Stroke, strokeOf } from './stroke';
import { noScore, outcomeOfFoul, outcomeOfStroke } from './stroke-outcome';
import { howManyLeft, knownBallOn, lowestPenalty, scoresOn, type Table } from './table';
import { describeTable, nameOf } from './wording';

/** Gives a step's outcome, or refuses a step that cannot have happened. A foul is an outcome. */
export function judge(table: Table, step: Step, opening: Table): Outcome {
  if (table.winner !== null) {
    const score = scoresOn(table).join('-');
    throw Refusal.impossible('frame-finished', `The frame has already finished, at ${score}.`);
  }
  switch (step.type) {
    case 'Nominate':
      return judgeNomination(table, step.colour);
    case 'NominateFreeBall':
      return judgeFreeBall(table, step.colour);
    case 'CallFoul':
      return judgeCalledFoul(table, step.points, step.redsDown ?? 0);
    case 'PlayAgain':
      return judgePlayAgain(table, step.replace ?? false);
    case 'ChooseStriker':
      if (table.tossOpen) return playFrom(table, { ...table, atTable: step.side });
      throw refusal(
        table,
        'choice-not-open',
        'The toss comes only before the first stroke at a re-spotted black.',
      );
    case 'ConcedeFrame':
      return { ...noScore(table), winner: opponentOf(step.side) };
    case 'AwardFrame':
      return { ...noScore(table), winner: step.side };
    case 'RestartFrame':
      return playFrom(table, opening);
    default:
      return judgeStroke(table, strokeOf(step));
  }
}

export function mayNominate(table: Table, ball: Colour): boolean {
  return ball !== 'red' && (table.ballOn === 'colour' || table.ballOn === ball);
}

export function mayBeFreeBall(table: Table, ball: Colour): boolean {
  return ball !== 'red' && ball !== table.ballOn;
}

export function lowestFoulOn(table: Table): number {
  return lowestPenalty(knownBallOn(table));
}

function judgeStroke(table: Table, stroke: Stroke): Outcome {
  const moved = ballsMoved(stroke);
  if (!stroke.madeContact && moved.length > 0) {
    throw refusal(
      table,
      'impossible-stroke',
      'A stroke that hits nothing moves no ball: say which was hit first.',
    );
  }
  for (const ball of new Set(ballsConcerned(stroke))) {
    requireOnTable(table, ball, Math.max(1, countOf(ball, moved)));
  }
  return outcomeOfStroke(table, stroke);
}

function judgeNomination(table: Table, ball: Colour): Outcome {
  if (mayNominate(table, ball)) return playFrom(table, table);
  const rule =
    ball === 'red' ? 'A red is never nominated.' : 'A colour can be chosen only after potting a red.';
  throw refusal(table, 'nomination-not-allowed', rule);
}

function judgeFreeBall(table: Table, ball: Colour): Outcome {
  if (!table.freeBallOpen) {
    throw refusal(table, 'choice-not-open', 'A free ball can be taken only straight after a foul.');
  }
  requireOnTable(table, ball, 1);
  if (mayBeFreeBall(table, ball)) return playFrom(table, table);
  throw refusal(table, 'nomination-not-allowed', 'A free ball must be a colour that is not the ball on.');
}

function judgeCalledFoul(table: Table, points: number, redsDown: number): Outcome {
  const lowest = lowestFoulOn(table);
  if (points < lowest) {
    throw refusal(table, 'impossible-stroke', `A foul now costs at least ${lowest}, not ${points}.`);
  }
  requireOnTable(table, 'red', redsDown);
  return outcomeOfFoul(table, points, redsDown);
}

function judgePlayAgain(table: Table, replace: boolean): Outcome {
  const { beforeFoul } = table;
  if (beforeFoul) return playFrom(table, replace ? beforeFoul : { ...table, atTable: beforeFoul.atTable });
  const rule = table.tossOpen
    ? 'Nobody plays again once the black is re-spotted: record the toss instead.'
    : 'A player can be asked to play again only straight after their foul.';
  throw refusal(table, 'choice-not-open', rule);
}

function playFrom(table: Table, { atTable, ballOn, redsLeft }: Position): Outcome {
  return { ...noScore(table), atTable, ballOn, redsLeft };
}

function requireOnTable(table: Table, ball: Colour, count: number): void {
  const left = howManyLeft(table, ball);
  if (count > left) throw refusal(table, 'ball-not-on-table', shortageOf(ball, count, left));
}

function shortageOf(ball: Colour, wanted: number, left: number): string {
  if (left === 0) return `There is no ${ball} left.`;
  return ball === 'red' ? `There are not ${nameOf(ball, wanted)} left.` : `There is only one ${ball}.`;
}

function refusal(table: Table, code: string, fault: string): Refusal {
  return Refusal.impossible(code, `${fault} ${describeTable(table)}`);
}
