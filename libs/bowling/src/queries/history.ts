import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { UNNUMBERED } from '@scorebook/contests';
import { EventLog, PagedQuery, isCount, pageOf } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { getPlayer, playerReference, recordedIdsOf } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';
import { isDate } from '@scorebook/settings';
import type { BowledGameView, BowlingHistoryView } from './game.view';

export class GetBowlingHistory extends PagedQuery<BowlingHistoryView> {
  @Field(playerReference, 'A name or id.')
  player!: string;
}

const ORDER = `played_on, coalesce(game_number, ${UNNUMBERED}), cards.position`;

@QueryHandler(GetBowlingHistory)
export class GetBowlingHistoryHandler implements IQueryHandler<GetBowlingHistory> {
  constructor(private readonly log: EventLog) {}

  async execute(query: GetBowlingHistory): Promise<BowlingHistoryView> {
    const records = this.log.records();
    const limit = query.limit ?? LIMITS.itemsInPage;
    const playerIds = await recordedIdsOf(records, await getPlayer(records, query.player));
    const { rows } = await records.sql.query<BowledGameView & { recorded: number }>(
      `SELECT game_id AS "gameId", played_on AS "playedOn", game_number AS number, score, place AS position, cards.position AS recorded
       FROM projection.bowling_cards cards
       WHERE player_id = ANY ($1) AND (${ORDER}) > ($3, $4::bigint, $5) ORDER BY ${ORDER} LIMIT $2`,
      [playerIds, limit + 1, ...(query.after(isDate, isCount, isCount) ?? ['-infinity', 0, 0])],
    );
    const { items, next } = pageOf(rows, limit, (row) => [
      row.playedOn,
      row.number ?? UNNUMBERED,
      row.recorded,
    ]);
    return {
      items: items.map(({ gameId, playedOn, number, score, position }) => ({
        gameId,
        playedOn,
        number,
        score,
        position,
      })),
      next,
    };
  }
}
