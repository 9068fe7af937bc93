import { LIMITS, Refusal, type Words, forPrograms, say } from '@scorebook/refusal';
import { eventOf, type FrameAmended, type FrameEvent } from './events';
import { type Frame, statusOf, tableOf } from './frame';
import { judge } from './rules';
import { type LineUp, lineUpOf, type Pair, type Seat } from './sides';
import type { Outcome, Step } from './steps';
import { openingTable, scoresOn, type Table, tableAfter } from './table';

export function playStep(frame: Frame, step: Step): FrameEvent {
  refuseIfVoid(frame);
  return eventOf(step, judge(tableOf(frame), step, frame.opening));
}

export function mayUndo(frame: Frame): boolean {
  return !frame.isVoid && frame.steps.length > 0;
}

export function undoShot(frame: Frame, reason?: string): FrameEvent {
  refuseIfVoid(frame);
  if (!mayUndo(frame)) {
    const why = frame.isWritten ? 'Only the score of this frame was recorded' : 'The frame has no steps';
    throw Refusal.impossible('nothing-to-undo', `${why}, so there is nothing to undo.`);
  }
  const step = frame.steps.length;
  return { type: 'ShotUndone', data: reason === undefined ? { step } : { step, reason } };
}

export function voidFrame(frame: Frame, reason: string): FrameEvent {
  refuseIfVoid(frame);
  return { type: 'FrameVoided', data: { reason } };
}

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

  const rerun = new Rerun(tableOf(frame, first - 1), frame.opening);
  const insert = correction.insert.map((step, index) =>
    eventOf(step, rerun.play(step, `The new step ${first + index}`)),
  );
  const rejudged = frame.steps.slice(first - 1 + remove).map(({ step }, index) => ({
    step: first + insert.length + index,
    outcome: rerun.play(step, `Step ${first + remove + index}`),
  }));

  if (rerun.reopens(frame))
    throw cannotMend('This would leave a finished frame unfinished. Insert the steps that ended it as well.');
  return { type: 'FrameCorrected', data: { step: first, remove, insert, rejudged, reason } };
}

function refuseUnlessItFits(frame: Frame, { step, remove, insert }: Correction): void {
  const steps = frame.steps.length;
  if (frame.isWritten)
    throw cannotMend(
      'Only the score of this frame was recorded. Void its match and record the result again.',
    );
  if (remove === 0 && insert.length === 0)
    throw cannotMend('This changes nothing. Give steps to remove or to insert.');
  const last = step + remove - 1;
  if (step < 1 || last > steps) {
    const missing = step < 1 ? step : Math.max(step, steps + 1);
    throw cannotMend(
      `There is no step ${missing}: the frame has ${steps}. To add to its end, give step ${steps + 1} and remove 0.`,
    );
  }
  if (steps - remove + insert.length > LIMITS.eventsInFrameOrGame)
    throw Refusal.tooLarge(`A frame has at most ${LIMITS.eventsInFrameOrGame} steps.`);
}

/** The line-up as it should have been. Each person takes over the shots of whoever had their seat. */
export interface Amendment extends LineUp {
  handicaps?: Pair<number>;
  reason: string;
}

export function amendFrame(frame: Frame, amendment: Amendment): FrameAmended {
  refuseIfVoid(frame);
  if (frame.matchId)
    throw cannotMend(
      say`The frame is part of a match. ${forPrograms(`Use AmendMatch on match ${frame.matchId} instead`, 'Amend the match instead')}.`,
    );
  return amendmentOf(frame, amendment, frame.opening.seat);
}

/** `breaker` is who broke off, should the frame only now turn out to have been doubles. */
export function amendmentOf(frame: Frame, amendment: Amendment, breaker: Seat): FrameAmended {
  const data = { ...lineUpOf(amendment), reason: amendment.reason };
  const { opening } = frame;
  const { handicaps = scoresOn(opening) } = amendment;
  const becomesDoubles = amendment.partnerIds !== undefined && !opening.doubles;
  const beganAsRecorded = !becomesDoubles && handicaps.join() === scoresOn(opening).join();
  if (frame.isWritten || frame.isVoid || beganAsRecorded) return { type: 'FrameAmended', data };

  const seat = becomesDoubles ? breaker : opening.seat;
  const reopening = openingTable(opening.redsLeft, handicaps, seat, amendment.partnerIds !== undefined);
  const rerun = new Rerun(reopening, reopening);
  const outcomes = frame.steps.map(({ step }, index) =>
    rerun.play(step, `With these handicaps, step ${index + 1}`),
  );
  if (rerun.reopens(frame))
    throw cannotMend('With these handicaps the scores would finish level, and the black be re-spotted.');
  const rejudged = becomesDoubles ? { handicaps, seat, outcomes } : { handicaps, outcomes };
  return { type: 'FrameAmended', data: { ...data, rejudged } };
}

/** Judges steps again, one after another. */
class Rerun {
  constructor(
    private table: Table,
    private readonly opening: Table,
  ) {}

  play(step: Step, label: string): Outcome {
    try {
      const outcome = judge(this.table, step, this.opening);
      this.table = tableAfter(this.table, step, outcome, this.opening);
      return outcome;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const what = 'colour' in step ? `${step.type} ${step.colour}` : step.type;
      throw cannotMend(say`${label}${forPrograms(` (${what})`)} would be impossible. ${error}`);
    }
  }

  reopens(frame: Frame): boolean {
    return statusOf(frame) === 'finished' && this.table.winner === null;
  }
}

export function cannotMend(detail: Words): Refusal {
  return Refusal.impossible('correction-impossible', detail);
}

function refuseIfVoid(frame: Frame): void {
  if (!frame.isVoid) return;
  throw Refusal.impossible('frame-void', 'The frame is void and takes no more commands. Start a new one.');
}
