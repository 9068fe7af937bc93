import { Module } from '@nestjs/common';
import { EventStoreModule } from '@scorebook/event-store';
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
        },
      ],
    }),
  ],
  controllers: [ReportsController],
  providers: [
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
