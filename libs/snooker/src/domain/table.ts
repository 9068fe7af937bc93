import { ballsFrom, type Colour, valueOf } from './balls';
import { type Pair, type Seat, type Side, sideOf } from './sides';
import type { Outcome, Position, Scoring, Step } from './steps';

/** One side of the scoreboard. */
export interface Tally {
  score: number;
  fouls: number;
  potted: Record<Colour, number>;
  /** In the order made, the one in progress included. */
  breaks: number[];
}

/** The balls, the scoreboard and the choices that are open, at one moment of a frame. */
export interface Table extends Position {
  seat: Seat;
  doubles: boolean;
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

const NO_POTS = { red: 0, yellow: 0, green: 0, brown: 0, blue: 0, pink: 0, black: 0 };

export function startingTally(handicap: number): Tally {
  return { score: handicap, fouls: 0, potted: NO_POTS, breaks: [] };
}

export function openingTable(reds: number, handicaps: Pair<number>, breaker: Seat, doubles: boolean): Table {
  return {
    atTable: sideOf(breaker),
    seat: breaker,
    doubles,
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

/** Applies an outcome as it was recorded. Scores, the turn and the ball on are never worked out again here. */
export function tableAfter(table: Table, step: Step, outcome: Outcome, opening: Table): Table {
  switch (step.type) {
    case 'RestartFrame':
      return opening;
    case 'Nominate':
      return table.ballOn === 'colour' ? { ...table, nominated: step.colour } : table;
    case 'NominateFreeBall':
      return { ...table, freeBall: step.colour };
    case 'ChooseStriker':
      return { ...table, atTable: step.side, seat: step.seat ?? step.side };
    case 'PlayAgain': {
      const offenderHadFreeBall = Boolean(step.replace && table.beforeFoul?.freeBall);
      return { ...movedOn(table, outcome), freeBallOpen: offenderHadFreeBall };
    }
    default:
      return movedOn(table, outcome);
  }
}

/** Nominations lapse, and the only choices open are those that this outcome brings. */
function movedOn(table: Table, outcome: Outcome): Table {
  const ended = 'winner' in outcome;
  const { atTable, seat = atTable, ballOn, redsLeft } = ended ? table : outcome;
  const respotted = !ended && outcome.blackRespotted === true;
  const choiceAfterFoul = outcome.penalty > 0 && !ended && !respotted;
  const turnGoesOn = !ended && atTable === table.atTable;
  return {
    atTable,
    seat,
    doubles: table.doubles,
    ballOn,
    redsLeft,
    nominated: null,
    freeBall: null,
    beforeFoul: choiceAfterFoul ? table : null,
    freeBallOpen: choiceAfterFoul,
    tossOpen: respotted,
    respottedBlack: table.respottedBlack || respotted,
    currentBreak: turnGoesOn ? table.currentBreak + outcome.points : 0,
    tallies: talliesAfter(table, outcome),
    winner: ended ? outcome.winner : null,
  };
}

function talliesAfter({ tallies, currentBreak }: Table, outcome: Outcome): Pair<Tally> {
  return outcome.striker === 0
    ? [strikersTally(tallies[0], outcome, currentBreak), opponentsTally(tallies[1], outcome)]
    : [opponentsTally(tallies[0], outcome), strikersTally(tallies[1], outcome, currentBreak)];
}

export function strikersTally(tally: Tally, { points, penalty, pots }: Scoring, breakSoFar: number): Tally {
  if (penalty > 0) return { ...tally, fouls: tally.fouls + 1 };
  if (!pots) return tally;
  const potted = { ...tally.potted };
  potted[pots.colour] += pots.count;
  const breaks = breakSoFar > 0 ? tally.breaks.with(-1, breakSoFar + points) : [...tally.breaks, points];
  return { score: tally.score + points, fouls: tally.fouls, potted, breaks };
}

function opponentsTally(tally: Tally, { penalty }: Scoring): Tally {
  return penalty > 0 ? { ...tally, score: tally.score + penalty } : tally;
}
