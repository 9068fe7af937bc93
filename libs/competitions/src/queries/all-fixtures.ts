import type { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { Author } from '@scorebook/access';
import { getSeason } from '@scorebook/contests';
import { PagedQuery, pageOf } from '@scorebook/event-store';
import { OptionalField, checkDaysInOrder, kinds } from '@scorebook/fields';
import { foldName, playerReference, recordedIdsOf } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { isDate } from '@scorebook/settings';
import { download } from '@scorebook/tables';
import { nameOrId, venue } from '../commands/fields';
import { MOST } from '../domain/limits';
import { FIXTURE_STATUSES, type FixtureStatus } from '../domain/scoring/scored';
import { getShownPlayer } from '../records/entrants';
import { CompetitionReader, type TableFormat, agreements, tableFormat } from './competition-query';
import type { FixturePageView } from './fixture.view';
import { allFixturesSheet } from './sheets';
import { showFixtures } from './show-fixture';

const DEFAULT_LIMIT = 100;

export class ListAllFixtures extends PagedQuery<FixturePageView | StreamableFile> {
  reader?: Author;

  @OptionalField(
    playerReference,
    'Only those in which this player is a captain or on a roster, or played; by name or id.',
  )
  player?: string;

  @OptionalField(venue, 'Only those at this venue.')
  venue?: string;

  @OptionalField(kinds.bound, 'The first day.')
  from?: string;

  @OptionalField(kinds.bound, 'The last day.')
  to?: string;

  @OptionalField(kinds.oneOf(FIXTURE_STATUSES), 'Only those with this status.')
  status?: FixtureStatus;

  @OptionalField(nameOrId, "Only those of this season's competitions, by name or id.")
  season?: string;

  @OptionalField(agreements, 'Only those with one of these agreements.')
  agreement?: string[];

  @OptionalField(tableFormat, 'JSON by default. A file holds them all, unless there is a limit.')
  format?: TableFormat;
}

/** Both take a player's recorded ids as `$1`. */
export const ENTRANTS_OF_PLAYER =
  'SELECT competition_id, entrant_id FROM projection.standings WHERE (player_ids || captain_ids) && $1::uuid[]';
export const PLAYED_IN = 'SELECT fixture_id FROM projection.fixture_players WHERE player_id = ANY ($1)';

const ORDER = "coalesce(played_on, 'infinity'), coalesce(start_time, '24:00'), fixture_id";

const MATCHING = `
  SELECT fixture_id AS id, coalesce(to_char(played_on, 'YYYY-MM-DD'), 'infinity') AS day, coalesce(start_time, '24:00') AS time
  FROM projection.fixture_scores
  WHERE ($1::uuid[] IS NULL OR fixture_id IN (${PLAYED_IN})
         OR (competition_id, home_id) IN (${ENTRANTS_OF_PLAYER}) OR (competition_id, away_id) IN (${ENTRANTS_OF_PLAYER}))
    AND ($2::text IS NULL OR folded_venue = $2)
    AND ($3::date IS NULL OR played_on >= $3) AND ($4::date IS NULL OR played_on <= $4)
    AND ($5::text IS NULL OR status = $5)
    AND ($6::uuid IS NULL OR competition_id IN (SELECT id FROM projection.competitions WHERE season_id = $6))
    AND ($11::text[] IS NULL OR agreement = ANY ($11))
    AND ($7::date IS NULL OR (${ORDER}) > ($7, $8::text, $9::uuid))
  ORDER BY ${ORDER} LIMIT $10`;

@QueryHandler(ListAllFixtures)
export class ListAllFixturesHandler extends CompetitionReader implements IQueryHandler<ListAllFixtures> {
  async execute(query: ListAllFixtures): Promise<FixturePageView | StreamableFile> {
    const { player, venue, from, to, status, season, format = 'json' } = query;
    const { limit = format === 'json' ? DEFAULT_LIMIT : MOST.fixtures } = query;
    if (from && to) checkDaysInOrder(from, to);
    const [day, time, id] =
      query.after(
        (part) => part === 'infinity' || isDate(part),
        (part) => /^\d\d:\d\d$/.test(part),
        (part) => kinds.UUID.test(part),
      ) ?? [];
    const records = this.log.records();
    const { rows } = await records.sql.query<Record<'id' | 'day' | 'time', string>>(MATCHING, [
      player && (await recordedIdsOf(records, await getShownPlayer(records, player, query.reader))),
      venue && foldName(venue),
      ...[from, to, status],
      season && (await getSeason(records, season)).id,
      ...[day, time, id, limit + 1, query.agreement],
    ]);
    const page = pageOf(rows, limit, (row) => [row.day, row.time, row.id]);
    if (format !== 'json' && page.next && query.limit === undefined)
      throw Refusal.tooLarge(
        `A file holds ${MOST.fixtures} fixtures at most. Ask for fewer with from, to or season.`,
      );
    const items = await showFixtures(
      records,
      page.items.map((row) => row.id),
      query.reader,
    );
    return format === 'json'
      ? { items, next: page.next }
      : download([allFixturesSheet(items)], format, 'fixtures');
  }
}
