-- Without a position, a side's row can be written before the writer's lock is taken. Its contest has the position.
ALTER VIEW projection.snooker_play RENAME TO snooker_play_with_positions;

-- A row for each person in a finished frame or match. A match adds only what its frames do not have.
CREATE VIEW projection.snooker_play AS
SELECT player_id, frame_id, match_id, played_on, doubles, 1 AS frames, won::int AS wins, 0 AS matches, 0 AS match_wins,
       highest_break, breaks, fouls, red, yellow, green, brown, blue, pink, black, potting_strokes, failed_pots, marked_strokes
FROM projection.snooker_sides WHERE status = 'finished'
UNION ALL
SELECT player_id, NULL, match_id, played_on, doubles, CASE detail WHEN 'count' THEN frames_won + frames_lost ELSE 0 END,
       CASE detail WHEN 'count' THEN frames_won ELSE 0 END, 1, won::int,
       CASE WHEN breaks <> '{}' THEN (SELECT max(points) FROM unnest(breaks) points) END, breaks,
       NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM projection.snooker_match_sides;

CREATE OR REPLACE VIEW reporting.snooker_highest_breaks AS
SELECT p.id AS player_id, p.name AS player, year, highest_break,
       (SELECT frame_id FROM projection.snooker_play s
        WHERE s.player_id = ANY (ARRAY (SELECT id FROM projection.players WHERE current_id = p.id))
          AND played_on BETWEEN make_date(year, 1, 1) AND make_date(year, 12, 31) AND s.highest_break = y.highest_break
        ORDER BY played_on, (SELECT position FROM projection.contests WHERE id = coalesce(frame_id, match_id))
        LIMIT 1) AS frame_id
FROM (SELECT player_id, extract(year FROM month)::int AS year, max(highest_break) AS highest_break
      FROM projection.snooker_months WHERE highest_break > 0 GROUP BY 1, 2) y
JOIN projection.current_players p ON p.recorded_id = y.player_id;

DROP VIEW projection.snooker_play_with_positions;
ALTER TABLE projection.snooker_sides DROP position;
ALTER TABLE projection.snooker_match_sides DROP position;
