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
SELECT player_id, frame_id, match_id, played_on, position, doubles, 1 AS frames, won::int AS wins, 0 AS matches, 0 AS match_wins,
       highest_break, breaks, fouls, red, yellow, green, brown, blue, pink, black, potting_strokes, failed_pots, marked_strokes
FROM projection.snooker_sides WHERE status = 'finished'
UNION ALL
SELECT player_id, NULL, match_id, played_on, position, doubles, CASE detail WHEN 'count' THEN frames_won + frames_lost ELSE 0 END,
       CASE detail WHEN 'count' THEN frames_won ELSE 0 END, 1, won::int,
       CASE WHEN breaks <> '{}' THEN (SELECT max(points) FROM unnest(breaks) points) END, breaks,
       NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM projection.snooker_match_sides;

CREATE FUNCTION projection.members(folded_group text, from_date date, to_date date) RETURNS TABLE (player_id uuid)
LANGUAGE sql STABLE AS $$
  SELECT player_id FROM projection.current_groups g
  WHERE folded = folded_group AND daterange(g.from_date, g.to_date, '[]') && daterange(members.from_date, members.to_date, '[]')
$$;

-- Each player's totals for each month, under their current id. Reports add these up, and so read few rows.

CREATE TABLE projection.bowling_months (
  player_id     uuid NOT NULL,
  month         date NOT NULL,
  games         integer NOT NULL,
  total_pins    integer NOT NULL,
  high_game     integer NOT NULL,
  low_game      integer NOT NULL,
  high_series   integer,
  wins          integer NOT NULL,
  draws         integer NOT NULL,
  strikes       integer NOT NULL,
  first_balls   integer NOT NULL,
  spares        integer NOT NULL,
  second_balls  integer NOT NULL,
  two_hundreds  integer NOT NULL,
  perfect_games integer NOT NULL,
  scores        text NOT NULL,
  PRIMARY KEY (player_id, month)
);
CREATE INDEX ON projection.bowling_months (month);

CREATE TABLE projection.snooker_months (
  player_id       uuid NOT NULL,
  month           date NOT NULL,
  frames          integer NOT NULL,
  wins            integer NOT NULL,
  matches         integer NOT NULL,
  match_wins      integer NOT NULL,
  highest_break   integer,
  fifties         integer NOT NULL,
  centuries       integer NOT NULL,
  fouls           integer,
  red             integer,
  yellow          integer,
  green           integer,
  brown           integer,
  blue            integer,
  pink            integer,
  black           integer,
  doubles_frames  integer NOT NULL,
  doubles_wins    integer NOT NULL,
  potting_strokes integer,
  failed_pots     integer,
  marked_strokes  integer,
  PRIMARY KEY (player_id, month)
);
CREATE INDEX ON projection.snooker_months (month);

CREATE FUNCTION projection.month_of(day date) RETURNS date LANGUAGE sql IMMUTABLE
RETURN date_trunc('month', day::timestamp)::date;

-- Each id that a player was recorded with, and the days of a month that lie in a period.
CREATE FUNCTION projection.days_of(player uuid, first_day date, from_date date, to_date date)
RETURNS TABLE (id uuid, first date, last date) LANGUAGE sql STABLE AS $$
  SELECT id, greatest(first_day, from_date), least((first_day + interval '1 month')::date - 1, to_date)
  FROM projection.players WHERE current_id = player
$$;

-- A player's month, counted from the play itself: all of it, or what lies in a period or a competition. Comparing
-- pairs leaves the planner only the index of player and day, even when it plans on empty tables.

