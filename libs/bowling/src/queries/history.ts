import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { UNNUMBERED } from '@scorebook/contests';
import { Database, dayOf } from '@scorebook/database';
import { EventLog, PagedQuery, isCount, pageOf } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { getPlayer, playerReference, recordedIdsOf } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';
import { isDate } from '@scorebook/settings';
import type { BowlingHistoryView } from './game.view';

export class GetBowlingHistory extends PagedQuery<BowlingHistoryView> {
  @Field(playerReference, 'A name or id.')
  player!: string;
}

@QueryHandler(GetBowlingHistory)
export class GetBowlingHistoryHandler implements IQueryHandler<GetBowlingHistory> {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  async execute(query: GetBowlingHistory): Promise<BowlingHistoryView> {
    const records = this.log.records();
    const limit = query.limit ?? LIMITS.itemsInPage;
    const playerIds = await recordedIdsOf(records, await getPlayer(records, query.player));
    const after = query.after(isDate, isCount, isCount);
    const rows = await this.database.prisma.bowlingCard.findMany({
      select: { game_id: true, played_on: true, game_number: true, position: true, score: true, place: true },
      where: { player_id: { in: playerIds }, ...(after && laterThan(after)) },
      orderBy: [{ played_on: 'asc' }, { game_number: { sort: 'asc', nulls: 'last' } }, { position: 'asc' }],
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, (row) => [
      dayOf(row.played_on),
      row.game_number ?? UNNUMBERED,
      Number(row.position),
    ]);
    return {
      items: items.map((row) => ({
        gameId: row.game_id,
        playedOn: dayOf(row.played_on),
        number: row.game_number,
        score: row.score,
        position: row.place,
      })),
      next,
    };
  }
}

/** Games without a number come last in their day. */
function laterThan([day = '', number, position]: string[]) {
  const played_on = new Date(day);
  const game_number = Number(number) < UNNUMBERED ? Number(number) : null;
  return {
    played_on: { gte: played_on },
    OR: [
      { played_on: { gt: played_on } },
      ...(game_number === null ? [] : [{ game_number: { gt: game_number } }, { game_number: null }]),
      { game_number, position: { gt: Number(position) } },
    ],
  };
}
