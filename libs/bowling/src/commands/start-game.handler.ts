import { Injectable } from '@nestjs/common';
import type { Handler, Work } from '@scorebook/event-store';
import { type Newcomers, dayPlayed, enrol, noNewcomers, tellOf } from '@scorebook/players';
import { LIMITS, Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { gameAggregate } from '../domain/game';
import { showGame } from '../queries/show-game';
import type { StartGame } from './game.commands';
import { gamesIn, nameOfSlot, takeSlot } from './slots';

@Injectable()
export class StartGameHandler implements Handler {
  constructor(private readonly settings: Settings) {}

  execute(command: StartGame): Work<{ gameId: string; newcomers: Newcomers }> {
    const { players, number = null } = command;
    const playedOn = dayPlayed(this.settings.calendar, command.playedOn);
    if (players.length > LIMITS.playersInGame) {
      throw Refusal.tooLarge(
        `A game has at most ${LIMITS.playersInGame} players; this one has ${players.length}.`,
      );
    }
    return {
      async decide(ledger) {
        const gameId = await ledger.newId(command.gameId);
        if (number !== null) {
          const slot = { playedOn, number };
          const holder = (await gamesIn(ledger, slot)).find((game) => !game.state.voided);
          if (holder)
            throw Refusal.alreadyExists(
              `${nameOfSlot(slot)} is already recorded, as ${holder.id}. Choose another number.`,
            );
          await takeSlot(ledger, slot, gameId);
        }
        const newcomers = noNewcomers();
        const playerIds = await enrol(
          ledger,
          players.map((name) => ({ name })),
          newcomers,
        );
        ledger.start(gameAggregate, gameId, { type: 'GameStarted', data: { playerIds, playedOn, number } });
        return { gameId, newcomers };
      },
      async answer({ gameId, newcomers }, records) {
        return {
          game: await showGame(records, gameId),
          newPlayers: (await tellOf(records, newcomers)).newPlayers,
        };
      },
    };
  }
}