CREATE FUNCTION projection.bowling_month(player uuid, first_day date, from_date date, to_date date, competition uuid)
RETURNS SETOF projection.bowling_months LANGUAGE sql STABLE AS $$
  SELECT player, first_day, count(*)::int, sum(score)::int, max(score), min(score), max(series),
         count(*) FILTER (WHERE won)::int, count(*) FILTER (WHERE drew)::int,
         sum(strikes)::int, sum(first_balls)::int, sum(spares)::int, sum(second_balls)::int,
         count(*) FILTER (WHERE score >= 200)::int, count(*) FILTER (WHERE score = 300)::int, string_agg(score::text, ',')
  FROM (
    SELECT c.*, CASE WHEN lag(played_on, 2) OVER bowled = played_on THEN score + lag(score) OVER bowled + lag(score, 2) OVER bowled END AS series
    FROM projection.days_of(player, first_day, from_date, to_date) d, LATERAL (
      SELECT * FROM projection.bowling_cards WHERE (player_id, played_on) BETWEEN (d.id, d.first) AND (d.id, d.last)
        AND player_id = d.id OFFSET 0) c
    WHERE (competition IS NULL OR game_id IN (SELECT play_id FROM projection.competition_play WHERE competition_id = competition))
    WINDOW bowled AS (ORDER BY played_on, game_number, position)
  ) in_order
  HAVING count(*) > 0
$$;

CREATE FUNCTION projection.snooker_month(player uuid, first_day date, from_date date, to_date date, competition uuid)
RETURNS SETOF projection.snooker_months LANGUAGE sql STABLE AS $$
  SELECT player, first_day, sum(frames * singles)::int, sum(wins * singles)::int,
         sum(matches * singles)::int, sum(match_wins * singles)::int, max(highest_break),
         sum(CASE WHEN highest_break >= 50 THEN (SELECT count(*)::int FROM unnest(breaks) points WHERE points BETWEEN 50 AND 99) ELSE 0 END)::int,
         sum(CASE WHEN highest_break >= 100 THEN (SELECT count(*)::int FROM unnest(breaks) points WHERE points >= 100) ELSE 0 END)::int,
         sum(fouls)::int, sum(red)::int, sum(yellow)::int, sum(green)::int, sum(brown)::int, sum(blue)::int, sum(pink)::int, sum(black)::int,
         sum(frames * doubles::int)::int, sum(wins * doubles::int)::int,
         sum(potting_strokes)::int, sum(failed_pots)::int, sum(marked_strokes)::int
  FROM projection.days_of(player, first_day, from_date, to_date) d, LATERAL (
    SELECT *, (NOT doubles)::int AS singles FROM projection.snooker_play
    WHERE (player_id, played_on) BETWEEN (d.id, d.first) AND (d.id, d.last) AND player_id = d.id OFFSET 0) s
  WHERE (competition IS NULL OR match_id IN (SELECT play_id FROM projection.competition_play WHERE competition_id = competition))
  HAVING count(*) > 0
$$;

-- The months of a period: those that count whole are read, and the others counted.

CREATE FUNCTION projection.bowling_months_in(from_date date, to_date date, competition uuid)
RETURNS SETOF projection.bowling_months LANGUAGE sql STABLE AS $$
  SELECT * FROM projection.bowling_months
  WHERE competition IS NULL AND month >= from_date AND month < projection.month_of(to_date + 1)
  UNION ALL
  SELECT counted.* FROM projection.bowling_months m,
    projection.bowling_month(m.player_id, m.month, from_date, to_date, competition) counted
  WHERE m.month BETWEEN projection.month_of(from_date) AND to_date
    AND NOT (competition IS NULL AND m.month >= from_date AND m.month < projection.month_of(to_date + 1))
$$;

CREATE FUNCTION projection.snooker_months_in(from_date date, to_date date, competition uuid)
RETURNS SETOF projection.snooker_months LANGUAGE sql STABLE AS $$
  SELECT * FROM projection.snooker_months
  WHERE competition IS NULL AND month >= from_date AND month < projection.month_of(to_date + 1)
  UNION ALL
  SELECT counted.* FROM projection.snooker_months m,
    projection.snooker_month(m.player_id, m.month, from_date, to_date, competition) counted
  WHERE m.month BETWEEN projection.month_of(from_date) AND to_date
    AND NOT (competition IS NULL AND m.month >= from_date AND m.month < projection.month_of(to_date + 1))
$$;

CREATE OR REPLACE VIEW reporting.bowling_yearly_averages AS
SELECT p.id AS player_id, p.name AS player, extract(year FROM month)::int AS year, sum(games)::int AS games,
       sum(total_pins)::int AS total_pins, round(sum(total_pins)::numeric / sum(games), 2) AS average,
       sum(wins)::int AS wins, sum(draws)::int AS draws, max(high_game) AS high_game
