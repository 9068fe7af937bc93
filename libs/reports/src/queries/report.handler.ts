import { Injectable, StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { Database, type Queryable, inTransaction } from '@scorebook/database';
import { Settings } from '@scorebook/settings';
import { type Sheet, writeCsv, writeWorkbook } from '@scorebook/tables';
import { type Reports, sheetsOf } from '../sheets/report-sheets';
import { awardsOf, bowlingFigures, snookerFigures } from './figures';
import { DOWNLOADS, GetAwards, GetBowlingReport, GetSnookerReport, type ReportQuery } from './report.queries';
import type { PeriodView } from './report.view';

type Name = keyof Reports;

const READERS: {
  [N in Name]: (sql: Queryable, period: PeriodView, query: ReportQuery) => Promise<Reports[N]>;
} = {
  awards: awardsOf,
  bowling: async (sql, { from, to }) => ({
    from,
    to,
    players: await bowlingFigures(sql, 'reporting.bowling_report($1, $2)', [from, to]),
  }),
  snooker: async (sql, { from, to }) => ({
    from,
    to,
    players: await snookerFigures(sql, 'reporting.snooker_report($1, $2)', [from, to]),
  }),
};

@Injectable()
abstract class ReportHandler implements IQueryHandler<ReportQuery> {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  execute(query: ReportQuery): Promise<Reports[Name] | StreamableFile> {
    const period = query.period(this.settings.calendar.today());
    const { report, format = 'json' } = query;
    return inTransaction(this.database.pool, 'REPEATABLE READ READ ONLY', async (sql) => {
      if (format === 'json') return READERS[report](sql, period, query);
      const read = async (name: Name) => sheetsOf(name, await READERS[name](sql, period, query));
      const [first, ...rest] = await read(report);
      const others: Sheet[] = [];
      for (const name of Object.keys(READERS) as Name[])
        if (format === 'xlsx' && name !== report) others.push(...(await read(name)));

      const bytes =
        format === 'csv' ? Buffer.from(writeCsv(first)) : await writeWorkbook([first, ...rest, ...others]);
      return new StreamableFile(bytes, {
        type: DOWNLOADS[format] + (format === 'csv' ? '; charset=utf-8' : ''),
        disposition: `attachment; filename="${report}-${period.from}-to-${period.to}.${format}"`,
      });
    });
  }
}

@QueryHandler(GetBowlingReport)
export class GetBowlingReportHandler extends ReportHandler {}

@QueryHandler(GetSnookerReport)
export class GetSnookerReportHandler extends ReportHandler {}

@QueryHandler(GetAwards)
export class GetAwardsHandler extends ReportHandler {}
