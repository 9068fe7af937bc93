import { Module } from '@nestjs/common';
import { EventStoreModule } from '@scorebook/event-store';
import { ErasePlayerHandler } from './commands/erase-player';
import { MergePlayersHandler } from './commands/merge-players';
import { RegisterPlayerHandler } from './commands/register-player';
import { RenamePlayerHandler } from './commands/rename-player';
import { playerAggregate } from './domain/player';
import { findFaultInNames } from './name-check';
import { PlayersController } from './players.controller';
import { playersProjection } from './projections/players';
import { describePlayer } from './queries/describe';
import { ListPlayersHandler } from './queries/list-players';

@Module({
  imports: [
    EventStoreModule.forFeature({
      aggregates: [
        { aggregate: playerAggregate, projections: [playersProjection], describe: describePlayer },
      ],
      findFault: findFaultInNames,
    }),
  ],
  controllers: [PlayersController],
  providers: [
    RegisterPlayerHandler,
    RenamePlayerHandler,
    MergePlayersHandler,
    ErasePlayerHandler,
    ListPlayersHandler,
  ],
})
export class PlayersModule {}
