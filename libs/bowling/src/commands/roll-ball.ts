import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { playerReference, seatOf } from '@scorebook/players';
import { rollBall } from '../domain/rules';
import { FRAMES } from '../domain/scorecard';
import { GameAnswerView } from '../queries/game.view';
import { gameId } from './fields';
import { GameCommand, changeGame } from './game.command';

export class RollBall extends GameCommand<RollBall> {
  static readonly about: AboutCommand = {
    summary: 'Record one roll',
    role: 'scorer',
    answer: GameAnswerView,
    example: { gameId, pins: 7 },
  };

  @Field(kinds.wholeNumber(0), 'The pins that this ball knocked down.')
  pins!: number;

  @OptionalField(playerReference, 'Who bowled it, if not the player on the lane.')
  player?: string;

  @OptionalField(kinds.wholeNumber(1, FRAMES), 'Refuses the roll unless this frame is due.')
  frame?: number;

  @OptionalField(kinds.wholeNumber(1, 3), 'Refuses the roll unless this ball of the frame is due.')
  roll?: number;

  @OptionalField(kinds.flag, 'A foul counts 0, whatever fell.')
  foul?: boolean;
}

@CommandHandler(RollBall)
export class RollBallHandler extends Handler {
  prepare(command: RollBall): Work<object, GameAnswerView> {
    return changeGame(command, async (game, unit) => {
      const { player } = command;
      return rollBall(
        game,
        command,
        player === undefined ? player : await seatOf(unit, player, game.playerIds, 'game'),
      );
    });
  }
}
