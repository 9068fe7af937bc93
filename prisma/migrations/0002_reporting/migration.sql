CREATE SCHEMA reporting;
COMMENT ON SCHEMA reporting IS 'Scores and reports under current names. Void play is in none of it. New columns may be added at the end.';

CREATE VIEW reporting.snooker_scores AS
SELECT p.id AS player_id, p.name AS player, frame_id, match_id, played_on, status, score, highest_break, won
FROM projection.snooker_sides s JOIN projection.current_players p ON p.recorded_id = s.player_id;
COMMENT ON VIEW reporting.snooker_scores IS 'A row for each player in a frame, live ones too.';

CREATE VIEW reporting.snooker_breaks AS
SELECT p.id AS player_id, p.name AS player, frame_id, played_on, status, points
FROM projection.snooker_sides s JOIN projection.current_players p ON p.recorded_id = s.player_id, unnest(breaks) points;
COMMENT ON VIEW reporting.snooker_breaks IS 'A row for each break. Of a written result, only the breaks that were written down.';

CREATE VIEW reporting.snooker_pot_counts AS
SELECT p.id AS player_id, p.name AS player, frame_id, played_on, status, colour, pots
FROM projection.snooker_sides s JOIN projection.current_players p ON p.recorded_id = s.player_id,
LATERAL (VALUES ('red', red), ('yellow', yellow), ('green', green), ('brown', brown), ('blue', blue), ('pink', pink), ('black', black))
  potted (colour, pots)
WHERE pots > 0;
COMMENT ON VIEW reporting.snooker_pot_counts IS 'A row for each colour that a player has potted in a frame.';

CREATE VIEW reporting.snooker_highest_breaks AS
SELECT DISTINCT ON (p.id, year) p.id AS player_id, p.name AS player, year, highest_break, frame_id
FROM projection.snooker_years y JOIN projection.current_players p ON p.recorded_id = y.player_id
ORDER BY p.id, year, highest_break DESC, played_on, position;
COMMENT ON VIEW reporting.snooker_highest_breaks IS 'A row for each player and year with a break in a finished frame.';

CREATE VIEW reporting.bowling_results AS
SELECT p.id AS player_id, p.name AS player, game_id, played_on, game_number, score, place AS position
FROM projection.bowling_cards c JOIN projection.current_players p ON p.recorded_id = c.player_id;
COMMENT ON VIEW reporting.bowling_results IS 'A row for each player in a finished game.';

CREATE VIEW reporting.bowling_yearly_averages AS
SELECT p.id AS player_id, p.name AS player, year, sum(games)::int AS games, sum(total_pins)::int AS total_pins,
       round(sum(total_pins)::numeric / sum(games), 2) AS average,
       sum(wins)::int AS wins, sum(draws)::int AS draws, max(high_game) AS high_game
FROM projection.bowling_years y JOIN projection.current_players p ON p.recorded_id = y.player_id
GROUP BY p.id, p.name, year;
COMMENT ON VIEW reporting.bowling_yearly_averages IS 'A row for each player and year with a finished game.';

-- A column means the same in every view, unless its comment names one.
DO $$
DECLARE each record;
BEGIN
  FOR each IN
    SELECT table_name, column_name, meaning
    FROM information_schema.columns JOIN (VALUES
      ('%', 'player_id', 'The player''s id; after a merge, the survivor''s.'),
      ('%', 'player', 'The player''s current name.'),
      ('%', 'played_on', 'The day played.'),
      ('%', 'year', 'The calendar year played.'),
      ('%', 'status', 'The frame''s status: in-progress or finished.'),
      ('%', 'match_id', 'The frame''s match; null for a frame on its own.'),
      ('%', 'won', 'Whether the player won the frame; null while it is in progress.'),
      ('%', 'points', 'The size of the break.'),
      ('%', 'colour', 'red, yellow, green, brown, blue, pink or black.'),
      ('%', 'pots', 'How many the player potted fairly.'),
      ('%', 'game_id', 'The game.'),
      ('%', 'game_number', 'The game''s number that day; null if it has none.'),
      ('%', 'position', 'The finishing position. Equal scores share one: 1, 1, 3.'),
      ('%', 'games', 'Finished games.'),
      ('%', 'total_pins', 'The sum of their scores.'),
      ('%', 'average', 'Pins divided by games, rounded half up to two places.'),
      ('%', 'wins', 'Games finished first alone, against someone.'),
      ('%', 'draws', 'Games in which first place was shared.'),
      ('%', 'high_game', 'The best score.'),
      ('bowling_results', 'score', 'The final score, scratch.'),
      ('snooker_scores', 'score', 'The score, with any handicap.'),
      ('snooker_scores', 'highest_break', 'The highest break in the frame; null if a written result gave none.'),
      ('snooker_scores', 'frame_id', 'The frame.'),
      ('snooker_breaks', 'frame_id', 'The frame.'),
      ('snooker_pot_counts', 'frame_id', 'The frame.'),
      ('snooker_highest_breaks', 'highest_break', 'The highest break of the year.'),
      ('snooker_highest_breaks', 'frame_id', 'The frame in which it was first made.')
    ) meanings (views, name, meaning) ON table_name LIKE views AND column_name = name
    WHERE table_schema = 'reporting'
  LOOP
    EXECUTE format('COMMENT ON COLUMN reporting.%I.%I IS %L', each.table_name, each.column_name, each.meaning);
  END LOOP;
