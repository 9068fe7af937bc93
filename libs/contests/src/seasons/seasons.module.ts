import { Module } from '@nestjs/common';
import { EventStoreModule } from '@scorebook/event-store';
import { ContestsModule } from '../contests.module';
import { seasonAwardsProjection, seasonsProjection } from '../projections/seasons';

import { DefineSeasonHandler } from './define-season';
import { keysOfSeason } from './directory';
import { closedSeasonsStay } from './lock';
import { ReopenSeasonHandler } from './reopen-season';
import { seasonAggregate } from './season';
import { GetSeasonHandler, ListSeasonsHandler } from './season.queries';
import { SeasonsController } from './seasons.controller';
import { describeSeason } from './show-season';
import { standInForAward, standInForSeason } from './stand-ins';

export { standInForAward };

/** `CloseSeason` is the reports' command, since it needs the awards. */
@Module({
  imports: [
    EventStoreModule.forFeature({
      aggregates: [
        {
          aggregate: seasonAggregate,
          projections: [seasonsProjection, seasonAwardsProjection],
          keysOf: keysOfSeason,
          describe: describeSeason,
          standInFor: standInForSeason,
        },
      ],
    }),
    ContestsModule.forFeature({ rules: [closedSeasonsStay] }),
  ],
  controllers: [SeasonsController],
  providers: [DefineSeasonHandler, ReopenSeasonHandler, GetSeasonHandler, ListSeasonsHandler],
})
export class SeasonsModule {}
