import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { checkUndoAllowed } from '@scorebook/contests';
import { type AboutCommand, EventStore } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, findOrRegister, playerReference } from '@scorebook/players';
import { join } from '../domain/rules';
import { GameAnswerView } from '../queries/game.view';
import { gameId } from './fields';
import { GameCommand, changeGame } from './game.command';
import { asRecordedIn } from './games';

export class JoinGame extends GameCommand<JoinGame> {
  static readonly about: AboutCommand = {
    summary: 'Add a player to a game in progress, or bring back one who withdrew',
    role: 'scorer',
    answer: GameAnswerView,
    example: { gameId, player: 'Cy' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;

  @OptionalField(kinds.reason, 'Why. From 15 minutes after the finish it is needed, and so is an admin key.')
  reason?: string;

  @KnownPlayers()
  knownPlayers?: boolean;
}

@CommandHandler(JoinGame)
export class JoinGameHandler implements ICommandHandler<JoinGame> {
  constructor(private readonly store: EventStore) {}

  execute(command: JoinGame): Promise<GameAnswerView> {
    return this.store.commit(
      command,
      changeGame(command, async (game, unit, newcomers) => {
        const found = await findOrRegister(unit, [{ name: command.player }], newcomers, command);
        const [playerId = ''] = await asRecordedIn(unit, game, found);
        const joined = join(game, playerId, command.reason);
        checkUndoAllowed(unit, game.finishedAt, command.reason);
        return joined;
      }),
    );
  }
}
