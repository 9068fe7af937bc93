import type { Area } from '@scorebook/event-store';
import { contestProjections } from '@scorebook/players';
import { CorrectGame, RollBall, StartGame, UndoRoll, VoidGame } from './commands/game.commands';
import { GameHandler } from './commands/game.handler';
import { ImportGameFile } from './commands/import-game-file.command';
import { ImportGameFileHandler } from './commands/import-game-file.handler';
import { StartGameHandler } from './commands/start-game.handler';
import { gameAggregate, statusOf } from './domain/game';
import { cardsProjection } from './projections/cards';
import { GameQueryHandler } from './queries/game-query.handler';
import { GetGame, GetGameResult, ListGames, ReplayGame } from './queries/game.queries';
import { GameAnswerView, GameImportView } from './queries/game.view';
import { BowlingHistoryHandler, GetBowlingHistory } from './queries/history';
import { tellOfGame } from './queries/telling';

export const bowling: Area = {
  name: 'Bowling',
  models: [
    {
      aggregate: gameAggregate,
      projections: [...contestProjections('game', statusOf), cardsProjection],
      tell: tellOfGame,
    },
  ],
  commands: [
    { handler: StartGameHandler, answer: GameAnswerView, types: [StartGame] },
    { handler: GameHandler, answer: GameAnswerView, types: [RollBall, UndoRoll, CorrectGame, VoidGame] },
    { handler: ImportGameFileHandler, answer: GameImportView, types: [ImportGameFile] },
  ],
  queries: [
    { handler: GameQueryHandler, types: [ListGames, GetGame, ReplayGame, GetGameResult] },
    { handler: BowlingHistoryHandler, types: [GetBowlingHistory] },
  ],
  live: { aggregate: gameAggregate, show: GetGame, replay: ReplayGame },
};
