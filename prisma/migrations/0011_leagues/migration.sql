-- The next start refills these, since their versions have risen.
TRUNCATE projection.fixture_scores, projection.standings;

ALTER TABLE projection.fixtures ADD earliest date;
CREATE INDEX ON projection.fixtures (competition_id);
CREATE INDEX ON projection.fixture_players (player_id);

ALTER TABLE projection.fixture_scores
  ADD start_time   text COLLATE "C",
  ADD venue        text,
  ADD folded_venue text COLLATE "C",
  ADD lane         text,
  ADD postponed    boolean NOT NULL,
  ADD struck       boolean NOT NULL,
  ADD detail       text NOT NULL;
CREATE INDEX fixture_scores_by_time
  ON projection.fixture_scores (coalesce(played_on, 'infinity'), coalesce(start_time, '24:00'), fixture_id);

ALTER TABLE projection.standings ADD parts json NOT NULL;

CREATE OR REPLACE VIEW reporting.fixtures AS
SELECT fixture_id, f.competition_id, round, played_on, status, home.entrant AS home, away.entrant AS away,
       home_score, away_score, home_points::numeric, away_points::numeric,
       start_time::time, venue, lane, postponed, struck, detail
FROM projection.fixture_scores f
LEFT JOIN projection.entrants home ON (home.competition_id, home.entrant_id) = (f.competition_id, home_id)
LEFT JOIN projection.entrants away ON (away.competition_id, away.entrant_id) = (f.competition_id, away_id);
COMMENT ON COLUMN reporting.fixtures.start_time IS 'When it starts, by the club''s clock, if that is known.';
COMMENT ON COLUMN reporting.fixtures.venue IS 'Where it is played, if that is known.';
COMMENT ON COLUMN reporting.fixtures.lane IS 'Its lanes, if it has any.';
COMMENT ON COLUMN reporting.fixtures.postponed IS 'Its date was taken away, and it has had no play since.';
COMMENT ON COLUMN reporting.fixtures.struck IS 'A side''s results are struck, so it is in nobody''s row.';
COMMENT ON COLUMN reporting.fixtures.detail IS 'score where a team score decides it, and otherwise card.';

CREATE VIEW reporting.part_standings AS
SELECT competition_id,
       CASE e.withdrawn WHEN 'strike' THEN row_number() OVER struck_last ELSE p.position END::int AS position,
       entrant_id, entrant, p.played, p.won, p.drawn, p.lost, p.scored, p.conceded, p.points, p.part
FROM projection.entrants e JOIN projection.standings s USING (competition_id, entrant_id),
     json_to_recordset(s.parts)
       AS p (part text, position int, played int, won int, drawn int, lost int, scored int, conceded int, points numeric)
WINDOW struck_last AS (PARTITION BY competition_id, p.part ORDER BY e.withdrawn IS NOT DISTINCT FROM 'strike',
                       projection.sort_name(normalize(lower(entrant), NFD)) COLLATE "C");
COMMENT ON VIEW reporting.part_standings IS 'A row for each entrant in each part of a league''s season.';
COMMENT ON COLUMN reporting.part_standings.part IS 'The part''s name.';

DO $$
DECLARE each record;
BEGIN
  FOR each IN
    SELECT attname, col_description(attrelid, attnum) AS meaning FROM pg_attribute
    WHERE attrelid = 'reporting.standings'::regclass AND attnum > 0
  LOOP
    EXECUTE format('COMMENT ON COLUMN reporting.part_standings.%I IS %L', each.attname, each.meaning);
  END LOOP;
END $$;
