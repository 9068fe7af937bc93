import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { PublicRead } from '@scorebook/access';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { ListPlayers } from './queries/list-players';
import { PlayerPageView } from './queries/player.view';

@Controller('v1/players')
@PublicRead()
@ApiTags('Players')
export class PlayersController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get()
  @ApiQueryOperation(ListPlayers, PlayerPageView, 'Players, by name')
  list(@Input(ListPlayers) query: ListPlayers): Promise<PlayerPageView> {
    return this.queryBus.execute(query);
  }
}
