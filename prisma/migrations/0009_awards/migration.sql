-- What there is to win

CREATE TABLE projection.club_awards (
  id         uuid PRIMARY KEY,
  position   bigint NOT NULL,
  award      text NOT NULL,
  title      text NOT NULL,
  sport      text NOT NULL,
  figure     text NOT NULL,
  group_name text,
  folded     text COLLATE "C",
  monthly    boolean NOT NULL,
  qualified  boolean NOT NULL
);

CREATE VIEW projection.awards AS
SELECT listed - 100 AS listed, award, title, sport, figure, NULL AS group_name, NULL COLLATE "C" AS folded,
       false AS monthly, qualified, true AS built_in
FROM (VALUES
  (1, 'highest-average', 'Highest average', 'bowling', 'average', true),
  (2, 'most-improved', 'Most improved', 'bowling', 'riseInAverage', true),
  (3, 'most-wins', 'Most wins', 'bowling', 'wins', false),
  (4, 'high-game', 'High game', 'bowling', 'highGame', false),
  (5, 'high-series', 'High series', 'bowling', 'highSeries', false),
  (6, 'most-strikes', 'Most strikes', 'bowling', 'strikes', false),
  (7, 'best-win-rate', 'Best win rate', 'snooker', 'winRate', true),
  (8, 'highest-break', 'Highest break', 'snooker', 'highestBreak', false),
  (9, 'most-frames-won', 'Most frames won', 'snooker', 'wins', false),
  (10, 'most-centuries', 'Most centuries', 'snooker', 'centuries', false),
  (11, 'most-pots', 'Most pots', 'snooker', 'pots', false)
) built_in (listed, award, title, sport, figure, qualified)
UNION ALL
SELECT position, award, title, sport, figure, group_name, folded, monthly, qualified, false FROM projection.club_awards;

-- What counts

CREATE VIEW projection.competition_play AS
SELECT competition_id, play_id FROM projection.fixture_players JOIN projection.fixture_scores USING (fixture_id)
WHERE status <> 'cancelled';

-- A row for each person in a finished frame or match. A match adds only what its frames do not have.
CREATE VIEW projection.snooker_play AS
SELECT player_id, match_id, played_on, doubles, 1 AS frames, won::int AS wins, 0 AS matches, 0 AS match_wins,
       highest_break, breaks, fouls, red, yellow, green, brown, blue, pink, black, potting_strokes, failed_pots, marked_strokes
FROM projection.snooker_sides WHERE status = 'finished'
UNION ALL
SELECT player_id, match_id, played_on, doubles, CASE detail WHEN 'count' THEN frames_won + frames_lost ELSE 0 END,
       CASE detail WHEN 'count' THEN frames_won ELSE 0 END, 1, won::int,
       CASE WHEN breaks <> '{}' THEN (SELECT max(points) FROM unnest(breaks) points) END, breaks,
       NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM projection.snooker_match_sides;

CREATE FUNCTION projection.members(folded_group text, from_date date, to_date date) RETURNS TABLE (player_id uuid)
LANGUAGE sql STABLE AS $$
  SELECT player_id FROM projection.current_groups g
  WHERE folded = folded_group AND daterange(g.from_date, g.to_date, '[]') && daterange(members.from_date, members.to_date, '[]')
$$;

-- The figures. Each function is inlined, so every use gets its own plan. `only_ids` are recorded ids; `monthly`
-- gives a row for each player and month. A quotient of two whole numbers is exact enough as a float to rank by:
-- equal fractions come out equal, and unequal ones do not.

DROP FUNCTION projection.bowling_figures, projection.snooker_figures;

CREATE FUNCTION projection.bowling_figures(from_date date, to_date date, only_ids uuid[], competition uuid, monthly boolean)
RETURNS TABLE (player_id uuid, month date, games int, total_pins int, average float8, league_average int,
               high_game int, low_game int, high_series int, wins int, draws int,
               strikes int, strike_rate float8, spares int, spare_rate float8,
               two_hundreds int, perfect_games int, improvement float8)
