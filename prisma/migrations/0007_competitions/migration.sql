-- A decision looks these up in the log itself: the fixture that holds a match or game, and competitions' names and rosters.
CREATE INDEX events_by_play ON log.events USING gin (jsonb_path_query_array(data::jsonb, 'strict $.**.playId'))
  WITH (fastupdate = off) WHERE type IN ('CardRecorded', 'PlayStarted', 'PlayAdded');
CREATE INDEX events_of_entries ON log.events (type)
  WHERE type IN ('CompetitionCreated', 'CompetitionChanged', 'EntrantAdded', 'EntrantChanged');

CREATE TABLE projection.competitions (
  id        uuid PRIMARY KEY,
  version   integer NOT NULL,
  position  bigint NOT NULL,
  name      text NOT NULL,
  folded    text COLLATE "C" NOT NULL,
  sport     text NOT NULL,
  format    text NOT NULL,
  season_id uuid,
  status    text NOT NULL,
  state     json NOT NULL
);

CREATE TABLE projection.fixtures (
  id             uuid PRIMARY KEY,
  version        integer NOT NULL,
  competition_id uuid NOT NULL
);

CREATE TABLE projection.fixture_plays (
  fixture_id uuid NOT NULL,
  play_id    uuid NOT NULL,
  PRIMARY KEY (fixture_id, play_id)
);
CREATE INDEX ON projection.fixture_plays (play_id);

CREATE TABLE projection.fixture_sheets (
  fixture_id     uuid PRIMARY KEY,
  competition_id uuid NOT NULL,
  position       bigint NOT NULL,
  digest         text COLLATE "C" NOT NULL,
  sheet          json NOT NULL
);
CREATE INDEX ON projection.fixture_sheets (competition_id);

CREATE TABLE projection.fixture_players (
  fixture_id uuid NOT NULL,
  play_id    uuid NOT NULL,
  player_id  uuid NOT NULL,
  play       integer NOT NULL,
  side       integer NOT NULL,
  place      integer NOT NULL,
  PRIMARY KEY (fixture_id, play_id, player_id)
);

CREATE TABLE projection.fixture_scores (
  competition_id  uuid NOT NULL,
  fixture_id      uuid PRIMARY KEY,
  round           integer,
  played_on       date,
  status          text NOT NULL,
  home_id         uuid,
  away_id         uuid,
  home_score      integer NOT NULL,
  away_score      integer NOT NULL,
  home_points     double precision NOT NULL,
  away_points     double precision NOT NULL,
  handicaps       json NOT NULL,
  result_position bigint
);
CREATE INDEX ON projection.fixture_scores (competition_id);
CREATE INDEX ON projection.fixture_scores (result_position);

CREATE TABLE projection.standings (
  competition_id uuid NOT NULL,
  entrant_id     uuid NOT NULL,
  name           text,
  player_ids     uuid[],
  withdrawn      text,
  is_winner      boolean NOT NULL,
  position       integer NOT NULL,
  played         integer NOT NULL,
  won            integer NOT NULL,
  drawn          integer NOT NULL,
  lost           integer NOT NULL,
  scored         integer NOT NULL,
  conceded       integer NOT NULL,
  points         double precision NOT NULL,
  adjustment     double precision NOT NULL,
  highest_break  integer,
  scratch_pins   integer NOT NULL,
  form           text[],
  PRIMARY KEY (competition_id, entrant_id)
);

-- An entrant without a name goes by its players' current names, each once.
CREATE VIEW projection.entrants AS
SELECT s.*, coalesce(s.name, (
  SELECT string_agg(name, ' & ' ORDER BY place) FROM (
    SELECT p.name, min(place) AS place FROM unnest(player_ids) WITH ORDINALITY roster (id, place)
    JOIN projection.current_players p ON p.recorded_id = roster.id GROUP BY p.id, p.name) players)) AS entrant
FROM projection.standings s;

CREATE VIEW reporting.competitions AS
SELECT c.id AS competition_id, c.name, c.sport, c.format, s.name AS season, c.status
FROM projection.competitions c LEFT JOIN projection.seasons s ON s.id = c.season_id;
COMMENT ON VIEW reporting.competitions IS 'A row for each league or knockout.';

CREATE VIEW reporting.fixtures AS
SELECT fixture_id, f.competition_id, round, played_on, status, home.entrant AS home, away.entrant AS away,
       home_score, away_score, home_points::numeric, away_points::numeric
