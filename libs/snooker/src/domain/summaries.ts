// All that is shown of a frame or a match but its players' names, as plain data that a table can hold for the lists.

import { NO_CHOICES } from './choices';
import type { FrameHeading } from './events';
import { choicesOf, type Figures, figuresOf, figuresOfWritten } from './figures';
import { type Frame, statusOf, writtenFormOf } from './frame';
import { type Format, type Match, type MatchResult, type Play, resultOf } from './match';
import { mayStartFrame } from './match-decisions';
import { lineUpOf, type Pair, type Side } from './sides';
import { scoresOn } from './table';
import type { WrittenFrame } from './written-result';

interface Scoreboard {
  figures: Figures;
  choices: ReturnType<typeof choicesOf>;
  handicaps: Pair<number> | null;
  /** Null unless it was played to a finish. */
  finishedAt: string | null;
}

/** Most frames were only written down, and those are kept short. */
export type FrameSummary = FrameHeading &
  Pick<Frame, 'correctedAt'> &
  (Scoreboard | { written: WrittenFrame; isVoid: boolean });

/** As it stands or, with `afterSteps`, as it stood part of the way through. */
export function summaryOfFrame(whole: Frame, afterSteps = whole.steps.length): FrameSummary {
  const heading = Object.assign(lineUpOf(whole), { matchId: whole.matchId, correctedAt: whole.correctedAt });
  if (whole.isWritten) return Object.assign(heading, { written: writtenFormOf(whole), isVoid: whole.isVoid });
  const frame =
    afterSteps < whole.steps.length
      ? { ...whole, steps: whole.steps.slice(0, afterSteps), isVoid: false }
      : whole;
  return Object.assign(heading, {
    figures: figuresOf(frame),
    choices: choicesOf(frame),
    handicaps: scoresOn(frame.opening),
    finishedAt: statusOf(frame) === 'finished' ? frame.finishedAt : null,
  });
}

export function scoreboardOf(summary: FrameSummary): Scoreboard {
  if (!('written' in summary)) return summary;
  const figures = figuresOfWritten(summary.written, summary.isVoid);
  return { figures, choices: { ...NO_CHOICES, undo: false }, handicaps: null, finishedAt: null };
}

/** Here `frameIds` includes the void ones. */
export interface MatchSummary extends MatchResult {
  frameWinners: (Side | null)[];
  replacedFrameIds: string[];
  format: Format | null;
  mayStartFrame: boolean;
  correctedAt?: string;
}

const idsIn = ({ frames }: Play): string[] => frames.map(({ frameId }) => frameId);

export function summaryOfMatch(match: Match): MatchSummary {
  return Object.assign(resultOf(match), {
    frameIds: idsIn(match),
    frameWinners: match.frames.map(({ winner }) => (match.isVoid ? null : winner)),
    replacedFrameIds: [...new Set(match.replaced.flatMap(idsIn))].filter((id) => !idsIn(match).includes(id)),
    format: match.format,
    mayStartFrame: mayStartFrame(match),
    correctedAt: match.correctedAt,
  });
}
