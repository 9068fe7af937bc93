import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { getSeason } from '@scorebook/contests';
import type { CompetitionModel } from '@scorebook/database';
import { PagedQuery, type Records, isCount, pageOf } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { nameOrId } from '../commands/fields';
import type { Competition } from '../domain/competition/competition';
import { SPORTS, type Sport } from '../domain/rules';
import { readScored, unknownCompetition } from '../records/stored';
import { CompetitionQuery, CompetitionReader } from './competition-query';
import type { CompetitionPageView, CompetitionView } from './competition.view';
import { viewOfCompetition } from './show-competition';

const DEFAULT_LIMIT = 50;

export class GetCompetition extends CompetitionQuery<CompetitionView> {}

export class ListCompetitions extends PagedQuery<CompetitionPageView> {
  @OptionalField(kinds.oneOf(SPORTS), 'Only those of this sport.')
  sport?: Sport;

  @OptionalField(kinds.oneOf(['open', 'closed']), 'Only those with this status.')
  status?: 'open' | 'closed';

  @OptionalField(nameOrId, 'Only those of this season, by name or id.')
  season?: string;
}

const WITH_WINNER = { standings: { where: { is_winner: true }, select: { entrant_id: true } } };

function viewOfRow(records: Records, row: CompetitionModel & { standings: { entrant_id: string }[] }) {
  const { id, version, state, standings } = row;
  return viewOfCompetition(
    records,
    { id, version, state: state as unknown as Competition },
    standings[0]?.entrant_id ?? null,
    (source) => readScored(records.sql, source),
  );
}

@QueryHandler(GetCompetition)
export class GetCompetitionHandler extends CompetitionReader implements IQueryHandler<GetCompetition> {
  async execute(query: GetCompetition): Promise<CompetitionView> {
    const id = await this.idOf(query.id);
    const row = await this.database.prisma.competition.findUnique({ where: { id }, include: WITH_WINNER });
    if (!row) throw unknownCompetition(id);
    return viewOfRow(this.log.records(), row);
  }
}

@QueryHandler(ListCompetitions)
export class ListCompetitionsHandler extends CompetitionReader implements IQueryHandler<ListCompetitions> {
  async execute(query: ListCompetitions): Promise<CompetitionPageView> {
    const { sport, status, season, limit = DEFAULT_LIMIT } = query;
    const records = this.log.records();
    const [, before] = query.after((list) => list === 'competitions', isCount) ?? [];
    const rows = await this.database.prisma.competition.findMany({
      where: {
        sport,
        status,
        season_id: season && (await getSeason(records, season)).id,
        position: { lt: before === undefined ? undefined : Number(before) },
      },
      include: WITH_WINNER,
      orderBy: { position: 'desc' },
      take: limit + 1,
    });
    const page = pageOf(rows, limit, ({ position }) => ['competitions', Number(position)]);
    const items: CompetitionView[] = [];
    for (const row of page.items) items.push(await viewOfRow(records, row));
    return { items, next: page.next };
  }
}
