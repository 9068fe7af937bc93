import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, dayOf } from '@scorebook/database';
import { addTo } from '@scorebook/event-store';
import type { GroupListView, GroupMemberView } from './player.view';

export class ListGroups extends Query<GroupListView> {}

@QueryHandler(ListGroups)
export class ListGroupsHandler implements IQueryHandler<ListGroups> {
  constructor(private readonly database: Database) {}

  async execute(): Promise<GroupListView> {
    const rows = await this.database.prisma.currentGroup.findMany({
      orderBy: [{ folded: 'asc' }, { sort_name: 'asc' }],
    });
    const groups = new Map<string, GroupMemberView[]>();
    for (const { group_name, player_id, player, from_date, to_date } of rows) {
      const dates = { from: from_date && dayOf(from_date), to: to_date && dayOf(to_date) };
      addTo(groups, group_name, { playerId: player_id, name: player, ...dates });
    }
    return { items: [...groups].map(([name, members]) => ({ name, members })) };
  }
}
