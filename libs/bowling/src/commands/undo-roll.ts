import { CommandHandler } from '@nestjs/cqrs';
import { authorizeUndo } from '@scorebook/contests';
import { type AboutCommand, Handler, type UnitOfWork, type Work } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { gameAggregate } from '../domain/evolve';
import { canUndo, undoRoll } from '../domain/rules';
import { GameAnswerView } from '../queries/game.view';
import { gameId } from './fields';
import { GameCommand, changeGame } from './game.command';

export class UndoRoll extends GameCommand<UndoRoll> {
  static readonly about: AboutCommand = {
    summary: 'Take back the latest roll, join or withdrawal',
    role: 'scorer',
    answer: GameAnswerView,
    example: { gameId },
  };

  @OptionalField(kinds.reason, 'Why. From 15 minutes after the finish it is needed, and so is an admin key.')
  reason?: string;

  override async authorize(unit: UnitOfWork): Promise<void> {
    const { state: game } = await unit.get(gameAggregate, this.gameId);
    if (canUndo(game)) authorizeUndo(this, unit, game.finishedAt);
  }
}

@CommandHandler(UndoRoll)
export class UndoRollHandler extends Handler {
  prepare(command: UndoRoll): Work<object, GameAnswerView> {
    return changeGame(command, (game) => undoRoll(game, command.reason));
  }
}
