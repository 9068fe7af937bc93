import type { Stamp } from '@scorebook/event-store';
import type { Fixture } from './events';
import type { Pair, Side } from './sides';
import type { Outcome, Step } from './steps';
import type { Table } from './table';

export interface PlayedStep {
  step: Step;
  outcome: Outcome;
  /** Of the event that put the step there, which for an inserted step is the correction. */
  stamp: Stamp;
  /** The table after the step. */
  table: Table;
}

export interface Frame extends Fixture {
  /** Where its first event stands in the log. */
  position: number;
  /** The table before any step. For a written frame, that is already the result. */
  opening: Table;
  /** As corrected. */
  steps: readonly PlayedStep[];
  /** When the event that finished it was recorded. Correcting a finished frame does not renew it. */
  finishedAt: string | null;
  /** The final scores that an undo or a correction has since replaced, oldest first. */
  earlierScores: Pair<number>[];
  isVoid: boolean;
  /** Only its score was written down, so it has no steps. */
  isWritten: boolean;
}

export type FrameStatus = 'in-progress' | 'finished' | 'void';

export function tableOf(frame: Frame, afterSteps = frame.steps.length): Table {
  return frame.steps[afterSteps - 1]?.table ?? frame.opening;
}

export function statusOf(frame: Frame): FrameStatus {
  if (frame.isVoid) return 'void';
  return tableOf(frame).winner === null ? 'in-progress' : 'finished';
}

export function winnerOf(frame: Frame): Side | null {
  return frame.isVoid ? null : tableOf(frame).winner;
}
