ALTER TABLE internal.api_keys ADD player_id uuid;

-- The next start refills these, since their versions have risen.
TRUNCATE projection.fixture_scores, projection.standings;

ALTER TABLE projection.standings ADD captain_ids uuid[];
ALTER TABLE projection.fixtures ADD texts_digest text;
ALTER TABLE projection.bowling_games ADD corrected_at timestamptz(3);
ALTER TABLE projection.fixture_scores ADD agreement text;
CREATE INDEX fixture_scores_to_agree ON projection.fixture_scores (agreement) WHERE agreement IN ('waiting', 'disputed');

CREATE OR REPLACE VIEW reporting.fixtures AS
SELECT fixture_id, f.competition_id, round, played_on, status, home.entrant AS home, away.entrant AS away,
       home_score, away_score, home_points::numeric, away_points::numeric,
       start_time::time, venue, lane, postponed, struck, detail, agreement
FROM projection.fixture_scores f
LEFT JOIN projection.entrants home ON (home.competition_id, home.entrant_id) = (f.competition_id, home_id)
LEFT JOIN projection.entrants away ON (away.competition_id, away.entrant_id) = (f.competition_id, away_id);
COMMENT ON COLUMN reporting.fixtures.agreement IS
  'waiting or disputed while a captain''s card waits; agreed or settled while one that was confirmed stands.';
