import { type Frame as RecordedFrame, statusOf, tableOf } from '@snooker/frame';
import { judge } from '@snooker/rules';
import type { Step } from '@snooker/steps';
import { scoresOn, tableAfter } from '@snooker/table';
import { messageOf } from '../api/failures';
import type { Frame } from '../api/types';
import { type StepCall, stepOf } from './calls';
import { everyoneIn } from './sides';

export interface Correction {
  step: number;
  remove: number;
  insert: StepCall[];
}

/** A correction can move a frame's end, by making or breaking a tie. This asks the admin what then happened. */
export class EndMoved extends Error {
  constructor(
    readonly how: 'sooner' | 'level' | 'open',
    question: string,
  ) {
    super(question);
  }
}

/** What the admin has said of the frame's end, once asked. */
interface Ending {
  dropsRest: boolean;
  added: StepCall[];
}

function callOf(frame: Frame, step: Step): StepCall {
  if (!('side' in step)) return step;
  const { side, seat = side, ...call } = step;
  return { ...call, player: everyoneIn(frame)[seat]?.id ?? '' };
}

/** The correction to send. One that moves the end takes in every later step, since it must be a single run. */
export function withItsEnding(
  frame: Frame,
  recorded: RecordedFrame,
  asked: Correction,
  ending: Ending,
): Correction {
  const { step: first, remove, insert } = asked;
  const { opening, steps } = recorded;
  const rest = steps.length - first + 1;
  if (remove > rest) throw new Error(`The frame ends at step ${steps.length}, so ask for fewer steps.`);
  const later = steps.slice(first - 1 + remove).map(({ step }) => callOf(frame, step));

  let table = tableOf(recorded, first - 1);
  const isOver = () => table.winner !== null;
  function play(call: StepCall, fault: string): void {
    const step = stepOf(frame, call);
    try {
      table = tableAfter(table, step, judge(table, step, opening), opening);
    } catch (refusal) {
      throw new Error(`${fault} ${messageOf(refusal)}`, { cause: refusal });
    }
  }

  for (const call of insert) play(call, 'That could not have happened there.');
  for (const [index, call] of later.entries()) {
    const number = first + remove + index;
    if (!isOver()) play(call, `Step ${number} could not follow that, so it needs replacing too.`);
    else if (ending.dropsRest)
      return { step: first, remove: rest, insert: [...insert, ...later.slice(0, index)] };
    else {
      const score = scoresOn(table).join('–');
      throw new EndMoved(
        'sooner',
        `The frame would then be over, at ${score}, before step ${number}. Tick the box if so.`,
      );
    }
  }
  if (isOver() || statusOf(recorded) !== 'finished') return asked;

  for (const call of ending.added) play(call, 'The frame could not have ended that way.');
  if (isOver()) return { step: first, remove: rest, insert: [...insert, ...later, ...ending.added] };
  const score = scoresOn(table).join('–');
  throw table.tossOpen
    ? new EndMoved(
        'level',
        `The scores would then be level at ${score}, and the black re-spotted. Say how the frame ended.`,
      )
    : new EndMoved('open', `The frame would then stand at ${score}, unfinished. Say how it ended.`);
}
