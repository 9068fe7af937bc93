import type { AwardView } from '@scorebook/contests';
import type { Queryable } from '@scorebook/database';
import type { BowlingFiguresView, NotQualifiedView, PeriodView, SnookerFiguresView } from './report.view';

// Every figure is defined by the SQL functions behind the reporting schema. Here they only get their names in JSON.

/** What a report covers. */
export interface Scope extends PeriodView {
  /** Only this player, by their current id. */
  playerId?: string;
  competitionId?: string;
  foldedGroup?: string;
  /** Only this sport has awards. */
  sport?: string | null;
  minGames?: number;
  minFrames?: number;
}

const ofFigures = ({ from, to, playerId, competitionId, foldedGroup }: Scope) => [
  from,
  to,
  playerId,
  competitionId,
  foldedGroup,
];

const ofAwards = ({ from, to, minGames, minFrames, competitionId, foldedGroup, sport }: Scope) => [
  ...[from, to, minGames, minFrames],
  ...[competitionId, foldedGroup, sport],
];

export async function bowlingFigures(sql: Queryable, scope: Scope): Promise<BowlingFiguresView[]> {
  const { rows } = await sql.query<BowlingFiguresView>(
    `SELECT player_id AS id, player AS name, games, total_pins AS "totalPins", average::float8,
            league_average AS "leagueAverage", high_game AS "highGame", low_game AS "lowGame", high_series AS "highSeries",
            wins, draws, strikes, strike_rate AS "strikeRate", spares, spare_rate AS "spareRate",
            two_hundreds AS "twoHundreds", perfect_games AS "perfectGames", improvement::float8
     FROM projection.bowling_report($1, $2, $3, $4, $5)`,
    ofFigures(scope),
  );
  return rows;
}

export async function snookerFigures(sql: Queryable, scope: Scope): Promise<SnookerFiguresView[]> {
  const { rows } = await sql.query<SnookerFiguresView>(
    `SELECT player_id AS id, player AS name, frames, wins, win_rate AS "winRate", matches, match_wins AS "matchWins",
            highest_break AS "highestBreak", fifties, centuries,
            (SELECT to_json(potted) FROM (SELECT red, yellow, green, brown, blue, pink, black) potted WHERE red IS NOT NULL) AS potted,
            fouls, doubles_frames AS "doublesFrames", doubles_wins AS "doublesWins", pot_success AS "potSuccess"
     FROM projection.snooker_report($1, $2, $3, $4, $5)`,
    ofFigures(scope),
  );
  return rows;
}

export async function awardWinners(sql: Queryable, scope: Scope): Promise<AwardView[]> {
  const { rows } = await sql.query<Omit<AwardView, 'month'> & { month: string | null }>({
    name: 'award_winners',
    text: `SELECT sport, award, title, figure, month, array_agg(player ORDER BY ordinality) AS winners,
            array_agg(player_id ORDER BY ordinality) AS "winnerIds", max(value)::float8 AS value
     FROM projection.award_winners($1, $2, $3, $4, $5, $6) WITH ORDINALITY WHERE sport = coalesce($7, sport)
     GROUP BY sport, award, title, figure, month ORDER BY min(ordinality)`,
    values: ofAwards(scope),
  });
  return rows.map(({ month, ...award }) => (month === null ? award : { ...award, month }));
}

export async function notQualified(sql: Queryable, scope: Scope): Promise<NotQualifiedView[]> {
  const { rows } = await sql.query<NotQualifiedView>({
    name: 'qualification',
    text: `SELECT sport, player_id AS "playerId", player AS name, played, needed
     FROM projection.qualification($1, $2, $3, $4, $5, $6) WHERE NOT qualified AND sport = coalesce($7, sport)`,
    values: ofAwards(scope),
  });
  return rows;
}