LANGUAGE sql STABLE AS $$
  SELECT current_id, month, count(*)::int, sum(score)::int, sum(score)::float8 / count(*), (sum(score) / count(*))::int,
         max(score), min(score), max(series), count(*) FILTER (WHERE won)::int, count(*) FILTER (WHERE drew)::int,
         sum(strikes)::int, sum(strikes)::float8 / nullif(sum(first_balls), 0),
         sum(spares)::int, sum(spares)::float8 / nullif(sum(second_balls), 0),
         count(*) FILTER (WHERE score >= 200)::int, count(*) FILTER (WHERE score = 300)::int,
         CASE WHEN count(*) >= 6 THEN (
           SELECT sum(scores[cardinality(scores) + 1 - nth] - scores[nth])::float8 / count(*)
           FROM (SELECT array_agg(score) AS scores OFFSET 0) bowled, generate_series(1, cardinality(scores) / 2) nth) END
  FROM (
    SELECT *, CASE WHEN lag(played_on, 2) OVER bowled = played_on THEN score + lag(score) OVER bowled + lag(score, 2) OVER bowled END AS series
    FROM (
      SELECT current_id, CASE WHEN monthly THEN date_trunc('month', played_on::timestamp)::date END AS month, c.*
      FROM projection.bowling_cards c JOIN projection.players ON id = c.player_id
      WHERE played_on BETWEEN from_date AND to_date AND (only_ids IS NULL OR c.player_id = ANY (only_ids))
        AND (competition IS NULL OR game_id IN (SELECT play_id FROM projection.competition_play WHERE competition_id = competition))
    ) cards
    WINDOW bowled AS (PARTITION BY current_id, month ORDER BY played_on, game_number, position)
  ) in_order
  GROUP BY current_id, month
$$;

CREATE FUNCTION projection.snooker_figures(from_date date, to_date date, only_ids uuid[], competition uuid, monthly boolean)
RETURNS TABLE (player_id uuid, month date, frames int, wins int, win_rate float8, matches int, match_wins int,
               highest_break int, fifties int, centuries int, fouls int,
               red int, yellow int, green int, brown int, blue int, pink int, black int,
               doubles_frames int, doubles_wins int, pot_success float8)
LANGUAGE sql STABLE AS $$
  SELECT current_id, CASE WHEN monthly THEN date_trunc('month', played_on::timestamp)::date END,
         sum(frames * singles)::int, sum(wins * singles)::int, sum(wins * singles)::float8 / nullif(sum(frames * singles), 0),
         sum(matches * singles)::int, sum(match_wins * singles)::int, max(highest_break),
         sum(CASE WHEN highest_break >= 50 THEN (SELECT count(*)::int FROM unnest(breaks) points WHERE points BETWEEN 50 AND 99) ELSE 0 END)::int,
         sum(CASE WHEN highest_break >= 100 THEN (SELECT count(*)::int FROM unnest(breaks) points WHERE points >= 100) ELSE 0 END)::int,
         sum(fouls)::int, sum(red)::int, sum(yellow)::int, sum(green)::int, sum(brown)::int, sum(blue)::int, sum(pink)::int, sum(black)::int,
         sum(frames * doubles::int)::int, sum(wins * doubles::int)::int,
         CASE WHEN sum(marked_strokes) > 0 THEN sum(potting_strokes)::float8 / nullif(sum(potting_strokes) + sum(failed_pots), 0) END
  FROM projection.snooker_play s JOIN projection.players ON id = s.player_id, LATERAL (SELECT (NOT doubles)::int AS singles) counted
  WHERE played_on BETWEEN from_date AND to_date AND (only_ids IS NULL OR s.player_id = ANY (only_ids))
    AND (competition IS NULL OR match_id IN (SELECT play_id FROM projection.competition_play WHERE competition_id = competition))
  GROUP BY 1, 2
