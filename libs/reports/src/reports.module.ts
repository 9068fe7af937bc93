import { Module } from '@nestjs/common';
import { GetPlayerHandler } from './queries/profile';
import { GetAwardsHandler, GetBowlingReportHandler, GetSnookerReportHandler } from './queries/report.handler';
import { ReportsController } from './reports.controller';

@Module({
  controllers: [ReportsController],
  providers: [GetBowlingReportHandler, GetSnookerReportHandler, GetAwardsHandler, GetPlayerHandler],
})
export class ReportsModule {}
