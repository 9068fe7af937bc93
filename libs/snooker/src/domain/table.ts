import { ballsFrom, type Colour, MINIMUM_PENALTY, valueOf } from './balls';
import type { Pair, Side } from './sides';
import type { Position } from './steps';
import { startingTally, type Tally } from './tally';

/** The balls, the scoreboard and the choices that are open, at one moment of a frame. */
export interface Table extends Position {
  nominated: Colour | null;
  freeBall: Colour | null;
  /** The table that a foul was played from, for as long as the offender may be asked to play again. */
  beforeFoul: Table | null;
  freeBallOpen: boolean;
  tossOpen: boolean;
  respottedBlack: boolean;
  currentBreak: number;
  tallies: Pair<Tally>;
  /** Once there is a winner, the position is the one that the last step was played from. */
  winner: Side | null;
}

export function openingTable(reds: number, handicaps: Pair<number>, breaker: Side): Table {
  return {
    atTable: breaker,
    ballOn: 'red',
    redsLeft: reds,
    nominated: null,
    freeBall: null,
    beforeFoul: null,
    freeBallOpen: false,
    tossOpen: false,
    respottedBlack: false,
    currentBreak: 0,
    tallies: [startingTally(handicaps[0]), startingTally(handicaps[1])],
    winner: null,
  };
}

export function scoresOn({ tallies }: Table): Pair<number> {
  return [tallies[0].score, tallies[1].score];
}

/** It is also the ball on for a player who comes to the table. */
export function lowestBallLeft({ ballOn, redsLeft }: Pick<Position, 'ballOn' | 'redsLeft'>): Colour {
  if (redsLeft > 0) return 'red';
  return ballOn === 'red' || ballOn === 'colour' ? 'yellow' : ballOn;
}

export function ballsLeftOn(table: Table): Colour[] {
  return ballsFrom(lowestBallLeft(table));
}

export function howManyLeft(table: Table, ball: Colour): number {
  if (ball === 'red') return table.redsLeft;
  return valueOf(ball) >= valueOf(lowestBallLeft(table)) ? 1 : 0;
}

export function onlyBlackLeft(table: Table): boolean {
  return table.ballOn === 'black';
}

/** Null while the striker is on a colour and has not said which. */
export function knownBallOn(table: Table): Colour | null {
  return table.ballOn === 'colour' ? table.nominated : table.ballOn;
}

/** The least that a foul can cost with this ball on. */
export function lowestPenalty(ballOn: Colour | null): number {
  return Math.max(MINIMUM_PENALTY, ballOn ? valueOf(ballOn) : 0);
}
