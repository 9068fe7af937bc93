import type { BallOn, Colour } from './balls';
import { type Choices, choicesOn, NO_CHOICES } from './choices';
import { mayUndo } from './decisions';
import { type Frame, type PlayedStep, type Status, statusOf, tableOf, writtenFormOf } from './frame';
import { pointsRemaining, snookersRequired } from './rules';
import { bySide, everyoneIn, leaderOf, type Pair, type Seat, seatsIn, type Side, sideOf } from './sides';
import { ballsLeftOn, startingTally, strikersTally, type Table, type Tally } from './table';
import type { WrittenFrame } from './written-result';

/** What a written frame does not tell is null, never 0. */
export interface PlayerFigures {
  score: number;
  highestBreak: number | null;
  fouls: number | null;
  potted: Record<Colour, number> | null;
  /** In the order made, the one in progress included. */
  breaks: number[];
}

export interface Figures {
  status: Status;
  players: Pair<PlayerFigures>;
  atTable: Side | null;
  striker: Seat | null;
  ballOn: BallOn | null;
  nominated: Colour | null;
  freeBall: Colour | null;
  respottedBlack: boolean;
  redsLeft: number;
  /** The kinds of ball on the table. */
  ballsLeft: Colour[];
  currentBreak: number;
  pointsRemaining: number;
  snookersRequired: number | null;
  winner: Side | null;
  steps: number;
}

/** The frame as it stands or, with `afterSteps`, as it stood part of the way through. */
export function figuresOf(frame: Frame, afterSteps = frame.steps.length): Figures {
  if (frame.isWritten) return figuresOfWritten(writtenFormOf(frame), frame.isVoid);
  const steps = Math.min(afterSteps, frame.steps.length);
  const table = tableOf(frame, steps);
  const status = steps === frame.steps.length ? statusOf(frame) : 'in-progress';
  const inPlay = status === 'in-progress';
  const lastBlackPotted = table.winner !== null && frame.steps[steps - 1]?.outcome.pots !== undefined;
  return {
    status,
    players: bySide((side) => playedFigures(table.tallies[side])),
    atTable: inPlay ? table.atTable : null,
    striker: inPlay ? table.seat : null,
    ballOn: inPlay ? table.ballOn : null,
    nominated: inPlay ? table.nominated : null,
    freeBall: inPlay ? table.freeBall : null,
    respottedBlack: table.respottedBlack,
    redsLeft: table.redsLeft,
    ballsLeft: lastBlackPotted ? [] : ballsLeftOn(table),
    currentBreak: inPlay ? table.currentBreak : 0,
    pointsRemaining: inPlay ? pointsRemaining(table) : 0,
    snookersRequired: inPlay ? snookersRequired(table) : 0,
    winner: status === 'finished' ? table.winner : null,
    steps,
  };
}

export function figuresOfWritten({ scores, breaks }: WrittenFrame, isVoid: boolean): Figures {
  return {
    status: isVoid ? 'void' : 'finished',
    players: bySide((side) => writtenFigures({ score: scores[side], breaks: breaks[side] })),
    atTable: null,
    striker: null,
    ballOn: null,
    nominated: null,
    freeBall: null,
    respottedBlack: false,
    redsLeft: 0,
    ballsLeft: [],
    currentBreak: 0,
    pointsRemaining: 0,
    snookersRequired: 0,
    winner: isVoid ? null : leaderOf(scores),
    steps: 0,
  };
}

function playedFigures({ score, fouls, potted, breaks }: Tally): PlayerFigures {
  return { score, highestBreak: Math.max(0, ...breaks), fouls, potted, breaks };
}

function writtenFigures({ score, breaks }: Pick<Tally, 'score' | 'breaks'>): PlayerFigures {
  const highestBreak = breaks.length > 0 ? Math.max(...breaks) : null;
  return { score, highestBreak, fouls: null, potted: null, breaks };
}

/** What is one person's own, beside their side's score. A written doubles frame does not say who made its breaks. */
export function figuresOfSeat(frame: Frame, seat: Seat): PlayerFigures {
  const tally = tableOf(frame).tallies[sideOf(seat)];
  if (frame.isWritten) return writtenFigures(frame.partnerIds ? startingTally(tally.score) : tally);
  if (!frame.partnerIds) return playedFigures(tally);
  const own = stepsOfSeat(frame, seat).reduce(
    (sofar, { played, before }) => strikersTally(sofar, played.outcome, before.currentBreak),
    startingTally(0),
  );
  return playedFigures({ ...own, score: tally.score });
}

/** Each break whose maker is known, with the id that they were recorded with. */
export function breaksIn(frame: Frame): { playerId: string; seat: Seat; points: number }[] {
  const made = [];
  for (const seat of seatsIn(frame))
    for (const points of figuresOfSeat(frame, seat).breaks)
      made.push({ playerId: everyoneIn(frame)[seat] ?? '', seat, points });
  return made;
}

/** The counts behind a player's pot success. */
export function attemptsOfSeat(frame: Frame, seat: Seat) {
  const steps = stepsOfSeat(frame, seat).map(({ played }) => played);
  const attempts = steps.flatMap(({ step }) => (step.type === 'HitBall' && step.attempt) || []);
  return {
    pottingStrokes: steps.filter(({ outcome }) => outcome.pots).length,
    failedPots: attempts.filter((attempt) => attempt === 'pot').length,
    markedStrokes: attempts.length,
  };
}

/** Nothing before a re-rack counts. */
function stepsOfSeat(frame: Frame, seat: Seat): { played: PlayedStep; before: Table }[] {
  const reRack = frame.steps.findLastIndex(({ step }) => step.type === 'RestartFrame');
  return frame.steps
    .map((played, index) => ({ played, before: tableOf(frame, index) }))
    .filter(({ before }, index) => index > reRack && before.seat === seat);
}

export function choicesOf(frame: Frame): Choices & { undo: boolean } {
  return { undo: mayUndo(frame), ...(frame.isVoid ? NO_CHOICES : choicesOn(tableOf(frame))) };
}
