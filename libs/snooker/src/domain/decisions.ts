import { Refusal } from '@scorebook/refusal';
import { eventOf, type FrameEvent } from './events';
import { type Frame, tableOf } from './frame';
import { judge } from './referee';
import type { Step } from './steps';

export function playStep(frame: Frame, step: Step): FrameEvent {
  refuseIfVoid(frame);
  return eventOf(step, judge(tableOf(frame), step, frame.opening));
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

export function mayUndo(frame: Frame): boolean {
  return !frame.isVoid && frame.steps.length > 0;
}

export function refuseIfVoid(frame: Frame): void {
  if (!frame.isVoid) return;
  throw Refusal.impossible('frame-void', 'The frame is void and takes no more commands. Start a new one.');
}
