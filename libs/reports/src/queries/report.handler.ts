import { Injectable, type StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { showAwards } from '@scorebook/contests';
import { Database, type Queryable, inTransaction } from '@scorebook/database';
import { EventLog } from '@scorebook/event-store';
import { Settings } from '@scorebook/settings';
import { download } from '@scorebook/tables';
import { type Reports, sheetsOf } from '../sheets/report-sheets';
import { awardWinners, bowlingFigures, notQualified, snookerFigures } from './figures';
import { GetAwards, GetBowlingReport, GetSnookerReport, type ReportQuery } from './report.queries';
import type { PeriodView } from './report.view';
import { type ReportScope, scopeOf } from './scope';

type Name = keyof Reports;

const READERS: {
  [N in Name]: (sql: Queryable, scope: ReportScope) => Promise<Omit<Reports[N], keyof PeriodView>>;
} = {
  awards: async (sql, scope) => ({
    awards: await (scope.recorded ? showAwards(sql, scope.recorded) : awardWinners(sql, scope)),
    notQualified: await notQualified(sql, scope),
  }),
  bowling: async (sql, scope) => ({ players: await bowlingFigures(sql, scope) }),
  snooker: async (sql, scope) => ({ players: await snookerFigures(sql, scope) }),
};

@Injectable()
abstract class ReportHandler implements IQueryHandler<ReportQuery> {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly settings: Settings,
  ) {}

  async execute(query: ReportQuery): Promise<Reports[Name] | StreamableFile> {
    const scope = await scopeOf(query, this.settings.calendar.today(), this.log.records(), this.database);
    const { from, to } = scope;
    const { report, format = 'json' } = query;
    return inTransaction(this.database.pool, 'REPEATABLE READ READ ONLY', async (sql) => {
      // Planning the awards takes half as long as working them out, and the plan suits any period.
      await sql.query('SET LOCAL plan_cache_mode = force_generic_plan');
      const read = async (name: Name) => ({ from, to, ...(await READERS[name](sql, scope)) });
      if (format === 'json') return read(report);
      const sheets = sheetsOf(report, await read(report));
      for (const name of Object.keys(READERS) as Name[])
        if (format === 'xlsx' && name !== report) sheets.push(...sheetsOf(name, await read(name)));
      return download(sheets, format, `${report}-${from}-to-${to}`);
    });
  }
}

@QueryHandler(GetBowlingReport)
export class GetBowlingReportHandler extends ReportHandler {}

@QueryHandler(GetSnookerReport)
export class GetSnookerReportHandler extends ReportHandler {}

@QueryHandler(GetAwards)
export class GetAwardsHandler extends ReportHandler {}
