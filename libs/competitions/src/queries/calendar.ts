import { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { OptionalField } from '@scorebook/fields';
import { entrantReference } from '../commands/fields';
import { titleOf } from '../domain/fixture/fixture';
import { hasResult } from '../domain/scoring/scored';
import { entrantNames } from '../records/entrants';
import { DAY } from '../timetable';
import { CompetitionQuery, CompetitionReader } from './competition-query';
import { entrantFilter } from './fixtures';

export const CALENDAR = 'text/calendar';

export class GetCalendar extends CompetitionQuery<StreamableFile> {
  @OptionalField(entrantReference, "Only this entrant's fixtures, by name or id.")
  entrant?: string;
}

@QueryHandler(GetCalendar)
export class GetCalendarHandler extends CompetitionReader implements IQueryHandler<GetCalendar> {
  async execute(query: GetCalendar): Promise<StreamableFile> {
    // Loaded here, so that no other command waits for it.
    const { ICalCalendar, ICalEventStatus } = await import('ical-generator');
    const records = this.log.records();
    const scored = await this.scored(query.id);
    const { name, entrants } = scored.competition;
    const entrantName = await entrantNames(records, entrants);
    const calendar = new ICalCalendar({ name, prodId: { company: 'Scorebook', product: 'Fixtures' } });
    for (const fixture of scored.fixtures.filter(await entrantFilter(records, scored, query.entrant))) {
      const { id, version, date, round, status, score } = fixture;
      if (date === null) continue;
      const heading = round === null ? name : `${name}, round ${round}`;
      calendar.createEvent({
        id,
        sequence: version - 1,
        allDay: true,
        start: new Date(date),
        end: new Date(Date.parse(date) + DAY),
        summary: titleOf(fixture, entrantName),
        description: hasResult(fixture) ? `${heading}: ${status}, ${score.join('-')}` : heading,
        status: status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      });
    }
    return new StreamableFile(Buffer.from(`${calendar.toString()}\r\n`), {
      type: `${CALENDAR}; charset=utf-8`,
    });
  }
}
