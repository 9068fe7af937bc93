import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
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
export class VoidFrameHandler extends Handler {
  prepare(command: VoidFrame): Work<object, FrameAnswerView> {
    return changeFrame(command, (frame) => voidFrame(frame, command.reason));
  }
}
