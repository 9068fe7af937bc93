import type { Queryable } from '@scorebook/database';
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
export function playerMonths(sport: Sport, version: number, play: PlaySource[]): DerivedProjection {
  const name = `projection.${sport}_months`;
  const allPlay = play
    .map(({ table }) => `SELECT player_id, played_on FROM ${table.name}`)
    .join(' UNION ALL ');
  const monthsIn = (played: string) =>
    `SELECT DISTINCT current_id AS player_id, projection.month_of(played_on) AS month
     FROM ${played} JOIN projection.players ON id = player_id`;
  /** Rows go as JSON, whose size the planner cannot see, so that it keeps one plan. */
  const prepared =
    (label: string, text: string, ...columns: string[]) =>
    async (rows: readonly Row[], sql: Queryable) => {
      const values = [JSON.stringify(rows, columns)];
      return (await sql.query<Row>({ name: `${name} ${label}`, text, values })).rows;
    };

  const keysOfPlay = prepared(
    'of play',
    monthsIn('json_to_recordset($1) played (player_id uuid, played_on date)'),
    'player_id',
    'played_on',
  );
  /** A merge, or its undoing, moves a player's months from one id to another. */
  const merges: Source = {
    table: playersProjection.table,
    counts: (row) => row.id !== row.current_id,
    keysOf: prepared(
      'of merges',
      `WITH holders AS (SELECT unnest(ARRAY[id, current_id]) AS holder FROM json_to_recordset($1) merged (id uuid, current_id uuid))
       SELECT DISTINCT holder AS player_id, month FROM ${name}, holders WHERE player_id = ANY (ARRAY (TABLE holders))`,
      'id',
      'current_id',
    ),
  };
  const count = prepared(
    'rows',
    `SELECT counted.* FROM json_to_recordset($1) wanted (player_id uuid, month date),
       projection.${sport}_month(wanted.player_id, wanted.month, '-infinity', 'infinity', NULL) counted`,
    ...KEY,
  );
  return {
    tables: [{ name, key: KEY, version }],
    keyColumns: KEY,
    keysAtATime: 1_000,
    sources: [...play.map((source) => ({ ...source, keysOf: keysOfPlay })), merges],
    allKeys: async (sql) => (await sql.query<Row>(monthsIn(`(${allPlay}) play`))).rows,
    rows: async (keys, { sql }) => [await count(keys, sql)],
  };
}
