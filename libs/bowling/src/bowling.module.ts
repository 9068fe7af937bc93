import { Module } from '@nestjs/common';
import { ContestsModule, contestProjection } from '@scorebook/contests';
import { EventStoreModule } from '@scorebook/event-store';
import { ImportsModule, undoing } from '@scorebook/imports';
import { BowlingController } from './bowling.controller';
import { AmendGameHandler } from './commands/amend-game';
import { CorrectGameHandler } from './commands/correct-game';
import { ImportGameFileHandler } from './commands/import-game-file';
import { ImportScoreSheetHandler } from './commands/import-score-sheet';
import { JoinGameHandler } from './commands/join-game';
import { RecordGameResultHandler } from './commands/record-game-result';
import { RollBallHandler } from './commands/roll-ball';
import { StartGameHandler } from './commands/start-game';
import { UndoRollHandler } from './commands/undo-roll';
import { VoidGameHandler } from './commands/void-game';
import { WithdrawPlayerHandler } from './commands/withdraw-player';
import { GAME } from './contest-kind';
import { gameAggregate } from './domain/evolve';
import { keysOfGame } from './keys';
import { cardsProjection, monthsProjection } from './projections/cards';
import { gamesProjection } from './projections/games';
import { describeGame } from './queries/describe';
import {
  GetGame,
  GetGameHandler,
  GetGameResultHandler,
  ReplayGame,
  ReplayGameHandler,
} from './queries/game.queries';
import { GetBowlingHistoryHandler } from './queries/history';
import { ListGamesHandler } from './queries/list-games';
import { UNDOABLE_GAME } from './written/undo';

@Module({
  imports: [
    EventStoreModule.forFeature({
      aggregates: [
        {
          aggregate: gameAggregate,
          projections: [contestProjection(GAME), gamesProjection, cardsProjection],
          keysOf: keysOfGame,
          describe: describeGame,
          live: { show: GetGame, replay: ReplayGame },
        },
      ],
      derived: [monthsProjection],
    }),
    ContestsModule.forFeature({ kinds: [GAME] }),
    ImportsModule,
  ],
  controllers: [BowlingController],
  providers: [
    StartGameHandler,
    RecordGameResultHandler,
    RollBallHandler,
    WithdrawPlayerHandler,
    JoinGameHandler,
    UndoRollHandler,
    CorrectGameHandler,
    AmendGameHandler,
    VoidGameHandler,
    ImportGameFileHandler,
    ImportScoreSheetHandler,
    undoing(UNDOABLE_GAME),
    ListGamesHandler,
    GetGameHandler,
    ReplayGameHandler,
    GetGameResultHandler,
    GetBowlingHistoryHandler,
  ],
})
export class BowlingModule {}