$$;

-- The reports: the figures with names, rounded and in order.

CREATE FUNCTION projection.bowling_report(from_date date, to_date date, only_ids uuid[], competition uuid, folded_group text)
RETURNS TABLE (player_id uuid, player text, games int, total_pins int, average numeric, league_average int,
               high_game int, low_game int, high_series int, wins int, draws int,
               strikes int, strike_rate float8, spares int, spare_rate float8,
               two_hundreds int, perfect_games int, improvement numeric)
LANGUAGE sql STABLE AS $$
  SELECT player_id, name, games, total_pins, round(average::numeric, 2), league_average, high_game, low_game, high_series,
         wins, draws, strikes, strike_rate, spares, spare_rate, two_hundreds, perfect_games, round(improvement::numeric, 2)
  FROM projection.bowling_figures(from_date, to_date, only_ids, competition, false) f
  JOIN projection.current_players ON recorded_id = player_id
  WHERE folded_group IS NULL OR player_id IN (SELECT * FROM projection.members(folded_group, from_date, to_date))
  ORDER BY f.average DESC, sort_name
$$;

CREATE FUNCTION projection.snooker_report(from_date date, to_date date, only_ids uuid[], competition uuid, folded_group text)
RETURNS TABLE (player_id uuid, player text, frames int, wins int, win_rate float8, matches int, match_wins int,
               highest_break int, fifties int, centuries int, fouls int,
               red int, yellow int, green int, brown int, blue int, pink int, black int,
               doubles_frames int, doubles_wins int, pot_success float8)
LANGUAGE sql STABLE AS $$
  SELECT player_id, name, frames, wins, win_rate, matches, match_wins, highest_break, fifties, centuries, fouls,
         red, yellow, green, brown, blue, pink, black, doubles_frames, doubles_wins, pot_success
  FROM projection.snooker_figures(from_date, to_date, only_ids, competition, false)
  JOIN projection.current_players ON recorded_id = player_id
  WHERE folded_group IS NULL OR player_id IN (SELECT * FROM projection.members(folded_group, from_date, to_date))
  ORDER BY wins DESC, sort_name
$$;

CREATE FUNCTION projection.qualification(from_date date, to_date date, min_games int, min_frames int, competition uuid, folded_group text)
RETURNS TABLE (sport text, player_id uuid, player text, played int, needed int, qualified boolean)
LANGUAGE sql STABLE AS $$
  SELECT sport, player_id, name, played, needed, played >= needed
  FROM (
    SELECT *, projection.needed(max(played) OVER (PARTITION BY sport), minimum) AS needed
    FROM (
      SELECT 'bowling' AS sport, min_games AS minimum, current_id AS player_id, count(*)::int AS played
      FROM projection.bowling_cards c JOIN projection.players ON id = c.player_id
      WHERE played_on BETWEEN from_date AND to_date
        AND (competition IS NULL OR game_id IN (SELECT play_id FROM projection.competition_play WHERE competition_id = competition))
      GROUP BY current_id
      UNION ALL
      SELECT 'snooker', min_frames, player_id, frames FROM projection.snooker_figures(from_date, to_date, NULL, competition, false)
    ) players
    WHERE played > 0 AND (folded_group IS NULL OR player_id IN (SELECT * FROM projection.members(folded_group, from_date, to_date)))
  ) q JOIN projection.current_players ON recorded_id = player_id
  ORDER BY sport, sort_name
$$;

