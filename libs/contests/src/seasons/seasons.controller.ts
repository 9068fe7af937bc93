import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { PublicRead } from '@scorebook/access';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { GetSeason, ListSeasons } from './season.queries';
import { SeasonListView, SeasonView } from './season.view';

@Controller('v1/seasons')
@PublicRead()
@ApiTags('Seasons')
export class SeasonsController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get()
  @ApiQueryOperation(ListSeasons, SeasonListView, 'Seasons, newest first')
  list(@Input(ListSeasons) query: ListSeasons): Promise<SeasonListView> {
    return this.queryBus.execute(query);
  }

  @Get(':season')
  @ApiQueryOperation(GetSeason, SeasonView, 'A season, with its awards if it is closed')
  season(@Input(GetSeason) query: GetSeason): Promise<SeasonView> {
    return this.queryBus.execute(query);
  }
}
