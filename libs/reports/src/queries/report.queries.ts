import type { StreamableFile } from '@nestjs/common';
import { Query } from '@nestjs/cqrs';
import { competitionReference } from '@scorebook/competitions';
import { seasonReference } from '@scorebook/contests';
import { OptionalField, checkDaysInOrder, kinds } from '@scorebook/fields';
import { groupName } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import type { AwardsView, BowlingReportView, PeriodView, SnookerReportView } from './report.view';

const minimum = kinds.wholeNumber(0, 1_000_000);

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it types the QueryBus's answer
export abstract class ReportQuery<Report = unknown> extends Query<Report | StreamableFile> {
  abstract readonly report: 'bowling' | 'snooker' | 'awards';

  @OptionalField(kinds.year, 'A calendar year; this year by default.')
  year?: number;

  @OptionalField(kinds.bound, 'Instead of a year: a first day.')
  from?: string;

  @OptionalField(kinds.bound, 'The last day.')
  to?: string;

  @OptionalField(
    seasonReference,
    "Instead of dates: a season's name or id. A closed one has its recorded awards.",
  )
  season?: string;

  @OptionalField(competitionReference, 'Instead of dates: the play of one competition, by its id or name.')
  competition?: string;

  @OptionalField(groupName, 'Only its members, who qualify among themselves. It needs a key.')
  group?: string;

  @OptionalField(
    minimum,
    "The games that qualify for an award, instead of two thirds of the busiest player's.",
  )
  minGames?: number;

  @OptionalField(minimum, 'The same for frames.')
  minFrames?: number;

  @OptionalField(kinds.oneOf(['json', 'csv', 'xlsx']), 'A workbook holds every report, this one first.')
  format?: 'json' | 'csv' | 'xlsx';

  /** Checks that at most one period is given. A season or a competition has days of its own. */
  period(today: string): Pick<PeriodView, 'from' | 'to'> {
    const { year = today.slice(0, 4), from, to, season, competition } = this;
    const ways = Object.entries({ year: this.year, from: from ?? to, season, competition });
    const [first, second] = ways.filter(([, given]) => given !== undefined);
    if (first && second)
      throw Refusal.malformed({
        field: first[0],
        message: 'Give just one of: year; from and to; season; competition.',
      });
    if (from === undefined && to === undefined) return { from: `${year}-01-01`, to: `${year}-12-31` };
    if (from === undefined || to === undefined)
      throw Refusal.malformed({ field: from ? 'to' : 'from', message: 'A period needs both from and to.' });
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
