import type { DerivedProjection, Row, Source, Table } from '@scorebook/event-store';

type Played = Row & { player_id: string; played_on: string };

interface PlayerYears<R extends Played> {
  /** Its columns are `player_id`, `year` and the figures. */
  table: Omit<Table, 'key'>;
  source: Omit<Source<Row, R>, 'keysOf'>;
  /** SQL giving the figures, or no row, for `wanted.player_id` from `wanted.first_day` to `wanted.last_day`. */
  figures: string;
}

const KEY = ['player_id', 'year'] as const;

/** A row for each player and calendar year. */
export function byPlayerAndYear<R extends Played>({
  table,
  source,
  figures,
}: PlayerYears<R>): DerivedProjection {
  const keysOf = (rows: readonly R[]) =>
    rows.map(({ player_id, played_on }) => ({ player_id, year: Number(played_on.slice(0, 4)) }));
  const everyKey = `SELECT DISTINCT player_id, extract(year FROM played_on)::int AS year FROM ${source.table.name}`;
  const text = `
    SELECT wanted.player_id, wanted.year, figures.*
    FROM (SELECT player_id, year, make_date(year, 1, 1) AS first_day, make_date(year, 12, 31) AS last_day
          FROM unnest($1::uuid[], $2::int[]) keys (player_id, year)) wanted, LATERAL (${figures}) figures`;
  return {
    tables: [{ ...table, key: KEY }],
    keyColumns: KEY,
    keysAtATime: 500,
    sources: [{ ...source, keysOf }],
    allKeys: async (sql) => (await sql.query<Row>(everyKey)).rows,
    async rows(keys, { sql }) {
      const values = KEY.map((column) => keys.map((key) => key[column]));
      return [(await sql.query<Row>({ name: table.name, text, values })).rows];
    },
  };
}
