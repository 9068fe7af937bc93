import { checkRoomIn } from '@scorebook/contests';
import { type UnitOfWork, VersionedCommand, type Work } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { type Game, type GameEvent, gameAggregate } from '../domain/game';
import type { GameAnswerView } from '../queries/game.view';
import { showGame } from '../queries/show-game';

export abstract class GameCommand<Self = object> extends VersionedCommand<Self, GameAnswerView> {
  @Field(kinds.id, 'The game.')
  gameId!: string;
}

/** The work of a command that adds one event to a game. */
export function changeGame(
  command: GameCommand,
  decide: (game: Game, unit: UnitOfWork) => GameEvent | Promise<GameEvent>,
): Work<{ gameId: string }, GameAnswerView> {
  return {
    async decide(unit) {
      const game = await unit.get(gameAggregate, command.gameId);
      command.checkVersion(game);
      const event = await decide(game.state, unit);
      if (event.type !== 'GameVoided') checkRoomIn(game, 'game');
      return { gameId: unit.append(gameAggregate, game, event).id };
    },
    answer: async ({ gameId }, records) => ({ game: await showGame(records, gameId) }),
  };
}
