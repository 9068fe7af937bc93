import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { noNewcomers } from '@scorebook/players';
import { Settings } from '@scorebook/settings';
import { gameAggregate } from '../domain/evolve';
import { startGame } from '../domain/rules';
import { GameAnswerView } from '../queries/game.view';
import { gameId } from './fields';
import { type GameOutcome, answerWithGame } from './game.command';
import { alreadyRecorded, gamesSameAs } from './games';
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
export class StartGameHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  prepare(command: StartGame): Work<GameOutcome, GameAnswerView> {
    const identity = command.identity(this.settings.calendar);
    return {
      async decide(unit) {
        const id = await unit.newId(command.gameId);
        const newcomers = noNewcomers();
        const playerIds = await command.playerIds(unit, newcomers);
        const [holder] = await gamesSameAs(unit, identity, playerIds);
        if (holder) throw alreadyRecorded(holder);
        return { gameId: unit.start(gameAggregate, id, startGame(identity, playerIds)).id, newcomers };
      },
      answer: answerWithGame,
    };
  }
}
