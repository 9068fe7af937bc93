import type { Queryable } from '@scorebook/database';
import type { YearlyTable } from '../projections/projection';
import { yearlyRows } from '../projections/statements';
import type { PlayerYear } from '../projections/table-changes';

/** Where a yearly table disagrees with the table that it sums up. */
export async function staleYears(sql: Queryable, source: string, yearly: YearlyTable): Promise<PlayerYear[]> {
  const played = `(SELECT DISTINCT player_id, extract(year FROM played_on)::int AS year FROM ${source}) played`;
  const { rows } = await sql.query<PlayerYear>(
    `WITH due AS (${yearlyRows(yearly, played)})
     SELECT DISTINCT player_id, year
     FROM ((TABLE due EXCEPT TABLE ${yearly.name}) UNION ALL (TABLE ${yearly.name} EXCEPT TABLE due)) differing`,
  );
  return rows;
}
