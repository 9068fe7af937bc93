import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, EventStore } from '@scorebook/event-store';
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
export class VoidGameHandler implements ICommandHandler<VoidGame> {
  constructor(private readonly store: EventStore) {}

  execute(command: VoidGame): Promise<GameAnswerView> {
    return this.store.commit(
      command,
      changeGame(command, (game) => voidGame(game, command.reason)),
    );
  }
}
