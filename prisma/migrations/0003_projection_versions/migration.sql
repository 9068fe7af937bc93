CREATE TABLE internal.projection_versions (
  name    text PRIMARY KEY,
  version integer NOT NULL
);

-- A decision looks things up in the log itself, since a projection could be damaged: the streams of a kind,
-- the play that ever had a date, and the numbers of erased players.
CREATE INDEX events_by_day ON log.events (type, (data->>'playedOn')) WHERE version = 1 OR type LIKE '%Amended';
CREATE INDEX events_erasures ON log.events (((data->>'number')::int)) WHERE type = 'PlayerErased';

-- Every name that matches, with the id that its player goes by now.
CREATE VIEW projection.current_names AS
SELECT current_id AS player_id, name, folded, projection.sort_name(folded) AS sort_name
FROM internal.player_names JOIN projection.players ON id = player_id;