FROM projection.bowling_months JOIN projection.current_players p ON p.recorded_id = player_id
GROUP BY 1, 2, 3;

CREATE OR REPLACE VIEW reporting.snooker_highest_breaks AS
SELECT p.id AS player_id, p.name AS player, year, highest_break,
       (SELECT frame_id FROM projection.snooker_play s
        WHERE s.player_id = ANY (ARRAY (SELECT id FROM projection.players WHERE current_id = p.id))
          AND played_on BETWEEN make_date(year, 1, 1) AND make_date(year, 12, 31) AND s.highest_break = y.highest_break
        ORDER BY played_on, position LIMIT 1) AS frame_id
FROM (SELECT player_id, extract(year FROM month)::int AS year, max(highest_break) AS highest_break
      FROM projection.snooker_months WHERE highest_break > 0 GROUP BY 1, 2) y
JOIN projection.current_players p ON p.recorded_id = y.player_id;

DROP TABLE projection.bowling_years, projection.snooker_years;

-- The figures. Each function is inlined, so every use gets its own plan, and pays only for the columns that it reads.
-- `monthly` gives a row for each player and month. A quotient of two whole numbers is exact enough as a float to rank
-- by: equal fractions come out equal, and unequal ones do not.

DROP FUNCTION projection.bowling_figures, projection.snooker_figures;

-- The later half's average less the earlier half's, from six games on. Of an odd number, the middle one is in neither.
CREATE FUNCTION projection.improvement(games int, scores text) RETURNS float8 LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
  score int[] := string_to_array(scores, ',');
  gain int := 0;
BEGIN
  FOR nth IN 1 .. games / 2 LOOP gain := gain + score[games + 1 - nth] - score[nth]; END LOOP;
  RETURN CASE WHEN games >= 6 THEN gain::float8 / (games / 2) END;
END $$;

CREATE FUNCTION projection.bowling_figures(from_date date, to_date date, competition uuid, monthly boolean)
RETURNS TABLE (player_id uuid, month date, games int, total_pins int, average float8, league_average int,
               high_game int, low_game int, high_series int, wins int, draws int,
               strikes int, strike_rate float8, spares int, spare_rate float8,
               two_hundreds int, perfect_games int, scores text)
LANGUAGE sql STABLE AS $$
  SELECT player_id, month, games, total_pins, total_pins::float8 / games, total_pins / games, high_game, low_game, high_series,
         wins, draws, strikes, strikes::float8 / nullif(first_balls, 0), spares, spares::float8 / nullif(second_balls, 0),
         two_hundreds, perfect_games, scores
  FROM (
    SELECT * FROM projection.bowling_months_in(from_date, to_date, competition) WHERE monthly
    UNION ALL
    SELECT player_id, NULL, sum(games)::int, sum(total_pins)::int, max(high_game), min(low_game), max(high_series),
           sum(wins)::int, sum(draws)::int, sum(strikes)::int, sum(first_balls)::int, sum(spares)::int, sum(second_balls)::int,
           sum(two_hundreds)::int, sum(perfect_games)::int, string_agg(scores, ',' ORDER BY month)
    FROM projection.bowling_months_in(from_date, to_date, competition) WHERE NOT monthly GROUP BY player_id
  ) totals
$$;

CREATE FUNCTION projection.snooker_figures(from_date date, to_date date, competition uuid, monthly boolean)
RETURNS TABLE (player_id uuid, month date, frames int, wins int, win_rate float8, matches int, match_wins int,
               highest_break int, fifties int, centuries int, fouls int,
               red int, yellow int, green int, brown int, blue int, pink int, black int,
               doubles_frames int, doubles_wins int, pot_success float8)
