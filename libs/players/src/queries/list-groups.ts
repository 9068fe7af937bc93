import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Database, dayOf } from '@scorebook/database';
import { type Records, SHOWN_EVENTS, addTo } from '@scorebook/event-store';
import { foldName } from '../domain/name';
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

/** From the log, so a group is still known when its last member has left or been erased. */
export async function groupEverHadMembers({ sql }: Records, group: string): Promise<boolean> {
  const { rows } = await sql.query<{ name: string }>(
    `SELECT DISTINCT data->>'group' AS name FROM ${SHOWN_EVENTS}
     WHERE stream_id = ANY (ARRAY(SELECT id FROM projection.players)) AND type = 'PlayerJoinedGroup'`,
  );
  return rows.some(({ name }) => foldName(name) === foldName(group));
}
