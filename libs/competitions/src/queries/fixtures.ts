import type { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { type Author, COMMAND_LINE } from '@scorebook/access';
import { IdQuery, PagedQuery, type Records, isCount, pageOf } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { download } from '@scorebook/tables';
import { entrantReference, nameOrId } from '../commands/fields';
import { agreementOf } from '../domain/agreement/agreement';
import type { Scoresheet } from '../domain/facts';
import { MOST } from '../domain/limits';
import { FIXTURE_STATUSES, type FixtureStatus, type ScoredFixture } from '../domain/scoring/scored';
import { getEntrant } from '../records/entrants';
import type { Scored } from '../records/stored';
import { AN_ID, CompetitionReader, type TableFormat, agreements, tableFormat } from './competition-query';
import type { FixturePageView, FixtureView } from './fixture.view';
import { fixturesSheet } from './sheets';
import { showFixtures, unknownFixture, viewsOfFixtures } from './show-fixture';

const DEFAULT_LIMIT = 100;
const FILTERS = ['round', 'status', 'date'] as const;
const WITHOUT_ROUND = MOST.fixtures + 1;

export class GetFixture extends IdQuery<FixtureView> {
  reader?: Author;
}

@QueryHandler(GetFixture)
export class GetFixtureHandler extends CompetitionReader implements IQueryHandler<GetFixture> {
  async execute({ id, reader }: GetFixture): Promise<FixtureView> {
    const [fixture] = await showFixtures(this.log.records(), [id], reader);
    if (!fixture) throw unknownFixture(id);
    return fixture;
  }
}

export class ListFixtures extends PagedQuery<FixturePageView | StreamableFile> {
  reader: Author | undefined = COMMAND_LINE;

  @Field(nameOrId, AN_ID)
  id!: string;

  @OptionalField(kinds.wholeNumber(1), 'Only those of this round.')
  round?: number;

  @OptionalField(entrantReference, "Only this entrant's, by name or id.")
  entrant?: string;

  @OptionalField(kinds.oneOf(FIXTURE_STATUSES), 'Only those with this status.')
  status?: FixtureStatus;

  @OptionalField(kinds.date, 'Only those of this date.')
  date?: string;

  @OptionalField(agreements, 'Only those with one of these agreements.')
  agreement?: string[];

  @OptionalField(tableFormat, 'JSON by default. A file holds them all, unless there is a limit.')
  format?: TableFormat;
}

@QueryHandler(ListFixtures)
export class ListFixturesHandler extends CompetitionReader implements IQueryHandler<ListFixtures> {
  async execute(query: ListFixtures): Promise<FixturePageView | StreamableFile> {
    const { format = 'json', limit = format === 'json' ? DEFAULT_LIMIT : MOST.fixtures } = query;
    const records = this.log.records();
    const scored = await this.scored(query.id);
    const [, after = -1] = query.after((list) => list === 'fixtures', isCount) ?? [];
    const isOfEntrant = await entrantFilter(records, scored, query);
    const listed = scored.fixtures
      .map((fixture, made) => ({
        fixture,
        sheet: scored.sheets[made] as Scoresheet,
        order: (fixture.round ?? WITHOUT_ROUND) * MOST.fixtures + made,
      }))
      .filter(({ fixture, order }) => order > Number(after) && isOfEntrant(fixture))
      .filter(({ fixture }) => FILTERS.every((field) => (query[field] ?? fixture[field]) === fixture[field]))
      .filter(
        ({ fixture, sheet }) =>
          query.agreement?.includes(agreementOf(sheet, fixture.entrantIds) ?? '') ?? true,
      )
      .sort((one, other) => one.order - other.order);
    const page = pageOf(listed, limit, ({ order }) => ['fixtures', order]);
    const items = await viewsOfFixtures(
      records,
      scored,
      page.items.map(({ fixture }) => fixture),
      query.reader,
    );
    return format === 'json'
      ? { items, next: page.next }
      : download([fixturesSheet(items)], format, 'fixtures');
  }
}

export async function entrantFilter(
  records: Records,
  { competition }: Scored,
  { entrant, reader }: { entrant?: string; reader?: Author },
): Promise<(fixture: ScoredFixture) => boolean> {
  if (entrant === undefined) return () => true;
  const { entrantId } = await getEntrant(records, competition, entrant, { reader });
  return ({ entrantIds }) => entrantIds.includes(entrantId);
}

/** For each of these ids that is a fixture's, a text that changes whenever what it shows may have. */
export async function revisionsOfFixtures(
  ids: readonly string[],
  { sql }: Records,
): Promise<Map<string, string>> {
  const { rows } = await sql.query<{ id: string; revision: string }>(
    `SELECT fixture_id AS id, digest || scores::text AS revision
     FROM projection.fixture_sheets JOIN projection.fixture_scores scores USING (fixture_id) WHERE fixture_id = ANY ($1)`,
    [ids],
  );
  return new Map(rows.map(({ id, revision }) => [id, revision]));
}
