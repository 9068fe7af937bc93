import { LIMITS, Refusal } from '@scorebook/refusal';
import { refuseIfVoid } from './decisions';
import { eventOf, type FrameEvent } from './events';
import { type Frame, statusOf, tableOf } from './frame';
import { judge } from './referee';
import type { Outcome, Step } from './steps';
import type { Table } from './table';
import { tableAfter } from './table-after';

export interface Correction {
  /** The first step to change, from 1. One past the last step appends. */
  step: number;
  remove: number;
  insert: Step[];
  reason: string;
}

export function correctFrame(frame: Frame, correction: Correction): FrameEvent {
  refuseIfVoid(frame);
  refuseUnlessItFits(frame, correction);
  const { step: first, remove, reason } = correction;

  let table = tableOf(frame, first - 1);
  const playOn = (step: Step, label: string): Outcome => {
    const outcome = judgeAs(label, table, step, frame.opening);
    table = tableAfter(table, step, outcome, frame.opening);
    return outcome;
  };
  const insert = correction.insert.map((step, index) =>
    eventOf(step, playOn(step, `The new step ${first + index}`)),
  );
  const rejudged = frame.steps.slice(first - 1 + remove).map(({ step }, index) => ({
    step: first + insert.length + index,
    outcome: playOn(step, `Step ${first + remove + index}`),
  }));

  if (statusOf(frame) === 'finished' && table.winner === null) {
    throw impossible('This would leave a finished frame unfinished. Insert the steps that ended it as well.');
  }
  return { type: 'FrameCorrected', data: { step: first, remove, insert, rejudged, reason } };
}

function refuseUnlessItFits(frame: Frame, { step, remove, insert }: Correction): void {
  const steps = frame.steps.length;
  if (frame.isWritten) {
    throw impossible(
      'Only the score of this frame was recorded. Void its match and record the result again.',
    );
  }
  if (remove === 0 && insert.length === 0) {
    throw impossible('This changes nothing. Give steps to remove or to insert.');
  }
  const last = step + remove - 1;
  if (step < 1 || last > steps) {
    const missing = step < 1 ? step : Math.max(step, steps + 1);
    throw impossible(
      `There is no step ${missing}: the frame has ${steps}. To add to its end, give step ${steps + 1} and remove 0.`,
    );
  }
  if (steps - remove + insert.length > LIMITS.eventsInFrameOrGame) {
    throw Refusal.tooLarge(`A frame has at most ${LIMITS.eventsInFrameOrGame} steps.`);
  }
}

function judgeAs(label: string, table: Table, step: Step, opening: Table): Outcome {
  try {
    return judge(table, step, opening);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const what = 'colour' in step ? `${step.type} ${step.colour}` : step.type;
    throw impossible(`${label} (${what}) would be impossible. ${error.message}`);
  }
}

function impossible(detail: string): Refusal {
  return Refusal.impossible('correction-impossible', detail);
}