LANGUAGE sql STABLE AS $$
  SELECT player_id, month, frames, wins, wins::float8 / nullif(frames, 0), matches, match_wins, highest_break, fifties, centuries,
         fouls, red, yellow, green, brown, blue, pink, black, doubles_frames, doubles_wins,
         CASE WHEN marked_strokes > 0 THEN potting_strokes::float8 / nullif(potting_strokes + failed_pots, 0) END
  FROM (
    SELECT * FROM projection.snooker_months_in(from_date, to_date, competition) WHERE monthly
    UNION ALL
    SELECT player_id, NULL, sum(frames)::int, sum(wins)::int, sum(matches)::int, sum(match_wins)::int, max(highest_break),
           sum(fifties)::int, sum(centuries)::int, sum(fouls)::int,
           sum(red)::int, sum(yellow)::int, sum(green)::int, sum(brown)::int, sum(blue)::int, sum(pink)::int, sum(black)::int,
           sum(doubles_frames)::int, sum(doubles_wins)::int, sum(potting_strokes)::int, sum(failed_pots)::int, sum(marked_strokes)::int
    FROM projection.snooker_months_in(from_date, to_date, competition) WHERE NOT monthly GROUP BY player_id
  ) totals
$$;

-- The reports: the figures with names, rounded and in order.

CREATE FUNCTION projection.bowling_report(from_date date, to_date date, only_player uuid, competition uuid, folded_group text)
RETURNS TABLE (player_id uuid, player text, games int, total_pins int, average numeric, league_average int,
               high_game int, low_game int, high_series int, wins int, draws int,
               strikes int, strike_rate float8, spares int, spare_rate float8,
               two_hundreds int, perfect_games int, improvement numeric)
LANGUAGE sql STABLE AS $$
  SELECT player_id, name, games, total_pins, round(average::numeric, 2), league_average, high_game, low_game, high_series,
         wins, draws, strikes, strike_rate, spares, spare_rate, two_hundreds, perfect_games,
         round(projection.improvement(games, scores)::numeric, 2)
  FROM projection.bowling_figures(from_date, to_date, competition, false) f
  JOIN projection.current_players ON recorded_id = player_id
  WHERE (only_player IS NULL OR player_id = only_player)
    AND (folded_group IS NULL OR player_id IN (SELECT * FROM projection.members(folded_group, from_date, to_date)))
  ORDER BY f.average DESC, sort_name
$$;

CREATE FUNCTION projection.snooker_report(from_date date, to_date date, only_player uuid, competition uuid, folded_group text)
RETURNS TABLE (player_id uuid, player text, frames int, wins int, win_rate float8, matches int, match_wins int,
               highest_break int, fifties int, centuries int, fouls int,
               red int, yellow int, green int, brown int, blue int, pink int, black int,
               doubles_frames int, doubles_wins int, pot_success float8)
LANGUAGE sql STABLE AS $$
  SELECT player_id, name, frames, wins, win_rate, matches, match_wins, highest_break, fifties, centuries, fouls,
         red, yellow, green, brown, blue, pink, black, doubles_frames, doubles_wins, pot_success
  FROM projection.snooker_figures(from_date, to_date, competition, false)
  JOIN projection.current_players ON recorded_id = player_id
  WHERE (only_player IS NULL OR player_id = only_player)
    AND (folded_group IS NULL OR player_id IN (SELECT * FROM projection.members(folded_group, from_date, to_date)))
  ORDER BY wins DESC, sort_name
$$;

CREATE FUNCTION projection.qualification(from_date date, to_date date, min_games int, min_frames int, competition uuid, folded_group text)
RETURNS TABLE (sport text, player_id uuid, player text, played int, needed int, qualified boolean)
LANGUAGE sql STABLE AS $$
  SELECT sport, player_id, name, played, needed, played >= needed
  FROM (
    SELECT *, projection.needed(max(played) OVER (PARTITION BY sport), minimum) AS needed
    FROM (
      SELECT 'bowling' AS sport, min_games AS minimum, player_id, games AS played
      FROM projection.bowling_figures(from_date, to_date, competition, false)
      UNION ALL
      SELECT 'snooker', min_frames, player_id, frames FROM projection.snooker_figures(from_date, to_date, competition, false)
    ) players
    WHERE played > 0 AND (folded_group IS NULL OR player_id IN (SELECT * FROM projection.members(folded_group, from_date, to_date)))
  ) q JOIN projection.current_players ON recorded_id = player_id
  ORDER BY sport, sort_name
$$;

