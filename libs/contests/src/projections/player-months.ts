import type { DerivedProjection, Row, Source } from '@scorebook/event-store';
import { playersProjection } from '@scorebook/players';
import type { Sport } from '../seasons/season';

type Played = Row & { player_id: string; played_on: string };
type PlaySource = Omit<Source<Row, Played>, 'keysOf'>;

const KEY = ['player_id', 'month'] as const;

/**
 * A sport's totals for each player, under their current id, and each month. The SQL function
 * `projection.SPORT_month` counts them from the tables of its play.
 */
export function playerMonths(
  sport: Sport,
  version: number,
  columns: readonly string[],
  play: PlaySource[],
): DerivedProjection {
  const name = `projection.${sport}_months`;
  const allPlay = play
    .map(({ table }) => `SELECT player_id, played_on FROM ${table.name}`)
    .join(' UNION ALL ');
  const monthsOf = (rows: readonly Played[]) =>
    rows.map(({ player_id, played_on }) => ({ player_id, month: `${played_on.slice(0, 7)}-01` }));
  /** A merge, or its undoing, moves a player's months from one id to another. */
  const merges: Source = {
    table: playersProjection.table,
    counts: (row) => row.id !== row.current_id,
    async keysOf(rows, sql) {
      const text = `SELECT DISTINCT holder AS player_id, month FROM ${name}, unnest($1::uuid[]) holder WHERE player_id = ANY ($1)`;
      return (await sql.query<Row>(text, [rows.flatMap(({ id, current_id }) => [id, current_id])])).rows;
    },
  };
  return {
    tables: [{ name, key: KEY, version }],
    keyColumns: KEY,
    keysAtATime: 1_000,
    sources: [...play.map((source) => ({ ...source, keysOf: monthsOf })), merges],
    async allKeys(sql) {
      const text = `SELECT DISTINCT current_id AS player_id, projection.month_of(played_on) AS month
                    FROM (${allPlay}) play JOIN projection.players ON id = player_id`;
      return (await sql.query<Row>(text)).rows;
    },
    counting: {
      // A key has the id that play was recorded with, and stands for the player's current one too.
      keys: `SELECT DISTINCT unnest(player_id || ARRAY (SELECT current_id FROM projection.players WHERE id = player_id)) AS player_id, month
             FROM json_to_recordset($1) given (player_id uuid, month date)`,
      select: `SELECT counted.* FROM wanted,
                 projection.${sport}_month(wanted.player_id, wanted.month, '-infinity', 'infinity', NULL) counted`,
      columns,
    },
  };
}
