import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Records } from '@scorebook/event-store';
import { type Named, getPlayer, recordedIdsOf } from '@scorebook/players';
import { CompetitionReader } from '../queries/competition-query';

interface Member {
  player: string;
  playerId: string;
  captainOf: { competitionId: string; entrantId: string }[];
}

/** Whom a member's key stands for now. */
export class GetMember extends Query<Member> {
  constructor(readonly recordedId: string) {
    super();
  }
}

@QueryHandler(GetMember)
export class GetMemberHandler extends CompetitionReader implements IQueryHandler<GetMember> {
  async execute({ recordedId }: GetMember): Promise<Member> {
    const records = this.log.records();
    const player = await getPlayer(records, recordedId);
    const captainOf = (await entriesOf(records, player))
      .filter(({ isCaptain }) => isCaptain)
      .map(({ competitionId, entrantId }) => ({ competitionId, entrantId }));
    return { player: player.name, playerId: player.id, captainOf };
  }
}

/** The sides of open competitions that have a player on the roster, or as a captain. */
export async function entriesOf(records: Records, player: Named) {
  const { rows } = await records.sql.query<{ competitionId: string; entrantId: string; isCaptain: boolean }>(
    `SELECT competition_id AS "competitionId", entrant_id AS "entrantId", captain_ids && $1 AS "isCaptain"
     FROM projection.competitions c JOIN projection.standings ON competition_id = id
     WHERE status = 'open' AND (player_ids && $1::uuid[] OR captain_ids && $1) ORDER BY c.position, entrant_id`,
    [await recordedIdsOf(records, player)],
  );
  return rows;
}
