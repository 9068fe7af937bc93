import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, EventStore } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { voidFrame } from '../domain';
import { FrameAnswerView } from '../queries/frame.view';
import { changeFrame, FrameCommand } from './frame.command';
import { frameId } from './fields';

export class VoidFrame extends FrameCommand<VoidFrame> {
  static readonly about: AboutCommand = {
    summary: 'Take a frame out of every figure',
    role: 'admin',
    answer: FrameAnswerView,
    example: { frameId, reason: 'Practice' },
  };

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(VoidFrame)
export class VoidFrameHandler implements ICommandHandler<VoidFrame> {
  constructor(private readonly store: EventStore) {}

  execute(command: VoidFrame): Promise<FrameAnswerView> {
    const work = changeFrame(command, (frame) => voidFrame(frame, command.reason));
    return this.store.commit(command, work);
  }
}
