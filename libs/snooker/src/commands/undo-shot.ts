import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { checkUndoAllowed } from '@scorebook/contests';
import { type AboutCommand, EventStore, type UnitOfWork } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { type Frame, undoShot } from '../domain';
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
}

@CommandHandler(UndoShot)
export class UndoShotHandler implements ICommandHandler<UndoShot> {
  constructor(private readonly store: EventStore) {}

  execute(command: UndoShot): Promise<FrameAnswerView> {
    const undo = (frame: Frame, unit: UnitOfWork) => {
      const undone = undoShot(frame, command.reason);
      checkUndoAllowed(unit, frame.finishedAt, command.reason);
      return undone;
    };
    return this.store.commit(command, changeFrame(command, undo));
  }
}
