import type { StreamableFile } from '@nestjs/common';
import { Query } from '@nestjs/cqrs';
import { OptionalField, checkDaysInOrder, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import type { AwardsView, BowlingReportView, PeriodView, SnookerReportView } from './report.view';

export const DOWNLOADS = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

const minimum = kinds.wholeNumber(0, 1_000_000);

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it types the QueryBus's answer
export abstract class ReportQuery<Report = unknown> extends Query<Report | StreamableFile> {
  abstract readonly report: 'bowling' | 'snooker' | 'awards';

  @OptionalField(kinds.wholeNumber(1900, 9999), 'A calendar year; this year by default.')
  year?: number;

  @OptionalField(kinds.date, "Instead of a year: a season's first day.")
  from?: string;

  @OptionalField(kinds.date, "The season's last day.")
  to?: string;

  @OptionalField(
    minimum,
    "The games that qualify for an award, instead of two thirds of the busiest player's.",
  )
  minGames?: number;

  @OptionalField(minimum, 'The same for frames.')
  minFrames?: number;

  @OptionalField(kinds.oneOf(['json', 'csv', 'xlsx']), 'A workbook holds every report, this one first.')
  format?: 'json' | 'csv' | 'xlsx';

  period(today: string): PeriodView {
    const { year = today.slice(0, 4), from, to } = this;
    if (from === undefined && to === undefined) return { from: `${year}-01-01`, to: `${year}-12-31` };
    if (this.year !== undefined)
      throw Refusal.malformed({ field: 'year', message: 'Give either year, or from and to.' });
    if (from === undefined || to === undefined)
      throw Refusal.malformed({ field: from ? 'to' : 'from', message: 'A season needs both from and to.' });
    checkDaysInOrder(from, to);
    return { from, to };
  }
}

export class GetBowlingReport extends ReportQuery<BowlingReportView> {
  readonly report = 'bowling';
}

export class GetSnookerReport extends ReportQuery<SnookerReportView> {
  readonly report = 'snooker';
}

export class GetAwards extends ReportQuery<AwardsView> {
  readonly report = 'awards';
}
