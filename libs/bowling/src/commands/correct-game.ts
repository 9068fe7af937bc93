import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, EventStore } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { playerReference, seatOf } from '@scorebook/players';
import { correctGame } from '../domain/decisions';
import { GameAnswerView } from '../queries/game.view';
import { gameId } from './fields';
import { GameCommand, changeGame } from './game.command';

export class CorrectGame extends GameCommand<CorrectGame> {
  static readonly about: AboutCommand = {
    summary: "Replace one player's rolls",
    role: 'admin',
    answer: GameAnswerView,
    example: { gameId, player: 'Ann', rolls: [10, 7, 3], reason: 'The pinsetter missed a strike' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;

  @Field(
    kinds.listOf(kinds.wholeNumber(0), 0, 100),
    'The pins of every roll. In a finished game, a whole game.',
  )
  rolls!: number[];

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(CorrectGame)
export class CorrectGameHandler implements ICommandHandler<CorrectGame> {
  constructor(private readonly store: EventStore) {}

  execute(command: CorrectGame): Promise<GameAnswerView> {
    return this.store.commit(
      command,
      changeGame(command, async (game, unit) => {
        const seat = await seatOf(unit, command.player, game.playerIds, 'game');
        return correctGame(game, seat, command.rolls, command.reason);
      }),
    );
  }
}
