import { CommandHandler } from '@nestjs/cqrs';
import { authorizeUndo } from '@scorebook/contests';
import { type AboutCommand, Handler, type UnitOfWork, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, findOrRegister, playerReference } from '@scorebook/players';
import { gameAggregate } from '../domain/evolve';
import { canUndo, join } from '../domain/rules';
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

  /** To bring someone back into a finished game undoes its result. */
  override async authorize(unit: UnitOfWork): Promise<void> {
    const { state: game } = await unit.get(gameAggregate, this.gameId);
    if (game.cards.some(({ withdrawn }) => withdrawn) && canUndo(game))
      authorizeUndo(this, unit, game.finishedAt);
  }
}

@CommandHandler(JoinGame)
export class JoinGameHandler extends Handler {
  prepare(command: JoinGame): Work<object, GameAnswerView> {
    return changeGame(command, async (game, unit, newcomers) => {
      const found = await findOrRegister(unit, [{ name: command.player }], newcomers, command);
      const [playerId = ''] = await asRecordedIn(unit, game, found);
      return join(game, playerId, command.reason);
    });
  }
}
