-- The default mode also waits for readers of the table, so a pg_dump held up play for as long as it ran.
CREATE OR REPLACE FUNCTION internal.lock_log_at(expected_hash text) RETURNS void LANGUAGE plpgsql STRICT AS $$
BEGIN
  LOCK internal.writer_lock IN EXCLUSIVE MODE;
  IF expected_hash <> coalesce((SELECT hash FROM log.events ORDER BY position DESC LIMIT 1), repeat('0', 64)) THEN
    RAISE serialization_failure USING MESSAGE = 'another process has written to the log; deciding again';
  END IF;
END $$;
