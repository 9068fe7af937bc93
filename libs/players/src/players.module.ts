import { Module } from '@nestjs/common';
import { EventStoreModule } from '@scorebook/event-store';
import { AddAliasHandler, RemoveAliasHandler } from './commands/aliases';
import { ErasePlayerHandler } from './commands/erase-player';
import { AddToGroupHandler, RemoveFromGroupHandler } from './commands/groups';
import { MergePlayersHandler } from './commands/merge-players';
import { RegisterPlayerHandler } from './commands/register-player';
import { RenamePlayerHandler } from './commands/rename-player';
import { UnmergePlayersHandler } from './commands/unmerge-players';
import { keysOfPlayer, playerAggregate } from './domain/player';
import { withholdingAggregate } from './domain/withholding';
import { standInForGroup } from './erasure/group-stand-in';
import { withheldEvents } from './erasure/withheld-events';
import { MemberKeys } from './member-keys';
import { findFaultInNames } from './name-check';
import { PlayersController } from './players.controller';
import { groupsProjection, playersProjection } from './projections/players';
import { describePlayer, describeWithholding } from './queries/describe';
import { ListGroupsHandler } from './queries/list-groups';
import { ListPlayersHandler } from './queries/list-players';

@Module({
  imports: [
    EventStoreModule.forFeature({
      aggregates: [
        {
          aggregate: playerAggregate,
          projections: [playersProjection, groupsProjection],
          keysOf: keysOfPlayer,
          describe: describePlayer,
          standInFor: standInForGroup,
        },
        {
          aggregate: withholdingAggregate,
          projections: [],
          keysOf: () => [withholdingAggregate.noun],
          describe: describeWithholding,
        },
      ],
      findFault: findFaultInNames,
      logIndexes: [withheldEvents],
    }),
  ],
  controllers: [PlayersController],
  providers: [
    RegisterPlayerHandler,
    RenamePlayerHandler,
    AddAliasHandler,
    RemoveAliasHandler,
    AddToGroupHandler,
    RemoveFromGroupHandler,
    MergePlayersHandler,
    UnmergePlayersHandler,
    ErasePlayerHandler,
    ListPlayersHandler,
    ListGroupsHandler,
    MemberKeys,
  ],
  exports: [MemberKeys],
})
export class PlayersModule {}
