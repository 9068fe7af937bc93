ALTER TABLE internal.api_keys ADD paused_at timestamptz(3), ADD shown_as text;

-- The data of each event whose free text names an erased player, with stand-ins for that text.
CREATE TABLE internal.withheld_events (
  position bigint PRIMARY KEY,
  data     json NOT NULL
);

INSERT INTO internal.withheld_events
SELECT position,
       regexp_replace(data::text, '"reason":"([^"\\]|\\.)+"', '"reason":"withheld, since it names an erased player"', 'g')::json
FROM log.events
WHERE position IN (SELECT json_array_elements_text(data -> 'reasonsAt')::bigint FROM log.events WHERE type = 'PlayerErased');

-- The log as everything reads it, but for what checks or copies its hashes.
CREATE VIEW internal.shown_events AS
SELECT e.position, e.stream_id, e.version, e.type, e.schema_version, coalesce(w.data, e.data) AS data,
       e.occurred_at, e.recorded_at, coalesce(k.shown_as, e.recorded_by) AS recorded_by, e.hash,
       CASE WHEN w.data IS NOT NULL OR k.shown_as IS NOT NULL
            THEN json_build_object('data', e.data, 'recorded_by', e.recorded_by) END AS original
FROM log.events e
LEFT JOIN internal.withheld_events w ON w.position = e.position
LEFT JOIN internal.api_keys k ON k.name = e.recorded_by AND k.shown_as IS NOT NULL;