CREATE FUNCTION projection.award_winners(from_date date, to_date date, min_games int, min_frames int, competition uuid, folded_group text)
RETURNS TABLE (sport text, award text, player_id uuid, player text, value numeric, title text, month text, figure text)
LANGUAGE sql STABLE AS $$
  WITH awards AS MATERIALIZED (
    -- `slot` is where its figure stands in a player's list below.
    SELECT *, array_position(CASE sport
      WHEN 'bowling' THEN '{games, totalPins, average, leagueAverage, highGame, lowGame, highSeries, wins, draws, strikes,
                            strikeRate, spares, spareRate, twoHundreds, perfectGames, improvement, riseInAverage}'
      ELSE '{frames, wins, winRate, matches, matchWins, highestBreak, fifties, centuries, fouls,
             doublesFrames, doublesWins, potSuccess, pots}'::text[] END, figure) AS slot
    FROM projection.awards
  ), year_before AS MATERIALIZED (
    SELECT player_id, games, total_pins, projection.needed(max(games) OVER (), min_games) AS needed
    FROM projection.bowling_figures((from_date - interval '1 year')::date, (to_date - interval '1 year')::date, NULL, false)
    WHERE competition IS NULL
      AND (folded_group IS NULL OR player_id IN (SELECT * FROM projection.members(folded_group, from_date, to_date)))
  ), players AS MATERIALIZED (
    -- Each player's figures for the period, and for each month if an award goes by the month.
    SELECT * FROM (
      SELECT 'bowling' AS sport, b.player_id, month, b.games AS played, min_games AS minimum, ARRAY[
        b.games, b.total_pins, average, league_average, high_game, low_game, high_series, wins, draws, strikes,
        strike_rate, spares, spare_rate, two_hundreds, perfect_games,
        CASE WHEN (month IS NOT NULL) IN (SELECT monthly FROM awards WHERE figure = 'improvement')
          THEN projection.improvement(b.games, scores) END,
        (b.total_pins::bigint * y.games - y.total_pins::bigint * b.games)::float8 / (b.games::bigint * y.games)] AS figures
      FROM (SELECT * FROM projection.bowling_figures(from_date, to_date, competition, false)
            UNION ALL
            SELECT * FROM projection.bowling_figures(from_date, to_date, competition, true)
            WHERE EXISTS (SELECT FROM awards WHERE monthly AND sport = 'bowling')) b
      LEFT JOIN year_before y ON y.player_id = b.player_id AND y.games >= y.needed
      UNION ALL
      SELECT 'snooker', player_id, month, frames, min_frames, ARRAY[
        frames, wins, win_rate, matches, match_wins, highest_break, fifties, centuries, fouls,
        doubles_frames, doubles_wins, pot_success, red + yellow + green + brown + blue + pink + black]
      FROM (SELECT * FROM projection.snooker_figures(from_date, to_date, competition, false)
            UNION ALL
            SELECT * FROM projection.snooker_figures(from_date, to_date, competition, true)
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
  ), winners AS (
    -- Gathered by player, so that each name is looked up once.
    SELECT player_id, array_agg(ROW (listed, a.sport, award, title, figure, month, claim)) AS wins
    FROM awards a JOIN fields f ON (f.sport, f.folded, f.month IS NOT NULL) = (a.sport, coalesce(a.folded, ''), monthly),
    LATERAL (
      SELECT player_id, figures[slot] AS claim FROM unnest(players) contender (player_id uuid, played int, figures float8[])
      WHERE figures[slot] > 0 AND (played >= needed OR NOT qualified)
      ORDER BY claim DESC FETCH FIRST ROW WITH TIES
    ) winner GROUP BY player_id
  )
  SELECT sport, award, p.id, p.name,
         CASE WHEN figure IN ('average', 'improvement', 'riseInAverage') THEN round(claim::numeric, 2) ELSE claim::text::numeric END,
         title, to_char(month, 'YYYY-MM'), figure
  FROM winners, LATERAL (SELECT * FROM projection.current_players WHERE recorded_id = winners.player_id LIMIT 1) p,
       unnest(wins) win (listed bigint, sport text, award text, title text, figure text, month date, claim float8)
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
