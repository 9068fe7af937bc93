import { Injectable } from '@nestjs/common';
import type { Handler, Ledger, Work } from '@scorebook/event-store';
import { checkRoomIn, checkUndoAllowed, seatOf } from '@scorebook/players';
import { correctGame, rollBall, undoRoll, voidGame } from '../domain/decisions';
import { type Game, type GameEvent, gameAggregate } from '../domain/game';
import { showGame } from '../queries/show-game';
import { CorrectGame, RollBall, type UndoRoll, VoidGame } from './game.commands';

type GameCommand = RollBall | UndoRoll | CorrectGame | VoidGame;

@Injectable()
export class GameHandler implements Handler {
  execute(command: GameCommand): Work<{ gameId: string }> {
    return {
      async decide(ledger) {
        const game = await ledger.get(gameAggregate, command.gameId);
        command.checkVersion(game);
        if (!(command instanceof VoidGame)) checkRoomIn(game, 'game');
        ledger.append(gameAggregate, game, await decide(ledger, game.state, command));
        return { gameId: game.id };
      },
      answer: async ({ gameId }, records) => ({ game: await showGame(records, gameId) }),
    };
  }
}

async function decide(ledger: Ledger, game: Game, command: GameCommand): Promise<GameEvent> {
  const seat = (player: string) => seatOf(ledger, player, game.playerIds, 'game');
  if (command instanceof RollBall)
    return rollBall(game, command, command.player === undefined ? undefined : await seat(command.player));
  if (command instanceof CorrectGame)
    return correctGame(game, await seat(command.player), command.rolls, command.reason);
  if (command instanceof VoidGame) return voidGame(game, command.reason);
  const undone = undoRoll(game, command.reason);
  checkUndoAllowed(ledger, game.finishedAt, command.reason);
  return undone;
}