CREATE FUNCTION projection.award_winners(from_date date, to_date date, min_games int, min_frames int, competition uuid, folded_group text)
RETURNS TABLE (sport text, award text, player_id uuid, player text, value numeric, title text, month text, figure text)
LANGUAGE sql STABLE AS $$
  WITH awards AS MATERIALIZED (
    SELECT * FROM projection.awards
  ), year_before AS (
    SELECT current_id AS player_id, count(*) AS games, sum(score) AS total_pins,
           projection.needed(max(count(*)) OVER (), min_games) AS needed
    FROM projection.bowling_cards c JOIN projection.players ON id = c.player_id
    WHERE played_on BETWEEN (from_date - interval '1 year')::date AND (to_date - interval '1 year')::date AND competition IS NULL
      AND (folded_group IS NULL OR current_id IN (SELECT * FROM projection.members(folded_group, from_date, to_date)))
    GROUP BY current_id
  ), players AS MATERIALIZED (
    -- Each player's figures for the period, and for each month if an award goes by the month.
    SELECT * FROM (
      SELECT 'bowling' AS sport, b.player_id, month, b.games AS played, min_games AS minimum, jsonb_build_object(
        'games', b.games, 'totalPins', b.total_pins, 'average', average, 'leagueAverage', league_average,
        'highGame', high_game, 'lowGame', low_game, 'highSeries', high_series, 'wins', wins, 'draws', draws,
        'strikes', strikes, 'strikeRate', strike_rate, 'spares', spares, 'spareRate', spare_rate,
        'twoHundreds', two_hundreds, 'perfectGames', perfect_games, 'improvement', improvement,
        'riseInAverage', (b.total_pins * y.games - y.total_pins * b.games)::float8 / (b.games * y.games)) AS figures
      FROM (SELECT * FROM projection.bowling_figures(from_date, to_date, NULL, competition, false)
            UNION ALL
            SELECT * FROM projection.bowling_figures(from_date, to_date, NULL, competition, true)
            WHERE EXISTS (SELECT FROM awards WHERE monthly AND sport = 'bowling')) b
      LEFT JOIN year_before y ON y.player_id = b.player_id AND y.games >= y.needed
      UNION ALL
      SELECT 'snooker', player_id, month, frames, min_frames, jsonb_build_object(
        'frames', frames, 'wins', wins, 'winRate', win_rate, 'matches', matches, 'matchWins', match_wins,
        'highestBreak', highest_break, 'fifties', fifties, 'centuries', centuries, 'fouls', fouls,
        'doublesFrames', doubles_frames, 'doublesWins', doubles_wins, 'potSuccess', pot_success,
        'pots', red + yellow + green + brown + blue + pink + black)
      FROM (SELECT * FROM projection.snooker_figures(from_date, to_date, NULL, competition, false)
            UNION ALL
            SELECT * FROM projection.snooker_figures(from_date, to_date, NULL, competition, true)
            WHERE EXISTS (SELECT FROM awards WHERE monthly AND sport = 'snooker')) s
    ) everyone
    WHERE folded_group IS NULL OR player_id IN (SELECT * FROM projection.members(folded_group, from_date, to_date))
  ), entries AS (
    -- A player is in the running with everyone, and in each of their groups.
    SELECT *, '' AS folded FROM players
    UNION ALL
    SELECT p.*, folded FROM players p JOIN projection.current_groups g USING (player_id)
    WHERE daterange(g.from_date, g.to_date, '[]') && daterange(greatest(award_winners.from_date, month),
      least(award_winners.to_date, (month + interval '1 month')::date - 1), '[]')
  ), fields AS (
    -- Those who contend with each other, and what it takes to qualify among them. A minimum is for the whole period.
    SELECT sport, folded, month, array_agg(ROW (player_id, played, figures)) AS players,
           projection.needed(max(played), CASE WHEN month IS NULL THEN max(minimum) END) AS needed
    FROM entries GROUP BY sport, folded, month
  )
  SELECT a.sport, award, p.id, p.name,
         CASE WHEN figure IN ('average', 'improvement', 'riseInAverage') THEN round(claim::float8::numeric, 2) ELSE claim END,
         title, to_char(month, 'YYYY-MM'), figure
  FROM awards a JOIN fields f ON (f.sport, f.folded, f.month IS NOT NULL) = (a.sport, coalesce(a.folded, ''), monthly),
  LATERAL (
    SELECT player_id, (figures ->> figure)::numeric AS claim FROM unnest(players) contender (player_id uuid, played int, figures jsonb)
    WHERE figures -> figure > '0' AND (played >= needed OR NOT qualified)
    ORDER BY figures -> figure DESC FETCH FIRST ROW WITH TIES
  ) winner JOIN projection.current_players p ON p.recorded_id = winner.player_id
  ORDER BY listed, month, sort_name
