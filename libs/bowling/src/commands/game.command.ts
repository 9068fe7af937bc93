import { type Records, type UnitOfWork, VersionedCommand, type Work } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { type Newcomers, describeNewcomers, noNewcomers } from '@scorebook/players';
import type { GameEvent } from '../domain/events';
import { gameAggregate } from '../domain/evolve';
import type { Game } from '../domain/game';
import type { GameAnswerView } from '../queries/game.view';
import { showGame } from '../queries/show-game';
import { appendToGame } from './games';

export abstract class GameCommand<Self = object> extends VersionedCommand<Self, GameAnswerView> {
  @Field(kinds.id, 'The game.')
  gameId!: string;
}

export interface GameOutcome {
  gameId: string;
  newcomers?: Newcomers;
}

export async function answerWithGame({ gameId, newcomers }: GameOutcome, records: Records) {
  const game = await showGame(records, gameId);
  return newcomers
    ? { game, newPlayers: (await describeNewcomers(records, newcomers)).newPlayers }
    : { game };
}

type Decision = GameEvent | undefined;

/** The work of a command that adds one event to a game, or none if it would change nothing. */
export function changeGame(
  command: GameCommand,
  decide: (game: Game, unit: UnitOfWork, newcomers: Newcomers) => Decision | Promise<Decision>,
): Work<GameOutcome, GameAnswerView> {
  return {
    async decide(unit) {
      const game = await unit.get(gameAggregate, command.gameId);
      command.checkVersion(game);
      const newcomers = noNewcomers();
      const event = await decide(game.state, unit, newcomers);
      if (event) appendToGame(unit, game, event);
      return newcomers.registered.length > 0 ? { gameId: game.id, newcomers } : { gameId: game.id };
    },
    answer: answerWithGame,
  };
}
