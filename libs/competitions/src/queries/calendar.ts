import type { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { Records } from '@scorebook/event-store';
import { OptionalField } from '@scorebook/fields';
import { entrantReference } from '../commands/fields';
import type { Entrant } from '../domain/competition/competition';
import type { Scoresheet } from '../domain/facts';
import { titleOf } from '../domain/fixture/fixture';
import { resultPositions } from '../domain/scoring/result-positions';
import { type ScoredFixture, hasResult } from '../domain/scoring/scored';
import { entrantNames } from '../records/entrants';
import type { Scored } from '../records/stored';
import { type CalendarEvent, calendarFile } from './calendar-file';
import { CompetitionQuery, CompetitionReader } from './competition-query';
import { entrantFilter } from './fixtures';

export class GetCalendar extends CompetitionQuery<StreamableFile> {
  @OptionalField(entrantReference, "Only this entrant's fixtures, by name or id.")
  entrant?: string;
}

@QueryHandler(GetCalendar)
export class GetCalendarHandler extends CompetitionReader implements IQueryHandler<GetCalendar> {
  async execute(query: GetCalendar): Promise<StreamableFile> {
    const records = this.log.records();
    const scored = await this.scored(query.id);
    const events = await eventsOf(records, scored, await entrantFilter(records, scored, query.entrant));
    return calendarFile(scored.competition.name, events);
  }
}

async function eventsOf(
  records: Records,
  scored: Scored,
  isWanted: (fixture: ScoredFixture) => boolean,
): Promise<CalendarEvent[]> {
  const { name, entrants } = scored.competition;
  const [entrantName, sequences] = [
    await entrantNames(records, entrants),
    await sequencesOf(records, scored),
  ];
  return scored.fixtures.filter(isWanted).flatMap((fixture) => {
    const { id, date, round, status, struck, score } = fixture;
    if (date === null) return [];
    const heading = round === null ? name : `${name}, round ${round}`;
    return {
      id,
      sequence: sequences.get(id) ?? 0,
      date,
      summary: titleOf(fixture, entrantName),
      description: hasResult(fixture) ? `${heading}: ${status}, ${score.join('-')}` : heading,
      isCancelled: status === 'cancelled' || struck,
    };
  });
}

/** For each fixture, the last place in the log of anything that its event shows. So it rises with every change. */
async function sequencesOf(records: Records, scored: Scored): Promise<Map<string, number>> {
  const { competition, sheets, fixtures, who } = scored;
  const namedAfter = ({ name, playerIds }: Entrant) =>
    name === null ? [...playerIds, ...playerIds.map(who)] : [];
  const voided = ({ results }: Scoresheet) =>
    Object.keys(results).filter((id) => results[id]?.status === 'void');
  const { rows } = await records.sql.query<{ id: string; position: number }>(
    'SELECT stream_id AS id, max(position) AS position FROM log.events WHERE stream_id = ANY ($1) GROUP BY 1',
    [
      [
        ...sheets.flatMap((sheet) => [sheet.id, ...voided(sheet)]),
        ...competition.entrants.flatMap(namedAfter),
      ],
    ],
  );
  const latest = new Map(rows.map(({ id, position }) => [id, position]));
  const latestOf = (ids: (string | null)[]) => Math.max(0, ...ids.map((id) => latest.get(id ?? '') ?? 0));
  const entrantsAt = new Map(
    competition.entrants.map((each) => [
      each.entrantId,
      Math.max(each.changedAt, latestOf(namedAfter(each))),
    ]),
  );
  const results = resultPositions(scored, fixtures);
  sheets.forEach((sheet, index) => {
    const sidesAt = fixtures[index]?.entrantIds.map((id) => entrantsAt.get(id ?? '') ?? 0) ?? [];
    const ownAt = latestOf([sheet.id, ...voided(sheet), ...(sheet.state.from ?? [])]);
    latest.set(sheet.id, Math.max(competition.namedAt, ownAt, results.get(sheet.id) ?? 0, ...sidesAt));
  });
  return latest;
}