$$;

-- The public functions. Three gain columns, which takes dropping them; a club's own view of one keeps what it had.
DO $$
DECLARE old record;
BEGIN
  SET LOCAL check_function_bodies = off;
  FOR old IN
    SELECT proname AS name, pg_get_function_arguments(oid) AS arguments, pg_get_function_result(oid) AS result,
           array_to_string(proargnames[:pronargs], ', ') AS given, array_to_string(proargnames[pronargs + 1:], ', ') AS columns
    FROM pg_proc WHERE pronamespace = 'reporting'::regnamespace AND proname IN ('bowling_report', 'snooker_report', 'awards')
  LOOP
    BEGIN
      EXECUTE format('DROP FUNCTION reporting.%I', old.name);
    EXCEPTION WHEN dependent_objects_still_exist THEN
      EXECUTE format('ALTER FUNCTION reporting.%I RENAME TO %I', old.name, old.name || '_1');
      EXECUTE format('CREATE OR REPLACE FUNCTION reporting.%I(%s) RETURNS %s LANGUAGE sql STABLE AS %L', old.name || '_1',
        old.arguments, old.result, format('SELECT %s FROM reporting.%I(%s)', old.columns, old.name, old.given));
    END;
  END LOOP;
END $$;

CREATE FUNCTION reporting.bowling_report(from_date date, to_date date)
RETURNS TABLE (player_id uuid, player text, games int, total_pins int, average numeric, league_average int,
               high_game int, low_game int, high_series int, wins int, draws int,
               strikes int, strike_rate float8, spares int, spare_rate float8,
               two_hundreds int, perfect_games int, improvement numeric)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT * FROM projection.bowling_report(from_date, to_date, NULL, NULL, NULL)
$$;
COMMENT ON FUNCTION reporting.bowling_report IS 'Each bowler''s figures from finished games between two days, both included; best average first.';

CREATE FUNCTION reporting.snooker_report(from_date date, to_date date)
RETURNS TABLE (player_id uuid, player text, frames int, wins int, win_rate float8, matches int, match_wins int,
               highest_break int, fifties int, centuries int, fouls int,
               red int, yellow int, green int, brown int, blue int, pink int, black int,
               doubles_frames int, doubles_wins int, pot_success float8)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT * FROM projection.snooker_report(from_date, to_date, NULL, NULL, NULL)
$$;
COMMENT ON FUNCTION reporting.snooker_report IS 'Each player''s figures from finished frames between two days, both included; most frames won first.';

CREATE OR REPLACE FUNCTION reporting.qualification(from_date date, to_date date, min_games int DEFAULT NULL, min_frames int DEFAULT NULL)
RETURNS TABLE (sport text, player_id uuid, player text, played int, needed int, qualified boolean)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT * FROM projection.qualification(from_date, to_date, min_games, min_frames, NULL, NULL)
$$;

CREATE FUNCTION reporting.awards(from_date date, to_date date, min_games int DEFAULT NULL, min_frames int DEFAULT NULL)
RETURNS TABLE (sport text, award text, player_id uuid, player text, value numeric, title text, month text)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off SET extra_float_digits = 1 AS $$
  SELECT sport, award, player_id, player, value, title, month
  FROM projection.award_winners(from_date, to_date, min_games, min_frames, NULL, NULL)
$$;
COMMENT ON FUNCTION reporting.awards IS 'A row for each winner of each award between two days, both included. Ties share an award; one that nobody earned is left out.';
