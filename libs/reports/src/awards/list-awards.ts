import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database } from '@scorebook/database';
import type { AwardListView } from './award.view';

export class ListAwards extends Query<AwardListView> {
  forVisitor = false;
}

@QueryHandler(ListAwards)
export class ListAwardsHandler implements IQueryHandler<ListAwards> {
  constructor(private readonly database: Database) {}

  async execute({ forVisitor }: ListAwards): Promise<AwardListView> {
    const rows = await this.database.prisma.award.findMany({ orderBy: { listed: 'asc' } });
    return {
      items: rows.map(({ award, title, sport, figure, group_name, monthly, qualified, built_in }) => ({
        ...{ award, title, sport, figure },
        ...{
          group: forVisitor ? null : group_name,
          per: monthly ? 'month' : null,
          qualified,
          builtIn: built_in,
        },
      })),
    };
  }
}
