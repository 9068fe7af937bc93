-- Seasons

CREATE TABLE projection.seasons (
  id        uuid PRIMARY KEY,
  name      text NOT NULL,
  from_date date NOT NULL,
  to_date   date NOT NULL,
  sport     text,
  status    text NOT NULL
);

CREATE TABLE projection.season_awards (
  season_id  uuid NOT NULL,
  listed     integer NOT NULL,
  sport      text NOT NULL,
  award      text NOT NULL,
  title      text NOT NULL,
  month      text,
  winner_ids uuid[],
  value      float8 NOT NULL,
  PRIMARY KEY (season_id, listed)
);

CREATE VIEW reporting.seasons AS
SELECT id AS season_id, name, from_date, to_date, sport, status FROM projection.seasons;
COMMENT ON VIEW reporting.seasons IS 'A row for each season.';
COMMENT ON COLUMN reporting.seasons.season_id IS 'The season.';
COMMENT ON COLUMN reporting.seasons.name IS 'Its name.';
COMMENT ON COLUMN reporting.seasons.from_date IS 'Its first day.';
COMMENT ON COLUMN reporting.seasons.to_date IS 'Its last day.';
COMMENT ON COLUMN reporting.seasons.sport IS 'bowling or snooker; null for both.';
COMMENT ON COLUMN reporting.seasons.status IS 'open or closed.';

CREATE VIEW reporting.season_awards AS
SELECT DISTINCT p.id AS player_id, p.name AS player, season_id, s.name AS season, a.sport, award, title, month,
       value::text::numeric AS value
FROM projection.season_awards a
JOIN projection.seasons s ON s.id = season_id
JOIN projection.current_players p ON p.recorded_id = ANY (winner_ids);
COMMENT ON VIEW reporting.season_awards IS 'A row for each winner of each award of a closed season, as recorded at the close.';
COMMENT ON COLUMN reporting.season_awards.player_id IS 'The player''s id; after a merge, the survivor''s.';
COMMENT ON COLUMN reporting.season_awards.player IS 'The player''s current name.';
COMMENT ON COLUMN reporting.season_awards.season_id IS 'The season.';
COMMENT ON COLUMN reporting.season_awards.season IS 'The season''s name.';
COMMENT ON COLUMN reporting.season_awards.sport IS 'bowling or snooker.';
COMMENT ON COLUMN reporting.season_awards.award IS 'The award''s slug.';
COMMENT ON COLUMN reporting.season_awards.title IS 'The award''s title.';
COMMENT ON COLUMN reporting.season_awards.month IS 'Like 2024-11 for a monthly award; otherwise null.';
COMMENT ON COLUMN reporting.season_awards.value IS 'The winning figure.';

-- Members

CREATE TABLE projection.player_groups (
  player_id uuid NOT NULL,
  folded    text COLLATE "C" NOT NULL,
  name      text NOT NULL,
  from_date date,
  to_date   date,
  PRIMARY KEY (player_id, folded)
);

-- Two who were merged may each have been in a group; the survivor's dates then span both.
CREATE VIEW projection.current_groups AS
SELECT p.id AS player_id, p.name AS player, sort_name, folded, min(g.name) AS group_name,
       CASE WHEN every(from_date IS NOT NULL) THEN min(from_date) END AS from_date,
       CASE WHEN every(to_date IS NOT NULL) THEN max(to_date) END AS to_date
FROM projection.player_groups g JOIN projection.current_players p ON p.recorded_id = g.player_id
GROUP BY p.id, p.name, sort_name, folded;

CREATE VIEW reporting.players AS
SELECT id AS player_id, name AS player, erased FROM projection.current_players WHERE id = recorded_id;
COMMENT ON VIEW reporting.players IS 'A row for each player. One who was merged into another has none.';
COMMENT ON COLUMN reporting.players.player_id IS 'The player''s id.';
COMMENT ON COLUMN reporting.players.player IS 'The player''s current name.';
COMMENT ON COLUMN reporting.players.erased IS 'Whether their names were erased.';

CREATE VIEW reporting.player_groups AS
SELECT player_id, player, group_name, from_date, to_date FROM projection.current_groups;
COMMENT ON VIEW reporting.player_groups IS 'A row for each player and group. An erased player is in none.';
COMMENT ON COLUMN reporting.player_groups.player_id IS 'The player''s id; after a merge, the survivor''s.';
COMMENT ON COLUMN reporting.player_groups.player IS 'The player''s current name.';
COMMENT ON COLUMN reporting.player_groups.group_name IS 'The group, as it was first spelt.';
COMMENT ON COLUMN reporting.player_groups.from_date IS 'Their first day in it; null if there is none.';
COMMENT ON COLUMN reporting.player_groups.to_date IS 'Their last day in it; null if there is none.';
