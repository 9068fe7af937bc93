import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { voidGame } from '../domain/rules';
import { GameAnswerView } from '../queries/game.view';
import { gameId } from './fields';
import { GameCommand, changeGame } from './game.command';

export class VoidGame extends GameCommand<VoidGame> {
  static readonly about: AboutCommand = {
    summary: 'Take a game out of every figure',
    role: 'admin',
    answer: GameAnswerView,
    example: { gameId, reason: 'Practice' },
  };

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(VoidGame)
export class VoidGameHandler extends Handler {
  prepare(command: VoidGame): Work<object, GameAnswerView> {
    return changeGame(command, (game) => voidGame(game, command.reason));
  }
}
