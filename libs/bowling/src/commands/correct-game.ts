import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { playerReference, seatOf } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { correctRolls, correctTotal } from '../domain/rules';
import { GameAnswerView } from '../queries/game.view';
import { gameId, gameScore } from './fields';
import { GameCommand, changeGame } from './game.command';

export class CorrectGame extends GameCommand<CorrectGame> {
  static readonly about: AboutCommand = {
    summary: "Replace one player's rolls or total",
    role: 'admin',
    answer: GameAnswerView,
    example: { gameId, player: 'Ann', rolls: [10, 7, 3], reason: 'The pinsetter missed a strike' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;

  @OptionalField(
    kinds.listOf(kinds.wholeNumber(0), 0, 100),
    'The pins of every roll. In a finished game, a whole game. Give this or score.',
  )
  rolls?: number[];

  @OptionalField(
    kinds.listOf(kinds.wholeNumber(1), 0, 100),
    'Which of the rolls were fouls, counting from 1. Without it, a foul that is still a 0 stays one.',
  )
  fouls?: number[];

  @OptionalField(
    gameScore,
    'The total, where the rolls are not known. It takes the place of any that were recorded.',
  )
  score?: number;

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(CorrectGame)
export class CorrectGameHandler extends Handler {
  prepare(command: CorrectGame): Work<object, GameAnswerView> {
    const stated = statedBy(command);
    return changeGame(command, async (game, unit) => {
      const seat = await seatOf(unit, command.player, game.playerIds, 'game');
      return typeof stated === 'number'
        ? correctTotal(game, seat, stated, command.reason)
        : correctRolls(game, seat, stated, command.reason);
    });
  }
}

function statedBy({ rolls, fouls, score }: CorrectGame): number | { rolls: number[]; fouls?: number[] } {
  if (rolls && score === undefined) return { rolls, fouls };
  if (rolls || score === undefined)
    throw Refusal.malformed({ field: 'rolls', message: 'Give either rolls or score.' });
  if (fouls) throw Refusal.malformed({ field: 'fouls', message: 'fouls goes with rolls, not with score.' });
  return score;
}
