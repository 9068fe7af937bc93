import type { DerivedProjection, Row, Source, Table } from '@scorebook/event-store';

type Played = Row & { player_id: string; played_on: string };

interface PlayerYears {
  /** Its columns are `player_id`, `year` and the figures. */
  table: Omit<Table, 'key'>;
  sources: Omit<Source<Row, Played>, 'keysOf'>[];
  /** SQL giving the figures, or no row, for `wanted.player_id` from `wanted.first_day` to `wanted.last_day`. */
  figures: string;
}

const KEY = ['player_id', 'year'] as const;

/** A row for each player and calendar year. */
export function byPlayerAndYear({ table, sources, figures }: PlayerYears): DerivedProjection {
  const keysOf = (rows: readonly Played[]) =>
    rows.map(({ player_id, played_on }) => ({ player_id, year: Number(played_on.slice(0, 4)) }));
  const everyKey = sources
    .map(
      ({ table: { name } }) =>
        `SELECT DISTINCT player_id, extract(year FROM played_on)::int AS year FROM ${name}`,
    )
    .join(' UNION ');
  const text = `
    SELECT wanted.player_id, wanted.year, figures.*
    FROM (SELECT player_id, year, make_date(year, 1, 1) AS first_day, make_date(year, 12, 31) AS last_day
          FROM unnest($1::uuid[], $2::int[]) keys (player_id, year)) wanted, LATERAL (${figures}) figures`;
  return {
    tables: [{ ...table, key: KEY }],
    keyColumns: KEY,
    keysAtATime: 500,
    sources: sources.map((source) => ({ ...source, keysOf })),
    allKeys: async (sql) => (await sql.query<Row>(everyKey)).rows,
    async rows(keys, { sql }) {
      const values = KEY.map((column) => keys.map((key) => key[column]));
      return [(await sql.query<Row>({ name: table.name, text, values })).rows];
    },
  };
}
