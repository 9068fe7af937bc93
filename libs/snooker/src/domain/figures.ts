import type { BallOn, Colour } from './balls';
import { type Frame, type FrameStatus, statusOf, tableOf } from './frame';
import { pointsRemaining, snookersRequired } from './points-remaining';
import type { Pair, Side } from './sides';
import { ballsLeftOn } from './table';
import type { Tally } from './tally';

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
  status: FrameStatus;
  players: Pair<PlayerFigures>;
  atTable: Side | null;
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
  const steps = Math.min(afterSteps, frame.steps.length);
  const table = tableOf(frame, steps);
  const status = steps === frame.steps.length ? statusOf(frame) : 'in-progress';
  const inPlay = status === 'in-progress';
  const figuresFrom = frame.isWritten ? writtenFigures : playedFigures;
  const lastBlackPotted = table.winner !== null && frame.steps[steps - 1]?.outcome.pots !== undefined;
  return {
    status,
    players: [figuresFrom(table.tallies[0]), figuresFrom(table.tallies[1])],
    atTable: inPlay ? table.atTable : null,
    ballOn: inPlay ? table.ballOn : null,
    nominated: inPlay ? table.nominated : null,
    freeBall: inPlay ? table.freeBall : null,
    respottedBlack: table.respottedBlack,
    redsLeft: table.redsLeft,
    ballsLeft: frame.isWritten || lastBlackPotted ? [] : ballsLeftOn(table),
    currentBreak: inPlay ? table.currentBreak : 0,
    pointsRemaining: inPlay ? pointsRemaining(table) : 0,
    snookersRequired: inPlay ? snookersRequired(table) : 0,
    winner: status === 'finished' ? table.winner : null,
    steps,
  };
}

function playedFigures({ score, fouls, potted, breaks }: Tally): PlayerFigures {
  return { score, highestBreak: Math.max(0, ...breaks), fouls, potted, breaks };
}

function writtenFigures({ score, breaks }: Tally): PlayerFigures {
  const highestBreak = breaks.length > 0 ? Math.max(...breaks) : null;
  return { score, highestBreak, fouls: null, potted: null, breaks };
}
