-- One index from keys to streams takes the place of four on the log, which every stroke paid for.
CREATE TABLE internal.stream_keys (
  stream_id uuid NOT NULL,
  key       text COLLATE "C" NOT NULL,
  PRIMARY KEY (stream_id, key)
);
CREATE INDEX ON internal.stream_keys (key);

DROP INDEX log.events_by_day, log.events_erasures, log.events_by_play, log.events_of_entries;

-- A club's view on a `_1` function moves to the function itself, whose new columns come last.
DO $$
DECLARE
  old record;
  resting record;
  blocking text;
BEGIN
  FOR old IN
    SELECT oid, proname AS name FROM pg_proc
    WHERE pronamespace = 'reporting'::regnamespace AND proname IN ('bowling_report_1', 'snooker_report_1', 'awards_1')
  LOOP
    FOR resting IN
      SELECT DISTINCT c.oid::regclass AS name, c.reloptions AS options
      FROM pg_depend d JOIN pg_rewrite r ON r.oid = d.objid JOIN pg_class c ON c.oid = r.ev_class
      WHERE d.refclassid = 'pg_proc'::regclass AND d.refobjid = old.oid AND c.relkind = 'v' AND pg_has_role(c.relowner, 'USAGE')
    LOOP
      EXECUTE format('CREATE OR REPLACE VIEW %s %s AS %s', resting.name,
        'WITH (' || array_to_string(resting.options, ', ') || ')',
        regexp_replace(pg_get_viewdef(resting.name), '\mreporting\.' || old.name || '\(',
                       'reporting.' || left(old.name, -2) || '(', 'g'));
    END LOOP;
    BEGIN
      EXECUTE format('DROP FUNCTION reporting.%I', old.name);
    EXCEPTION WHEN dependent_objects_still_exist THEN
      GET STACKED DIAGNOSTICS blocking = PG_EXCEPTION_DETAIL;
      RAISE 'Nothing was upgraded, since something of your own rests on an old form of reporting.%: %. Drop it, start Scorebook, and then make it again.',
        left(old.name, -2), blocking;
    END;
  END LOOP;
END $$;
