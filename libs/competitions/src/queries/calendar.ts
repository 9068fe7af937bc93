import type { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Author } from '@scorebook/access';
import type { Records } from '@scorebook/event-store';
import { Field, OptionalField } from '@scorebook/fields';
import { playerReference, recordedIdsOf } from '@scorebook/players';
import { entrantReference } from '../commands/fields';
import type { Entrant } from '../domain/competition/competition';
import type { Scoresheet } from '../domain/facts';
import { titleOf } from '../domain/fixture/fixture';
import { resultPositions } from '../domain/scoring/result-positions';
import { scoreFixtures } from '../domain/scoring/score-fixtures';
import { type ScoredFixture, hasResult } from '../domain/scoring/scored';
import { entrantNames, getShownPlayer } from '../records/entrants';
import { undrawnFrom } from '../records/look-up';
import { sheetsOf } from '../records/results';
import type { Scored } from '../records/stored';
import { ENTRANTS_OF_PLAYER, PLAYED_IN } from './all-fixtures';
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
    const events = await eventsOf(records, scored, await entrantFilter(records, scored, query));
    return calendarFile(scored.competition.name, events, this.settings);
  }
}

export class GetPlayerCalendar extends Query<StreamableFile> {
  reader?: Author;

  @Field(playerReference, 'The player, by name or id.')
  player!: string;
}

/** In each open competition, the entrants that a player is on and the fixtures that they played in. */
const THEIRS = `
  SELECT competition_id AS id, array_agg(entrant_id)::text[] AS theirs
  FROM (${ENTRANTS_OF_PLAYER} UNION SELECT competition_id, fixture_id FROM projection.fixture_scores WHERE fixture_id IN (${PLAYED_IN})) own
  WHERE competition_id IN (SELECT id FROM projection.competitions WHERE status = 'open') GROUP BY 1 ORDER BY 1`;

@QueryHandler(GetPlayerCalendar)
export class GetPlayerCalendarHandler extends CompetitionReader implements IQueryHandler<GetPlayerCalendar> {
  async execute(query: GetPlayerCalendar): Promise<StreamableFile> {
    const records = this.log.records();
    const player = await getShownPlayer(records, query.player, query.reader);
    const { rows } = await records.sql.query<{ id: string; theirs: (string | null)[] }>(THEIRS, [
      await recordedIdsOf(records, player),
    ]);
    const events: CalendarEvent[] = [];
    for (const { id, theirs } of rows) {
      const isTheirs = (fixture: ScoredFixture) =>
        [fixture.id, ...fixture.entrantIds].some((each) => theirs.includes(each));
      events.push(...(await eventsOf(records, await this.scored(id), isTheirs)));
    }
    return calendarFile(`Fixtures of ${player.name}`, events, this.settings);
  }
}

/** Those whose draw was taken back stay, cancelled, since a calendar that had them would otherwise keep them. */
async function eventsOf(
  records: Records,
  scored: Scored,
  isWanted: (fixture: ScoredFixture) => boolean,
): Promise<CalendarEvent[]> {
  const undrawn = { ...scored, sheets: await sheetsOf(records, await undrawnFrom(records, scored.id)) };
  return [
    ...(await eventsIn(records, scored, isWanted)),
    ...(await eventsIn(records, { ...undrawn, fixtures: scoreFixtures(undrawn) }, isWanted)),
  ];
}

async function eventsIn(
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
    const { id, date, time, venue, round, status, struck, score } = fixture;
    if (date === null) return [];
    const heading = round === null ? name : `${name}, round ${round}`;
    return {
      id,
      sequence: sequences.get(id) ?? 0,
      date,
      time,
      location: venue,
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
  // A name that is withheld changes with no event of the competition's.
  const withholdings = await records.idsUnder(['withholding']);
  const { rows } = await records.sql.query<{ id: string; position: number }>(
    'SELECT stream_id AS id, max(position) AS position FROM log.events WHERE stream_id = ANY ($1) GROUP BY 1',
    [
      [
        ...sheets.flatMap((sheet) => [sheet.id, ...voided(sheet)]),
        ...competition.entrants.flatMap(namedAfter),
        ...withholdings,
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
    const ownAt = latestOf([sheet.id, ...withholdings, ...voided(sheet), ...(sheet.state.from ?? [])]);
    latest.set(sheet.id, Math.max(competition.namedAt, ownAt, results.get(sheet.id) ?? 0, ...sidesAt));
  });
  return latest;
}
