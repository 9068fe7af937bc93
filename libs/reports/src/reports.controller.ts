import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { type Author, Caller, KeyHolder, PublicRead, requireRole } from '@scorebook/access';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { DOWNLOADS } from '@scorebook/tables';
import { AwardListView } from './awards/award.view';
import { ListAwards } from './awards/list-awards';
import { GetHeadToHead } from './queries/head-to-head';
import { HeadToHeadView } from './queries/head-to-head.view';
import { GetPlayer } from './queries/profile';
import { GetAwards, GetBowlingReport, GetSnookerReport, type ReportQuery } from './queries/report.queries';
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
  bowling(
    @Input(GetBowlingReport) query: GetBowlingReport,
    @KeyHolder() holder?: Author,
  ): Promise<BowlingReportView | StreamableFile> {
    return this.queryBus.execute(allowed(query, holder));
  }

  @Get('reports/snooker')
  @ApiQueryOperation(GetSnookerReport, SnookerReportView, "Each player's figures, most frames won first", {
    downloads,
  })
  snooker(
    @Input(GetSnookerReport) query: GetSnookerReport,
    @KeyHolder() holder?: Author,
  ): Promise<SnookerReportView | StreamableFile> {
    return this.queryBus.execute(allowed(query, holder));
  }

  @Get('reports/awards')
  @ApiQueryOperation(GetAwards, AwardsView, 'The awards, and who did not qualify', { downloads })
  awards(
    @Input(GetAwards) query: GetAwards,
    @KeyHolder() holder?: Author,
  ): Promise<AwardsView | StreamableFile> {
    return this.queryBus.execute(allowed(query, holder));
  }

  @Get('awards')
  @ApiQueryOperation(
    ListAwards,
    AwardListView,
    "What there is to win: the built-in awards, and the club's own",
  )
  definitions(@Input(ListAwards) query: ListAwards, @Caller() caller?: Author): Promise<AwardListView> {
    query.forVisitor = !caller;
    return this.queryBus.execute(query);
  }

  @Get('players/:player/head-to-head')
  @ApiQueryOperation(GetHeadToHead, HeadToHeadView, "A player's record against each opponent")
  headToHead(@Input(GetHeadToHead) query: GetHeadToHead): Promise<HeadToHeadView> {
    return this.queryBus.execute(query);
  }

  @Get('players/:player')
  @ApiQueryOperation(GetPlayer, ProfileView, 'A player, with career figures in both sports')
  player(@Input(GetPlayer) query: GetPlayer, @Caller() caller?: Author): Promise<ProfileView> {
    query.forVisitor = !caller;
    return this.queryBus.execute(query);
  }
}

function allowed<Q extends ReportQuery>(query: Q, holder: Author | undefined): Q {
  if (query.group === undefined) return query;
  if (!holder) throw Refusal.keyNeeded('Who is in a group is not public: a report on one needs a key.');
  requireRole(holder, 'viewer', 'A report on a group');
  return query;
}
