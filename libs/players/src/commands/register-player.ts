import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Command, Handler, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { PlayerAnswerView } from '../queries/player.view';
import { changePlayer, checkNameIsFree } from './change-player';
import { newName } from './fields';
import { registerPlayer } from './registration';

export class RegisterPlayer extends Command<RegisterPlayer, PlayerAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Register a player before they have played',
    role: 'scorer',
    answer: PlayerAnswerView,
    example: { name: 'Ann Archer' },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  playerId?: string;

  @Field(newName, 'The name to show.')
  name!: string;
}

@CommandHandler(RegisterPlayer)
export class RegisterPlayerHandler extends Handler {
  prepare(command: RegisterPlayer): Work<object, PlayerAnswerView> {
    const work = changePlayer(async (unit) => {
      await checkNameIsFree(unit, command.name);
      return registerPlayer(unit, await unit.newId(command.playerId), command.name);
    });
    return {
      ...work,
      async answer(outcome: { playerId: string }, records) {
        const { player } = await work.answer(outcome, records);
        return { player, newPlayers: [player.name] };
      },
    };
  }
}
