-- A contest's players and its place in the results feed join its own row. The next start refills the table.
DROP TABLE projection.appearances, projection.results;
TRUNCATE projection.contests;
ALTER TABLE projection.contests
  ADD COLUMN player_ids      uuid[],
  ADD COLUMN result_position bigint,
  ADD COLUMN highlights      text[];

-- Every search reads the whole pending list, so it is kept short.
CREATE INDEX ON projection.contests USING gin (player_ids) WITH (gin_pending_list_limit = 256);
CREATE INDEX ON projection.contests (result_position);
DROP INDEX projection.contests_status_idx;
CREATE INDEX ON projection.contests (status) WHERE status <> 'finished';
