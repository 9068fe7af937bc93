import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, EventStore } from '@scorebook/event-store';
import { noNewcomers } from '@scorebook/players';
import { Settings } from '@scorebook/settings';
import { startGame } from '../domain/rules';
import { GameAnswerView } from '../queries/game.view';
import { gameId } from './fields';
import { answerWithGame } from './game.command';
import { alreadyRecorded, beginGame, gamesSameAs } from './games';
import { NewGameCommand } from './new-game.command';

export class StartGame extends NewGameCommand<StartGame, GameAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Start a game',
    role: 'scorer',
    answer: GameAnswerView,
    example: { gameId, players: ['Ann', 'Bob'] },
  };
}

@CommandHandler(StartGame)
export class StartGameHandler implements ICommandHandler<StartGame> {
  constructor(
    private readonly store: EventStore,
    private readonly settings: Settings,
  ) {}

  execute(command: StartGame): Promise<GameAnswerView> {
    const identity = command.identity(this.settings.calendar);
    return this.store.commit(command, {
      async decide(unit) {
        const id = await unit.newId(command.gameId);
        const newcomers = noNewcomers();
        const playerIds = await command.playerIds(unit, newcomers);
        const [holder] = await gamesSameAs(unit, identity, playerIds);
        if (holder) throw alreadyRecorded(holder);
        return { gameId: beginGame(unit, id, startGame(identity, playerIds)).id, newcomers };
      },
      answer: answerWithGame,
    });
  }
}
