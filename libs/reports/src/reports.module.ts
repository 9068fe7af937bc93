import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { standInForAward } from '@scorebook/contests';
import { EventStoreModule } from '@scorebook/event-store';
import { AliasesGuard } from './aliases.guard';
import { awardAggregate } from './awards/award';
import { CloseSeasonHandler } from './awards/close-season';
import { DefineAwardHandler, RetireAwardHandler } from './awards/define-award';
import { ListAwardsHandler } from './awards/list-awards';
import { clubAwardsProjection, describeAward } from './awards/projection';
import { GetHeadToHeadHandler } from './queries/head-to-head';
import { GetPlayerHandler } from './queries/profile';
import { GetAwardsHandler, GetBowlingReportHandler, GetSnookerReportHandler } from './queries/report.handler';
import { ReportsController } from './reports.controller';

@Module({
  imports: [
    EventStoreModule.forFeature({
      aggregates: [
        {
          aggregate: awardAggregate,
          projections: [clubAwardsProjection],
          keysOf: () => [awardAggregate.noun],
          describe: describeAward,
          standInFor: standInForAward,
        },
      ],
    }),
  ],
  controllers: [ReportsController],
  providers: [
    { provide: APP_GUARD, useClass: AliasesGuard },
    CloseSeasonHandler,
    DefineAwardHandler,
    RetireAwardHandler,
    ListAwardsHandler,
    GetBowlingReportHandler,
    GetSnookerReportHandler,
    GetAwardsHandler,
    GetPlayerHandler,
    GetHeadToHeadHandler,
  ],
})
export class ReportsModule {}
