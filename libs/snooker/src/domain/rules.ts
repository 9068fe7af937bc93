// The rules of snooker as Scorebook applies them. A foul is play, and is scored; what cannot have happened is refused.

import { type ErrorCode, Refusal } from '@scorebook/refusal';
import { type BallOn, type Colour, ballAfter, ballsFrom, countOf, valueOf } from './balls';
import { type Seat, leaderOf, opponentOf, sideOf } from './sides';
import { type Outcome, type Position, type Scoring, type Step, type Stroke, strokeOf } from './steps';
import { type Table, howManyLeft, knownBallOn, lowestBallLeft, onlyBlackLeft, scoresOn } from './table';
import { describeTable, nameOf } from './wording';

const MINIMUM_PENALTY = 4;

/** What a step scores, and where it leaves the frame. `opening` is the table before the break-off. */
export function judge(table: Table, step: Step, opening: Table): Outcome {
  if (table.winner !== null) {
    const score = scoresOn(table).join('-');
    throw Refusal.impossible('frame-finished', `The frame has already finished, at ${score}.`);
  }
  switch (step.type) {
    case 'Nominate':
      return judgeNomination(table, step.colour);
    case 'CallFoul':
      return judgeCalledFoul(table, step.points, step.redsDown ?? 0);
    case 'NominateFreeBall':
      return judgeFreeBall(table, step.colour);
    case 'PlayAgain':
      return judgePlayAgain(table, step.replace ?? false);
    case 'ChooseStriker':
      return judgeToss(table, step.seat ?? step.side);
    case 'ConcedeFrame':
      return { ...noScore(table), winner: opponentOf(step.side) };
    case 'AwardFrame':
      return { ...noScore(table), winner: step.side };
    case 'RestartFrame':
      return playOn(table, noScore(table), opening.seat, opening);
    case 'HitBall':
    case 'PotBall':
    case 'MissBall':
    case 'InOff':
    case 'PlayStroke':
      return judgeStroke(table, strokeOf(step));
  }
}

// The ball on

/** Any colour after a red. In the clearance, calling the ball on changes nothing. */
export function mayNominate(table: Table, ball: Colour): boolean {
  return ball !== 'red' && (table.ballOn === 'colour' || table.ballOn === ball);
}

function judgeNomination(table: Table, ball: Colour): Outcome {
  if (mayNominate(table, ball)) return nothingMoves(table);
  const rule =
    ball === 'red' ? 'A red is never nominated.' : 'A colour can be chosen only after potting a red.';
  throw refusal(table, 'nomination-not-allowed', rule);
}

/** Without a nomination, the colour played at is taken as nominated. Null if no colour was. */
function ballOnFor(table: Table, playedAt: Colour | null): Colour | null {
  return knownBallOn(table) ?? (playedAt === 'red' ? null : playedAt);
}

/** A free ball takes the place of the ball on. */
export function mayHitFirst(table: Table, ball: Colour | null): boolean {
  return ball !== null && ball === (table.freeBall ?? ballOnFor(table, ball));
}

// A stroke

function judgeStroke(table: Table, played: Stroke): Outcome {
  requirePossible(table, played);
  const ballOn = ballOnFor(table, played.playedAt);
  if (ballOn === null || !isFair(table, played, ballOn))
    return scoreFoul(table, penaltyFor(table, played, ballOn), countOf('red', ballsMoved(played)));
  if (played.potted.length > 0) return scorePot(table, ballOn, played.potted);
  return turnPasses(table, noScore(table), table.redsLeft);
}

/** It hits the ball on first, pots nothing else, and keeps every other ball on the table. */
function isFair(table: Table, played: Stroke, ballOn: Colour): boolean {
  return (
    played.madeContact &&
    mayHitFirst(table, played.playedAt) &&
    played.potted.every((ball) => ball === ballOn || ball === table.freeBall) &&
    played.offTable.length === 0 &&
    !played.inOff
  );
}

/** Among reds a free ball is one more red; in the clearance it and the ball on are one pot between them. */
function scorePot(table: Table, ballOn: Colour, potted: Colour[]): Outcome {
  const count = ballOn === 'red' ? potted.length : 1;
  const pots = { colour: ballOn, count };
  const scoring = { striker: table.atTable, points: count * valueOf(ballOn), penalty: 0, pots };
  if (onlyBlackLeft(table)) return scoreLastBlack(table, scoring);
  const redsLeft = table.redsLeft - countOf('red', potted);
  return playOn(table, scoring, table.seat, { ballOn: ballOnAfterPot(table, potted), redsLeft });
}

/** A colour follows every red, the last one too. In the clearance, the ball on stays down only if it went down. */
function ballOnAfterPot(table: Table, potted: Colour[]): BallOn {
  if (table.ballOn === 'red') return 'colour';
  if (table.ballOn === 'colour') return lowestBallLeft(table);
  return potted.includes(table.ballOn) ? ballAfter(table.ballOn) : table.ballOn;
}

/** Turns go first player, first opponent, then in doubles partner and opponent's partner. So do break-offs. */
export function seatAfter(turns: number, doubles: boolean): Seat {
  return (turns % (doubles ? 4 : 2)) as Seat;
}

function turnPasses(table: Table, scoring: Scoring, redsLeft: number): Outcome {
  const ballOn = lowestBallLeft({ ballOn: table.ballOn, redsLeft });
  return playOn(table, scoring, seatAfter(table.seat + 1, table.doubles), { ballOn, redsLeft });
}

// Fouls

/** The least that a foul can cost with this ball on. */
export function lowestPenalty(ballOn: Colour | null): number {
  return Math.max(MINIMUM_PENALTY, ballOn ? valueOf(ballOn) : 0);
}