END $$;

-- The figures for everyone, or for some recorded ids. These two are inlined, so either use gets its own plan.
CREATE FUNCTION projection.bowling_figures(from_date date, to_date date, only_ids uuid[])
RETURNS TABLE (player_id uuid, player text, games int, total_pins int, average numeric, league_average int,
               high_game int, low_game int, high_series int, wins int, draws int,
               strikes int, strike_rate float8, spares int, spare_rate float8)
LANGUAGE sql STABLE AS $$
  SELECT f.id, p.name, games, pins, round(pins::numeric / games, 2), pins / games, high, low, series, wins, draws,
         strikes, strikes::float8 / nullif(first_balls, 0), spares, spares::float8 / nullif(second_balls, 0)
  FROM (
    SELECT current_id AS id, count(*)::int AS games, sum(score)::int AS pins, max(score) AS high, min(score) AS low,
           max(series) AS series, count(*) FILTER (WHERE won)::int AS wins, count(*) FILTER (WHERE drew)::int AS draws,
           sum(strikes)::int AS strikes, sum(first_balls) AS first_balls,
           sum(spares)::int AS spares, sum(second_balls) AS second_balls
    FROM (
      SELECT current_id, c.*, score + lag(score) OVER day + lag(score, 2) OVER day AS series
      FROM projection.bowling_cards c JOIN projection.players ON id = c.player_id
      WHERE played_on BETWEEN from_date AND to_date AND (only_ids IS NULL OR c.player_id = ANY (only_ids))
      WINDOW day AS (PARTITION BY current_id, played_on ORDER BY game_number, position)
    ) cards GROUP BY current_id
  ) f JOIN projection.current_players p ON p.recorded_id = f.id
  ORDER BY pins::numeric(60, 30) / games DESC, sort_name
$$;

CREATE FUNCTION projection.snooker_figures(from_date date, to_date date, only_ids uuid[])
RETURNS TABLE (player_id uuid, player text, frames int, wins int, win_rate float8, matches int, match_wins int,
               highest_break int, fifties int, centuries int, fouls int,
               red int, yellow int, green int, brown int, blue int, pink int, black int)
LANGUAGE sql STABLE AS $$
  SELECT f.id, p.name, frames, wins, wins::float8 / frames, coalesce(matches, 0), coalesce(match_wins, 0),
         highest_break, fifties, centuries, fouls, red, yellow, green, brown, blue, pink, black
  FROM (
    SELECT current_id AS id, count(*)::int AS frames, count(*) FILTER (WHERE won)::int AS wins,
           max(highest_break) AS highest_break, sum(fouls)::int AS fouls,
           sum((SELECT count(*) FROM unnest(breaks) points WHERE points BETWEEN 50 AND 99))::int AS fifties,
           sum((SELECT count(*) FROM unnest(breaks) points WHERE points >= 100))::int AS centuries,
           sum(red)::int AS red, sum(yellow)::int AS yellow, sum(green)::int AS green, sum(brown)::int AS brown,
           sum(blue)::int AS blue, sum(pink)::int AS pink, sum(black)::int AS black
    FROM projection.snooker_sides s JOIN projection.players ON id = s.player_id
    WHERE played_on BETWEEN from_date AND to_date AND status = 'finished' AND (only_ids IS NULL OR s.player_id = ANY (only_ids))
    GROUP BY current_id
  ) f
  LEFT JOIN (
    SELECT current_id AS id, count(*)::int AS matches, count(*) FILTER (WHERE won)::int AS match_wins
    FROM projection.snooker_match_sides s JOIN projection.players ON id = s.player_id
    WHERE played_on BETWEEN from_date AND to_date AND (only_ids IS NULL OR s.player_id = ANY (only_ids))
    GROUP BY current_id
  ) m USING (id)
  JOIN projection.current_players p ON p.recorded_id = f.id
  ORDER BY wins DESC, sort_name
$$;

-- What qualifies for an award: two thirds, rounded up, of what the busiest player played, unless a minimum is given.
CREATE FUNCTION projection.needed(busiest bigint, minimum int) RETURNS int LANGUAGE sql IMMUTABLE
RETURN coalesce(minimum, (2 * busiest + 2) / 3)::int;

-- The public functions run as their owner, so that a reader of this schema needs no right to the tables.
CREATE FUNCTION reporting.bowling_report(from_date date, to_date date)
RETURNS TABLE (player_id uuid, player text, games int, total_pins int, average numeric, league_average int,
               high_game int, low_game int, high_series int, wins int, draws int,
               strikes int, strike_rate float8, spares int, spare_rate float8)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT * FROM projection.bowling_figures(from_date, to_date, NULL)
