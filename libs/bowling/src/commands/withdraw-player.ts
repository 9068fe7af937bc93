import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { playerReference, seatOf } from '@scorebook/players';
import { withdraw } from '../domain/rules';
import { GameAnswerView } from '../queries/game.view';
import { gameId } from './fields';
import { GameCommand, changeGame } from './game.command';

export class WithdrawPlayer extends GameCommand<WithdrawPlayer> {
  static readonly about: AboutCommand = {
    summary: 'Let a game finish without a player who has left',
    role: 'scorer',
    answer: GameAnswerView,
    example: { gameId, player: 'Bob' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;

  @OptionalField(kinds.reason, 'Why.')
  reason?: string;
}

@CommandHandler(WithdrawPlayer)
export class WithdrawPlayerHandler extends Handler {
  prepare(command: WithdrawPlayer): Work<object, GameAnswerView> {
    return changeGame(command, async (game, unit) =>
      withdraw(game, await seatOf(unit, command.player, game.playerIds, 'game'), command.reason),
    );
  }
}
