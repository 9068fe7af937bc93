import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { type Author, Caller, PublicRead, Roles } from '@scorebook/access';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { ListGroups } from './queries/list-groups';
import { ListPlayers } from './queries/list-players';
import { GroupListView, PlayerPageView } from './queries/player.view';

@Controller('v1')
@ApiTags('Players')
export class PlayersController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get('players')
  @PublicRead()
  @ApiQueryOperation(ListPlayers, PlayerPageView, 'Players, by name')
  list(@Input(ListPlayers) query: ListPlayers, @Caller() caller?: Author): Promise<PlayerPageView> {
    query.forVisitor = !caller;
    return this.queryBus.execute(query);
  }

  @Get('groups')
  @Roles('viewer')
  @ApiQueryOperation(ListGroups, GroupListView, 'The groups that have members, by name')
  groups(@Input(ListGroups) query: ListGroups): Promise<GroupListView> {
    return this.queryBus.execute(query);
  }
}
