-- A card looks for the later fixtures of its league, and for merged players. There are seldom any.
DROP INDEX projection.fixture_scores_competition_id_idx;
CREATE INDEX ON projection.fixture_scores (competition_id, played_on);
CREATE INDEX players_merged ON projection.players (id) WHERE id <> current_id;

DROP INDEX projection.fixture_sheets_competition_id_idx;
CREATE INDEX ON projection.fixture_sheets (competition_id, position, digest);
