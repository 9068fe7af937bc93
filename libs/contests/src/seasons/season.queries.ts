import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database } from '@scorebook/database';
import { EventLog } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { getSeason, seasonReference } from './directory';
import { seasonAggregate } from './season';
import type { SeasonListView, SeasonView } from './season.view';
import { showSeason } from './show-season';

export class GetSeason extends Query<SeasonView> {
  @Field(seasonReference, 'A name or id.')
  season!: string;
}

@QueryHandler(GetSeason)
export class GetSeasonHandler implements IQueryHandler<GetSeason> {
  constructor(private readonly log: EventLog) {}

  async execute(query: GetSeason): Promise<SeasonView> {
    const records = this.log.records();
    return showSeason(records, await getSeason(records, query.season));
  }
}

export class ListSeasons extends Query<SeasonListView> {}

@QueryHandler(ListSeasons)
export class ListSeasonsHandler implements IQueryHandler<ListSeasons> {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  async execute(): Promise<SeasonListView> {
    const records = this.log.records();
    const rows = await this.database.prisma.season.findMany({
      orderBy: [{ from_date: 'desc' }, { to_date: 'desc' }, { name: 'asc' }],
    });
    const ids = rows.map(({ id }) => id);
    const items: SeasonView[] = [];
    for (const season of await records.getAll(seasonAggregate, ids))
      items.push(await showSeason(records, season));
    return { items };
  }
}
