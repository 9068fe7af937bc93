import { CommandHandler } from '@nestjs/cqrs';
import { authorizeUndo } from '@scorebook/contests';
import { type AboutCommand, Handler, type UnitOfWork, type Work } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { undoShot } from '../domain';
import { frameAggregate } from '../domain/frame';
import { FrameAnswerView } from '../queries/frame.view';
import { changeFrame, FrameCommand } from './frame.command';
import { frameId } from './fields';

export class UndoShot extends FrameCommand<UndoShot> {
  static readonly about: AboutCommand = {
    summary: 'Take back the last step',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId },
  };

  @OptionalField(kinds.reason, 'Why. From 15 minutes after the finish it is needed, and so is an admin key.')
  reason?: string;

  override async authorize(unit: UnitOfWork): Promise<void> {
    const { state: frame } = await unit.get(frameAggregate, this.frameId);
    if (!frame.isVoid && !frame.isWritten) authorizeUndo(this, unit, frame.finishedAt);
  }
}

@CommandHandler(UndoShot)
export class UndoShotHandler extends Handler {
  prepare(command: UndoShot): Work<object, FrameAnswerView> {
    return changeFrame(command, (frame) => undoShot(frame, command.reason));
  }
}
