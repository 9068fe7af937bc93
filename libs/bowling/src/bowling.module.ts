import { Module } from '@nestjs/common';
import { ContestsModule, contestProjections } from '@scorebook/contests';
import { EventStoreModule } from '@scorebook/event-store';
import { BowlingController } from './bowling.controller';
import { CorrectGameHandler } from './commands/correct-game';
import { ImportGameFileHandler } from './commands/import-game-file';
import { RollBallHandler } from './commands/roll-ball';
import { StartGameHandler } from './commands/start-game';
import { UndoRollHandler } from './commands/undo-roll';
import { VoidGameHandler } from './commands/void-game';
import { GAME } from './contest-kind';
import { gameAggregate } from './domain/game';
import { cardsProjection, yearsProjection } from './projections/cards';
import { describeGame } from './queries/describe';
import {
  GetGame,
  GetGameHandler,
  GetGameResultHandler,
  ListGamesHandler,
  ReplayGame,
  ReplayGameHandler,
} from './queries/game.queries';
import { GetBowlingHistoryHandler } from './queries/history';

@Module({
  imports: [
    EventStoreModule.forFeature({
      aggregates: [
        {
          aggregate: gameAggregate,
          projections: [...contestProjections(GAME), cardsProjection],
          describe: describeGame,
          live: { show: GetGame, replay: ReplayGame },
        },
      ],
      derived: [yearsProjection],
    }),
    ContestsModule.forFeature({ kinds: [GAME] }),
  ],
  controllers: [BowlingController],
  providers: [
    StartGameHandler,
    RollBallHandler,
    UndoRollHandler,
    CorrectGameHandler,
    VoidGameHandler,
    ImportGameFileHandler,
    ListGamesHandler,
    GetGameHandler,
    ReplayGameHandler,
    GetGameResultHandler,
    GetBowlingHistoryHandler,
  ],
})
export class BowlingModule {}
