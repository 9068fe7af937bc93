import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { PublicRead } from '@scorebook/access';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { GetPlayer } from './queries/profile';
import { DOWNLOADS, GetAwards, GetBowlingReport, GetSnookerReport } from './queries/report.queries';
import { AwardsView, BowlingReportView, ProfileView, SnookerReportView } from './queries/report.view';

const downloads = Object.values(DOWNLOADS);

@Controller('v1')
@PublicRead()
@ApiTags('Reports')
export class ReportsController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get('reports/bowling')
  @ApiQueryOperation(GetBowlingReport, BowlingReportView, "Each bowler's figures, best average first", {
    downloads,
  })
  bowling(@Input(GetBowlingReport) query: GetBowlingReport): Promise<BowlingReportView | StreamableFile> {
    return this.queryBus.execute(query);
  }

  @Get('reports/snooker')
  @ApiQueryOperation(GetSnookerReport, SnookerReportView, "Each player's figures, most frames won first", {
    downloads,
  })
  snooker(@Input(GetSnookerReport) query: GetSnookerReport): Promise<SnookerReportView | StreamableFile> {
    return this.queryBus.execute(query);
  }

  @Get('reports/awards')
  @ApiQueryOperation(GetAwards, AwardsView, 'The awards, and who did not qualify', { downloads })
  awards(@Input(GetAwards) query: GetAwards): Promise<AwardsView | StreamableFile> {
    return this.queryBus.execute(query);
  }

  @Get('players/:player')
  @ApiQueryOperation(GetPlayer, ProfileView, 'A player, with career figures in both sports')
  player(@Input(GetPlayer) query: GetPlayer): Promise<ProfileView> {
    return this.queryBus.execute(query);
  }
}
