import type { Records } from '@scorebook/event-store';
import type { PlayCountView } from './player.view';

/** The play, void play aside, that was recorded with each id after a position in the log. */
export async function countPlay(
  { sql }: Records,
  recorded: readonly [playerId: string, after: number][],
): Promise<PlayCountView> {
  const { rows } = await sql.query<PlayCountView>(
    `SELECT count(*) FILTER (WHERE kind = 'match') AS matches, count(*) FILTER (WHERE kind = 'frame') AS frames,
            count(*) FILTER (WHERE kind = 'game') AS games
     FROM unnest($1::uuid[], $2::bigint[]) recorded (player_id, after)
     JOIN projection.contests ON player_ids @> ARRAY[player_id]
     WHERE position > after AND status <> 'void'`,
    [recorded.map(([id]) => id), recorded.map(([, after]) => after)],
  );
  return rows[0] as PlayCountView;
}

/** Like `1 match and 3 frames`; empty for none. */
export function playInWords({ matches, frames, games }: PlayCountView): string {
  const counted = (count: number, one: string, many: string) =>
    count === 0 ? [] : [`${count} ${count === 1 ? one : many}`];
  return new Intl.ListFormat('en-GB').format([
    ...counted(matches, 'match', 'matches'),
    ...counted(frames, 'frame', 'frames'),
    ...counted(games, 'game', 'games'),
  ]);
}
