import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { dayPlayed } from '@scorebook/contests';
import { type AboutCommand, Command, EventStore } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { describeNewcomers, findOrRegister, noNewcomers, playerReference } from '@scorebook/players';
import { LIMITS, Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { gameAggregate } from '../domain/game';
import { GameAnswerView } from '../queries/game.view';
import { showGame } from '../queries/show-game';
import { gameId, gameNumber } from './fields';
import { gamesIn, nameOfSlot, takeSlot } from './slots';

export class StartGame extends Command<StartGame, GameAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Start a game',
    role: 'scorer',
    answer: GameAnswerView,
    example: { gameId, players: ['Ann', 'Bob'] },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  gameId?: string;

  @Field(
    kinds.listOf(playerReference, 1),
    `Names or ids, in the order of play; at most ${LIMITS.playersInGame}.`,
  )
  players!: string[];

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(gameNumber, "The game's number on that day. No two games may share both.")
  number?: number;
}

@CommandHandler(StartGame)
export class StartGameHandler implements ICommandHandler<StartGame> {
  constructor(
    private readonly store: EventStore,
    private readonly settings: Settings,
  ) {}

  execute(command: StartGame): Promise<GameAnswerView> {
    const { players, number = null } = command;
    const playedOn = dayPlayed(this.settings.calendar, command.playedOn);
    if (players.length > LIMITS.playersInGame) {
      throw Refusal.tooLarge(
        `A game has at most ${LIMITS.playersInGame} players; this one has ${players.length}.`,
      );
    }
    return this.store.commit(command, {
      async decide(unit) {
        const gameId = await unit.newId(command.gameId);
        if (number !== null) {
          const slot = { playedOn, number };
          const holder = (await gamesIn(unit, slot)).find((game) => !game.state.voided);
          if (holder)
            throw Refusal.alreadyExists(
              `${nameOfSlot(slot)} is already recorded, as ${holder.id}. Choose another number.`,
            );
          await takeSlot(unit, slot, gameId);
        }
        const newcomers = noNewcomers();
        const playerIds = await findOrRegister(
          unit,
          players.map((name) => ({ name })),
          newcomers,
        );
        unit.start(gameAggregate, gameId, { type: 'GameStarted', data: { playerIds, playedOn, number } });
        return { gameId, newcomers };
      },
      async answer({ gameId, newcomers }, records) {
        return {
          game: await showGame(records, gameId),
          newPlayers: (await describeNewcomers(records, newcomers)).newPlayers,
        };
      },
    });
  }
}