/** Several fouls cost only the highest. A free ball is worth the ball on, and a colour never chosen the black. */
function penaltyFor(table: Table, played: Stroke, ballOn: Colour | null): number {
  const others = ballsConcerned(played).filter((ball) => ball !== table.freeBall);
  return Math.max(lowestPenalty(ballOn ?? 'black'), ...others.map(valueOf));
}

/** Reds that left the table stay off; colours come back. */
function scoreFoul(table: Table, penalty: number, redsLost: number): Outcome {
  const scoring = { ...noScore(table), penalty };
  if (onlyBlackLeft(table)) return scoreLastBlack(table, scoring);
  return turnPasses(table, scoring, table.redsLeft - redsLost);
}

function judgeCalledFoul(table: Table, points: number, redsDown: number): Outcome {
  const lowest = lowestPenalty(knownBallOn(table));
  if (points < lowest)
    throw refusal(table, 'impossible-stroke', `A foul now costs at least ${lowest}, not ${points}.`);
  requireOnTable(table, 'red', redsDown);
  return scoreFoul(table, points, redsDown);
}

// After a foul

export function mayBeFreeBall(table: Table, ball: Colour): boolean {
  return ball !== 'red' && ball !== table.ballOn;
}

function judgeFreeBall(table: Table, ball: Colour): Outcome {
  if (!table.freeBallOpen)
    throw refusal(table, 'choice-not-open', 'A free ball can be taken only straight after a foul.');
  requireOnTable(table, ball, 1);
  if (mayBeFreeBall(table, ball)) return nothingMoves(table);
  throw refusal(table, 'nomination-not-allowed', 'A free ball must be a colour that is not the ball on.');
}

/** The offender plays from where the balls lie or, after a miss, from where they were. */
function judgePlayAgain(table: Table, replace: boolean): Outcome {
  const { beforeFoul } = table;
  if (beforeFoul) return playOn(table, noScore(table), beforeFoul.seat, replace ? beforeFoul : table);
  const rule = table.tossOpen
    ? 'Nobody plays again once the black is re-spotted: record the toss instead.'
    : 'A player can be asked to play again only straight after their foul.';
  throw refusal(table, 'choice-not-open', rule);
}

// The end

/** With only the black left, a pot or a foul ends the frame. If it levels the scores, the black is re-spotted. */
function scoreLastBlack(table: Table, scoring: Scoring): Outcome {
  const scores = scoresOn(table);
  scores[scoring.striker] += scoring.points;
  scores[opponentOf(scoring.striker)] += scoring.penalty;
  const winner = leaderOf(scores);
  if (winner !== null) return { ...scoring, winner };
  return { ...turnPasses(table, scoring, 0), blackRespotted: true };
}

function judgeToss(table: Table, first: Seat): Outcome {
  if (table.tossOpen) return playOn(table, noScore(table), first, table);
  const rule = 'The toss comes only before the first stroke at a re-spotted black.';
  throw refusal(table, 'choice-not-open', rule);
}

// What is left to play for

const RED_AND_BLACK = valueOf('red') + valueOf('black');

/** The most that the striker could still pot. */
export function pointsRemaining(table: Table): number {
  return pointsForEither(table) + pointsForStrikerAlone(table);
}

function pointsForEither(table: Table): number {
  const colours = ballsFrom(table.redsLeft > 0 ? 'yellow' : lowestBallLeft(table));
  return colours.reduce((sum, colour) => sum + valueOf(colour), table.redsLeft * RED_AND_BLACK);
}

/** A pending colour or a free ball is lost when the turn passes. */
function pointsForStrikerAlone(table: Table): number {
  if (table.ballOn === 'colour') return valueOf('black');
  if (table.freeBall === null) return 0;
  return table.ballOn === 'red' ? RED_AND_BLACK : valueOf(table.ballOn);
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

// What cannot have happened

function requirePossible(table: Table, played: Stroke): void {
  const moved = ballsMoved(played);
  if (!played.madeContact && moved.length > 0) {
    const rule = 'A stroke that hits nothing moves no ball: say which was hit first.';
    throw refusal(table, 'impossible-stroke', rule);
  }
  for (const ball of new Set(ballsConcerned(played)))
    requireOnTable(table, ball, Math.max(1, countOf(ball, moved)));
}

function requireOnTable(table: Table, ball: Colour, wanted: number): void {
  const left = howManyLeft(table, ball);
  if (wanted <= left) return;
  const tooFew =
    ball === 'red' ? `There are not ${nameOf(ball, wanted)} left.` : `There is only one ${ball}.`;
  throw refusal(table, 'ball-not-on-table', left === 0 ? `There is no ${ball} left.` : tooFew);
}

function refusal(table: Table, code: ErrorCode, fault: string): Refusal {
  return Refusal.impossible(code, `${fault} ${describeTable(table)}`);
}

// Terms

function ballsMoved({ potted, offTable }: Stroke): Colour[] {
  return [...potted, ...offTable];
}

function ballsConcerned(played: Stroke): Colour[] {
  return played.playedAt ? [played.playedAt, ...ballsMoved(played)] : ballsMoved(played);
}

function noScore(table: Table): Scoring {
  return { striker: table.atTable, points: 0, penalty: 0 };
}

function nothingMoves(table: Table): Outcome {
  return playOn(table, noScore(table), table.seat, table);
}

function playOn(table: Table, scoring: Scoring, seat: Seat, balls: Omit<Position, 'atTable'>): Outcome {
  const position: Position = { atTable: sideOf(seat), ballOn: balls.ballOn, redsLeft: balls.redsLeft };
  if (table.doubles) position.seat = seat;
  return Object.assign({}, scoring, position);
}
