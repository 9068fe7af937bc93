import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, EventStore } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import { type Step, correctFrame } from '../domain';
import { FrameAnswerView } from '../queries/frame.view';
import { frameId } from './fields';
import { FrameCommand, changeFrame } from './frame.command';
import { insertedStep, parseInserted } from './inserted-steps';
import { stepOf } from './strokes';

export class CorrectFrame extends FrameCommand<CorrectFrame> {
  static readonly about: AboutCommand = {
    summary: 'Remove and insert steps, and judge the rest again',
    role: 'admin',
    answer: FrameAnswerView,
    example: { frameId, step: 2, insert: [{ type: 'PotBall', colour: 'blue' }], reason: 'It was the blue' },
  };

  @Field(kinds.wholeNumber(1), 'The first step to change, from 1.')
  step!: number;

  @OptionalField(kinds.wholeNumber(0), 'How many steps to remove; 1 by default.')
  remove?: number;

  @OptionalField(
    kinds.listOf(insertedStep, 0, LIMITS.eventsInFrameOrGame),
    'The steps to put there: commands with their `type`, and no `frameId`.',
  )
  insert?: object[];

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(CorrectFrame)
export class CorrectFrameHandler implements ICommandHandler<CorrectFrame> {
  constructor(private readonly store: EventStore) {}

  execute(command: CorrectFrame): Promise<FrameAnswerView> {
    const { frameId, step, remove = 1, insert: items = [], reason } = command;
    const inserted = items.map((item, index) => parseInserted(item, index, frameId));
    return this.store.commit(
      command,
      changeFrame(command, async (frame, unit) => {
        const insert: Step[] = [];
        for (const each of inserted) insert.push(await stepOf(unit, frame, each));
        return correctFrame(frame, { step, remove, insert, reason });
      }),
    );
  }
}
