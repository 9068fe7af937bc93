-- The defaults are true of every card so far.
ALTER TABLE projection.bowling_cards ADD lane text, ADD detail text NOT NULL DEFAULT 'rolls';

CREATE TABLE projection.bowling_games (
  game_id     uuid PRIMARY KEY,
  version     integer NOT NULL,
  played_on   date NOT NULL,
  game_number integer,
  lane        text,
  source      text NOT NULL,
  voided      boolean NOT NULL,
  finished_at timestamptz(3),
  lines       json NOT NULL,
  frames      json
);

CREATE OR REPLACE VIEW reporting.bowling_results AS
SELECT p.id AS player_id, p.name AS player, game_id, played_on, game_number, score, place AS position, lane, detail
FROM projection.bowling_cards c JOIN projection.current_players p ON p.recorded_id = c.player_id;
COMMENT ON VIEW reporting.bowling_results IS 'A row for each player in a finished game, but for those who withdrew.';
COMMENT ON COLUMN reporting.bowling_results.lane IS 'The lane; null if none was given.';
COMMENT ON COLUMN reporting.bowling_results.detail IS 'What is known of the player''s game: rolls, or only its total.';

CREATE VIEW reporting.bowling_frames AS
SELECT p.id AS player_id, p.name AS player, game_id, c.played_on, frame::int,
       (bowled->>1)::int AS ball1, (bowled->>2)::int AS ball2, (bowled->>3)::int AS ball3, (bowled->>0)::int AS score
FROM projection.bowling_cards c
JOIN projection.bowling_games g USING (game_id)
JOIN projection.current_players p ON p.recorded_id = c.player_id,
json_array_elements(g.frames -> c.player_id::text) WITH ORDINALITY f (bowled, frame);
COMMENT ON VIEW reporting.bowling_frames IS 'A row for each frame of a player in a finished game, where the rolls are known.';
COMMENT ON COLUMN reporting.bowling_frames.player_id IS 'The player''s id; after a merge, the survivor''s.';
COMMENT ON COLUMN reporting.bowling_frames.player IS 'The player''s current name.';
COMMENT ON COLUMN reporting.bowling_frames.game_id IS 'The game.';
COMMENT ON COLUMN reporting.bowling_frames.played_on IS 'The day played.';
COMMENT ON COLUMN reporting.bowling_frames.frame IS 'From 1 to 10.';
COMMENT ON COLUMN reporting.bowling_frames.ball1 IS 'The pins of the first ball. A foul is 0.';
COMMENT ON COLUMN reporting.bowling_frames.ball2 IS 'The pins of the second ball; null after a strike before the tenth frame.';
COMMENT ON COLUMN reporting.bowling_frames.ball3 IS 'The pins of the tenth frame''s third ball; null if there was none.';
COMMENT ON COLUMN reporting.bowling_frames.score IS 'The frame''s own worth, with its bonus; not the running total.';