$$;
COMMENT ON FUNCTION reporting.bowling_report IS 'Each bowler''s figures from finished games between two days, both included; best average first.';

CREATE FUNCTION reporting.snooker_report(from_date date, to_date date)
RETURNS TABLE (player_id uuid, player text, frames int, wins int, win_rate float8, matches int, match_wins int,
               highest_break int, fifties int, centuries int, fouls int,
               red int, yellow int, green int, brown int, blue int, pink int, black int)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT * FROM projection.snooker_figures(from_date, to_date, NULL)
$$;
COMMENT ON FUNCTION reporting.snooker_report IS 'Each player''s figures from finished frames between two days, both included; most frames won first.';

CREATE FUNCTION reporting.qualification(from_date date, to_date date, min_games int DEFAULT NULL, min_frames int DEFAULT NULL)
RETURNS TABLE (sport text, player_id uuid, player text, played int, needed int, qualified boolean)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT sport, q.id, p.name, played, needed, played >= needed
  FROM (
    SELECT sport, current_id AS id, count(*)::int AS played,
           projection.needed(max(count(*)) OVER (PARTITION BY sport), minimum) AS needed
    FROM (
      SELECT 'bowling' AS sport, min_games AS minimum, c.player_id FROM projection.bowling_cards c
      WHERE played_on BETWEEN from_date AND to_date
      UNION ALL
      SELECT 'snooker', min_frames, s.player_id FROM projection.snooker_sides s
      WHERE played_on BETWEEN from_date AND to_date AND status = 'finished'
    ) play JOIN projection.players ON id = play.player_id
    GROUP BY sport, minimum, current_id
  ) q JOIN projection.current_players p ON p.recorded_id = q.id
  ORDER BY sport, sort_name
$$;
COMMENT ON FUNCTION reporting.qualification IS 'Who played enough for the awards by average or rate: two thirds, rounded up, of what the busiest player played, or the minimum given.';

CREATE FUNCTION reporting.awards(from_date date, to_date date, min_games int DEFAULT NULL, min_frames int DEFAULT NULL)
RETURNS TABLE (sport text, award text, player_id uuid, player text, value numeric)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  WITH bowlers AS (
    SELECT *, games >= projection.needed(max(games) OVER (), min_games) AS qualified
    FROM reporting.bowling_report(from_date, to_date)
  ), cueists AS (
    SELECT *, frames >= projection.needed(max(frames) OVER (), min_frames) AS qualified
    FROM reporting.snooker_report(from_date, to_date)
  ), year_before AS (
    SELECT current_id AS player_id, count(*) AS games, sum(score) AS total_pins,
           projection.needed(max(count(*)) OVER (), min_games) AS needed
    FROM projection.bowling_cards c JOIN projection.players ON id = c.player_id
    WHERE played_on BETWEEN (from_date - interval '1 year')::date AND (to_date - interval '1 year')::date
    GROUP BY current_id
  ), claims AS (
    -- A claim is a fraction of whole numbers, and one that needs qualifying is left without its numerator.
    SELECT 'bowling' AS sport, b.player_id, claim.*
    FROM bowlers b LEFT JOIN year_before y ON y.player_id = b.player_id AND y.games >= y.needed,
    LATERAL (VALUES
      (1, 'highest-average', CASE WHEN qualified THEN b.total_pins END, b.games),
      (2, 'most-improved', CASE WHEN qualified THEN b.total_pins * y.games - y.total_pins * b.games END, b.games * y.games),
      (3, 'most-wins', wins, 1),
      (4, 'high-game', high_game, 1),
      (5, 'high-series', high_series, 1),
      (6, 'most-strikes', strikes, 1)
    ) claim (listed, award, numerator, denominator)
    UNION ALL
    SELECT 'snooker', s.player_id, claim.*
    FROM cueists s,
    LATERAL (VALUES
      (7, 'best-win-rate', CASE WHEN qualified THEN wins END, frames),
      (8, 'highest-break', highest_break, 1),
      (9, 'most-frames-won', wins, 1),
      (10, 'most-centuries', centuries, 1),
      (11, 'most-pots', red + yellow + green + brown + blue + pink + black, 1)
    ) claim
  ), ranked AS (
    -- To forty places, equal fractions come out equal and unequal ones do not.
    SELECT *, rank() OVER (PARTITION BY award ORDER BY numerator::numeric(80, 40) / denominator DESC) AS place
    FROM claims WHERE numerator > 0
  )
  SELECT ranked.sport, ranked.award, p.id, p.name, CASE
    WHEN ranked.award IN ('highest-average', 'most-improved') THEN round(numerator::numeric(80, 40) / denominator, 2)
    -- Through text, since a direct cast keeps fewer digits than the report's rate has.
    ELSE (numerator::float8 / denominator)::text::numeric END
  FROM ranked JOIN projection.current_players p ON p.recorded_id = ranked.player_id
  WHERE place = 1 ORDER BY listed, sort_name
$$;
COMMENT ON FUNCTION reporting.awards IS 'A row for each winner of each award between two days, both included. Ties share an award; one that nobody earned is left out.';
