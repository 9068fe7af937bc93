-- Both tables have a new version, so they are refilled from the log before anything is read from them.
TRUNCATE projection.snooker_sides, projection.snooker_match_sides;

ALTER TABLE projection.snooker_sides
  ADD doubles boolean NOT NULL,
  ADD potting_strokes integer,
  ADD failed_pots integer,
  ADD marked_strokes integer;

ALTER TABLE projection.snooker_match_sides
  ADD position bigint NOT NULL,
  ADD frames_won integer NOT NULL,
  ADD frames_lost integer NOT NULL,
  ADD detail text NOT NULL,
  ADD doubles boolean NOT NULL,
  ADD breaks integer[];
DROP INDEX projection.snooker_match_sides_player_id_idx;
CREATE INDEX ON projection.snooker_match_sides (player_id, played_on);

ALTER TABLE projection.snooker_years ALTER frame_id DROP NOT NULL;

CREATE TABLE projection.snooker_frames (
  id      uuid PRIMARY KEY,
  version integer NOT NULL,
  summary json NOT NULL
);

CREATE TABLE projection.snooker_matches (
  id            uuid PRIMARY KEY,
  version       integer NOT NULL,
  last_frame_id uuid,
  summary       json NOT NULL
);

CREATE TABLE projection.snooker_shots (
  frame_id   uuid PRIMARY KEY,
  played_on  date NOT NULL,
  player_ids uuid[],
  seats      smallint[],
  types      text[],
  colours    text[],
  points     integer[],
  penalties  integer[],
  times      timestamptz(3)[]
);

CREATE OR REPLACE VIEW reporting.snooker_scores AS
SELECT p.id AS player_id, p.name AS player, frame_id, match_id, played_on, status, score, highest_break, won
FROM projection.snooker_sides s JOIN projection.current_players p ON p.recorded_id = s.player_id
WHERE NOT doubles;
COMMENT ON VIEW reporting.snooker_scores IS 'A row for each player in a frame of singles, live ones too.';

CREATE OR REPLACE VIEW reporting.snooker_breaks AS
SELECT p.id AS player_id, p.name AS player, frame_id, played_on, status, points, match_id
FROM (
  SELECT player_id, frame_id, played_on, status, breaks, match_id FROM projection.snooker_sides
  UNION ALL
  SELECT player_id, NULL, played_on, 'finished', breaks, match_id FROM projection.snooker_match_sides
) s JOIN projection.current_players p ON p.recorded_id = s.player_id, unnest(breaks) points;
COMMENT ON COLUMN reporting.snooker_breaks.frame_id IS 'The frame; null if it is not known.';
COMMENT ON COLUMN reporting.snooker_breaks.match_id IS 'The match; null for a frame on its own.';
COMMENT ON COLUMN reporting.snooker_highest_breaks.frame_id IS 'The frame in which it was first made; null if that is not known.';

CREATE VIEW reporting.snooker_matches AS
SELECT p.id AS player_id, p.name AS player, match_id, played_on, frames_won, frames_lost, won, detail, doubles
FROM projection.snooker_match_sides s JOIN projection.current_players p ON p.recorded_id = s.player_id;
COMMENT ON VIEW reporting.snooker_matches IS 'A row for each player in a finished match.';
COMMENT ON COLUMN reporting.snooker_matches.player_id IS 'The player''s id; after a merge, the survivor''s.';
COMMENT ON COLUMN reporting.snooker_matches.player IS 'The player''s current name.';
COMMENT ON COLUMN reporting.snooker_matches.match_id IS 'The match.';
COMMENT ON COLUMN reporting.snooker_matches.played_on IS 'The day played.';
COMMENT ON COLUMN reporting.snooker_matches.frames_won IS 'Frames won by the player''s side.';
COMMENT ON COLUMN reporting.snooker_matches.frames_lost IS 'Frames won by the other side.';
COMMENT ON COLUMN reporting.snooker_matches.won IS 'Whether the player''s side won; false for both in a level match.';
COMMENT ON COLUMN reporting.snooker_matches.detail IS 'How much is known: shots, scores or count.';
COMMENT ON COLUMN reporting.snooker_matches.doubles IS 'Whether it was a match of doubles.';

CREATE VIEW reporting.snooker_shots AS
SELECT p.id AS player_id, p.name AS player, frame_id, played_on, step::int, type, nullif(colour, '') AS colour,
       shot.points, penalty, occurred_at
FROM projection.snooker_shots s,
unnest(seats, types, colours, s.points, penalties, times) WITH ORDINALITY
  shot (seat, type, colour, points, penalty, occurred_at, step),
projection.current_players p
WHERE p.recorded_id = player_ids[seat + 1];
COMMENT ON VIEW reporting.snooker_shots IS 'A row for each step of a finished frame, as corrected.';
COMMENT ON COLUMN reporting.snooker_shots.player_id IS 'The id of the person at the table before the step; after a merge, the survivor''s.';
COMMENT ON COLUMN reporting.snooker_shots.player IS 'That player''s current name.';
COMMENT ON COLUMN reporting.snooker_shots.frame_id IS 'The frame.';
COMMENT ON COLUMN reporting.snooker_shots.played_on IS 'The day played.';
COMMENT ON COLUMN reporting.snooker_shots.step IS 'The step''s number in the frame, from 1.';
COMMENT ON COLUMN reporting.snooker_shots.type IS 'The command that it was, such as PotBall.';
COMMENT ON COLUMN reporting.snooker_shots.colour IS 'The ball hit first, aimed at or nominated; null if there was none.';
COMMENT ON COLUMN reporting.snooker_shots.points IS 'What the player potted.';
COMMENT ON COLUMN reporting.snooker_shots.penalty IS 'What the player gave away.';
COMMENT ON COLUMN reporting.snooker_shots.occurred_at IS 'When it happened; for a step that a correction inserted, when that did.';

ALTER TABLE projection.contests ADD COLUMN is_part boolean NOT NULL DEFAULT false;
