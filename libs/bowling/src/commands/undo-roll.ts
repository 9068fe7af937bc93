import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { checkUndoAllowed } from '@scorebook/contests';
import { type AboutCommand, EventStore } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { undoRoll } from '../domain/rules';
import { GameAnswerView } from '../queries/game.view';
import { gameId } from './fields';
import { GameCommand, changeGame } from './game.command';

export class UndoRoll extends GameCommand<UndoRoll> {
  static readonly about: AboutCommand = {
    summary: 'Take back the latest roll',
    role: 'scorer',
    answer: GameAnswerView,
    example: { gameId },
  };

  @OptionalField(kinds.reason, 'Why. From 15 minutes after the finish it is needed, and so is an admin key.')
  reason?: string;
}

@CommandHandler(UndoRoll)
export class UndoRollHandler implements ICommandHandler<UndoRoll> {
  constructor(private readonly store: EventStore) {}

  execute(command: UndoRoll): Promise<GameAnswerView> {
    return this.store.commit(
      command,
      changeGame(command, (game, unit) => {
        const undone = undoRoll(game, command.reason);
        checkUndoAllowed(unit, game.finishedAt, command.reason);
        return undone;
      }),
    );
  }
}
