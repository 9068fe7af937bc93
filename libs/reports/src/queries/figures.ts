import type { AwardView } from '@scorebook/contests';
import type { Queryable } from '@scorebook/database';
import type {
  AwardsView,
  BowlingFiguresView,
  NotQualifiedView,
  PeriodView,
  SnookerFiguresView,
} from './report.view';

// Every figure is defined by the functions in the reporting schema. Here they only get their names in JSON.

export async function bowlingFigures(sql: Queryable, source: string, values: unknown[]) {
  const { rows } = await sql.query<BowlingFiguresView>(
    `SELECT player_id AS id, player AS name, games, total_pins AS "totalPins", average::float8,
            league_average AS "leagueAverage", high_game AS "highGame", low_game AS "lowGame", high_series AS "highSeries",
            wins, draws, strikes, strike_rate AS "strikeRate", spares, spare_rate AS "spareRate"
     FROM ${source}`,
    values,
  );
  return rows;
}

export async function snookerFigures(sql: Queryable, source: string, values: unknown[]) {
  const { rows } = await sql.query<SnookerFiguresView>(
    `SELECT player_id AS id, player AS name, frames, wins, win_rate AS "winRate", matches, match_wins AS "matchWins",
            highest_break AS "highestBreak", fifties, centuries,
            (SELECT to_json(potted) FROM (SELECT red, yellow, green, brown, blue, pink, black) potted WHERE red IS NOT NULL) AS potted,
            fouls
     FROM ${source}`,
    values,
  );
  return rows;
}

export async function awardsOf(
  sql: Queryable,
  period: PeriodView,
  { minGames, minFrames }: { minGames?: number; minFrames?: number },
): Promise<AwardsView> {
  const values = [period.from, period.to, minGames, minFrames];
  const awards = await sql.query<AwardView>(
    `SELECT sport, award, array_agg(player ORDER BY ordinality) AS winners,
            array_agg(player_id ORDER BY ordinality) AS "winnerIds", max(value)::float8 AS value
     FROM reporting.awards($1, $2, $3, $4) WITH ORDINALITY GROUP BY sport, award ORDER BY min(ordinality)`,
    values,
  );
  const notQualified = await sql.query<NotQualifiedView>(
    `SELECT sport, player_id AS "playerId", player AS name, played, needed
     FROM reporting.qualification($1, $2, $3, $4) WHERE NOT qualified`,
    values,
  );
  return { from: period.from, to: period.to, awards: awards.rows, notQualified: notQualified.rows };
}
