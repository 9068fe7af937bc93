import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { EventLog } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { getPlayer, playerReference } from '@scorebook/players';
import type { HeadToHeadView, OpponentView } from './head-to-head.view';

export class GetHeadToHead extends Query<HeadToHeadView> {
  @Field(playerReference, 'A name or id.')
  player!: string;
}

const tally = (unit: string) => `
  CASE WHEN bool_or(unit = '${unit}') THEN json_build_object(
    'won', sum(won) FILTER (WHERE unit = '${unit}'),
    'drawn', sum(drawn) FILTER (WHERE unit = '${unit}'),
    'lost', sum(lost) FILTER (WHERE unit = '${unit}')) END AS ${unit}`;

const OPPONENTS = `
  WITH matches AS (
    SELECT other.*, own.won AS lost
    FROM reporting.snooker_matches own JOIN reporting.snooker_matches other USING (match_id)
    WHERE own.player_id = $1 AND NOT own.doubles
  ), meetings (id, name, unit, won, drawn, lost) AS (
    SELECT player_id, player, 'matches', lost::int, (won = lost)::int, won::int FROM matches
    UNION ALL
    SELECT player_id, player, 'frames', frames_lost, 0, frames_won FROM matches WHERE detail = 'count'
    UNION ALL
    SELECT other.player_id, other.player, 'frames', own.won::int, 0, other.won::int
    FROM reporting.snooker_scores own JOIN reporting.snooker_scores other USING (frame_id)
    WHERE own.player_id = $1 AND own.status = 'finished'
    UNION ALL
    SELECT other.player_id, other.player, 'games',
           (own.score > other.score)::int, (own.score = other.score)::int, (own.score < other.score)::int
    FROM reporting.bowling_results own JOIN reporting.bowling_results other USING (game_id)
    WHERE own.player_id = $1
  )
  SELECT id, name, ${['matches', 'frames', 'games'].map(tally).join()}
  FROM meetings WHERE id <> $1 GROUP BY id, name ORDER BY sum(won + drawn + lost) DESC, name`;

@QueryHandler(GetHeadToHead)
export class GetHeadToHeadHandler implements IQueryHandler<GetHeadToHead> {
  constructor(private readonly log: EventLog) {}

  async execute(query: GetHeadToHead): Promise<HeadToHeadView> {
    const records = this.log.records();
    const { id } = await getPlayer(records, query.player);
    return { items: (await records.sql.query<OpponentView>(OPPONENTS, [id])).rows };
  }
}