FROM projection.fixture_scores f
LEFT JOIN projection.entrants home ON (home.competition_id, home.entrant_id) = (f.competition_id, home_id)
LEFT JOIN projection.entrants away ON (away.competition_id, away.entrant_id) = (f.competition_id, away_id);
COMMENT ON VIEW reporting.fixtures IS 'A row for each fixture, played or not.';

CREATE VIEW reporting.standings AS
SELECT competition_id,
       CASE withdrawn WHEN 'strike' THEN row_number() OVER struck_last ELSE position END::int AS position,
       entrant_id, entrant, played, won, drawn, lost, scored, conceded, points::numeric
FROM projection.entrants
WINDOW struck_last AS (PARTITION BY competition_id ORDER BY withdrawn IS NOT DISTINCT FROM 'strike',
                       projection.sort_name(normalize(lower(entrant), NFD)) COLLATE "C");
COMMENT ON VIEW reporting.standings IS 'A row for each entrant of a competition.';

CREATE VIEW reporting.fixture_play AS
SELECT fixture_id, competition_id, play_id, p.id AS player_id, p.name AS player,
       CASE side WHEN 0 THEN home_id ELSE away_id END AS entrant_id,
       (handicaps -> play -> side ->> place)::int AS handicap
FROM projection.fixture_players f JOIN projection.fixture_scores USING (fixture_id)
JOIN projection.current_players p ON p.recorded_id = f.player_id;
COMMENT ON VIEW reporting.fixture_play IS 'A row for each player of each match or game in a fixture.';

DO $$
DECLARE each record;
BEGIN
  FOR each IN
    SELECT table_name, column_name, meaning
    FROM information_schema.columns JOIN (VALUES
      ('%', 'competition_id', 'The competition.'),
      ('%', 'fixture_id', 'The fixture.'),
      ('%', 'name', 'The competition''s name.'),
      ('%', 'sport', 'snooker or bowling.'),
      ('%', 'format', 'league or knockout.'),
      ('%', 'season', 'The name of its season, if it has one.'),
      ('competitions', 'status', 'open or closed.'),
      ('fixtures', 'status', 'scheduled, in-progress, played, awarded or cancelled.'),
      ('%', 'round', 'From 1; null for a fixture that was added without one.'),
      ('%', 'played_on', 'The day of its earliest play, or else the day that it is scheduled for.'),
      ('%', 'home', 'The home entrant''s name; null until a knockout''s side is known.'),
      ('%', 'away', 'The away entrant''s name; null for a bye, and until a knockout''s side is known.'),
      ('%', 'home_score', 'The home side''s frames or matches, or pins with handicap.'),
      ('%', 'away_score', 'The away side''s frames or matches, or pins with handicap.'),
      ('%', 'home_points', 'The home side''s points.'),
      ('%', 'away_points', 'The away side''s points.'),
      ('%', 'position', 'Entrants who are level share one: 1, 2, 2, 4.'),
      ('standings', 'entrant_id', 'The entrant.'),
      ('fixture_play', 'entrant_id', 'The entrant that the player played for.'),
      ('%', 'entrant', 'The entrant''s name, or its players'' current names.'),
      ('%', 'played', 'Fixtures played or awarded.'),
      ('%', 'won', 'Fixtures won.'),
      ('%', 'drawn', 'Fixtures drawn.'),
      ('%', 'lost', 'Fixtures lost.'),
      ('%', 'scored', 'Frames or matches won, or pins with handicap.'),
      ('%', 'conceded', 'The same, of its opponents.'),
      ('%', 'points', 'With any adjustments.'),
      ('%', 'play_id', 'The match or game.'),
      ('%', 'player_id', 'The player''s id; after a merge, the survivor''s.'),
      ('%', 'player', 'The player''s current name.'),
      ('%', 'handicap', 'The side''s start in snooker, or the bowler''s handicap; null until they have an average.')
    ) meanings (views, column_name, meaning) USING (column_name)
    WHERE table_schema = 'reporting' AND table_name LIKE views
      AND table_name IN ('competitions', 'fixtures', 'standings', 'fixture_play')
  LOOP
    EXECUTE format('COMMENT ON COLUMN reporting.%I.%I IS %L', each.table_name, each.column_name, each.meaning);
  END LOOP;
END $$;
