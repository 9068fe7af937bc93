CREATE SCHEMA log;
CREATE SCHEMA internal;
CREATE SCHEMA projection;

CREATE TABLE log.events (
  position       bigint PRIMARY KEY,
  stream_id      uuid NOT NULL,
  version        integer NOT NULL,
  type           text NOT NULL,
  schema_version smallint NOT NULL,
  data           json NOT NULL,
  occurred_at    timestamptz(3) NOT NULL,
  recorded_at    timestamptz(3) NOT NULL,
  recorded_by    text NOT NULL,
  hash           text NOT NULL
);
CREATE UNIQUE INDEX events_stream_id_version_key ON log.events (stream_id, version);
COMMENT ON TABLE log.events IS 'Everything that was ever recorded, in order and hash-chained. Append-only.';

CREATE FUNCTION internal.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'log.events is append-only: % is refused. Record a correction instead.', TG_OP;
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON log.events
  FOR EACH STATEMENT EXECUTE FUNCTION internal.refuse_change();

CREATE TABLE internal.writer_lock (id integer PRIMARY KEY);

-- Takes the writer's lock, and fails the transaction unless the log still ends where the writer thinks it does.
-- Given null, by a writer that already holds the lock, it does nothing.
CREATE FUNCTION internal.lock_log_at(expected_hash text) RETURNS void LANGUAGE plpgsql STRICT AS $$
BEGIN
  LOCK internal.writer_lock;
  IF expected_hash <> coalesce((SELECT hash FROM log.events ORDER BY position DESC LIMIT 1), repeat('0', 64)) THEN
    RAISE serialization_failure USING MESSAGE = 'another process has written to the log; deciding again';
  END IF;
END $$;

CREATE TABLE internal.receipts (
  id             text COLLATE "C" PRIMARY KEY,
  command        text NOT NULL,
  request_digest text,
  position       bigint NOT NULL,
  outcome        json NOT NULL,
  player_ids     uuid[]
);

CREATE TABLE internal.player_names (
  digest    text COLLATE "C" PRIMARY KEY,
  player_id uuid NOT NULL,
  name      text NOT NULL,
  folded    text COLLATE "C" NOT NULL,
  salt      text NOT NULL
);
CREATE INDEX ON internal.player_names (folded);
CREATE INDEX ON internal.player_names (player_id);

CREATE TABLE internal.api_keys (
  name       text PRIMARY KEY,
  role       text NOT NULL,
  hash       text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  revoked_at timestamptz(3)
);
CREATE UNIQUE INDEX api_keys_hash_key ON internal.api_keys (hash);

CREATE TABLE internal.sql_reader (
  role     text PRIMARY KEY,
  password text NOT NULL
);

CREATE TABLE projection.players (
  id            uuid PRIMARY KEY,
  current_id    uuid NOT NULL,
  name_digest   text COLLATE "C" NOT NULL,
  erased_number integer
);
CREATE INDEX ON projection.players (current_id);
CREATE INDEX ON projection.players (erased_number);

-- Accents only break ties, so Émile comes before Eva. A collation would differ from one server to the next.
CREATE FUNCTION projection.sort_name(folded text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN translate(regexp_replace(folded, '[\u0300-\u036f]', '', 'g'), 'øłđðħæœ', 'olddhao') || chr(1) || folded;

-- Every id that was ever recorded, with the id and the name that its player goes by now.
CREATE VIEW projection.current_players AS
SELECT recorded.id AS recorded_id,
       survivor.id,
       coalesce(shown.name, 'Erased player ' || survivor.erased_number) AS name,
       survivor.erased_number IS NOT NULL AS erased,
       projection.sort_name(coalesce(shown.folded, 'erased player ' || survivor.erased_number)) AS sort_name
FROM projection.players recorded
JOIN projection.players survivor ON survivor.id = recorded.current_id
LEFT JOIN internal.player_names shown ON shown.digest = survivor.name_digest;

CREATE TABLE projection.contests (
  id        uuid PRIMARY KEY,
  kind      text COLLATE "C" NOT NULL,
  played_on date NOT NULL,
  number    integer NOT NULL,
  position  bigint NOT NULL,
  status    text COLLATE "C" NOT NULL
);
CREATE INDEX ON projection.contests (kind, played_on, number, position);
CREATE INDEX ON projection.contests (status);

CREATE TABLE projection.appearances (
  contest_id uuid NOT NULL,
  player_id  uuid NOT NULL,
  PRIMARY KEY (contest_id, player_id)
);
CREATE INDEX ON projection.appearances (player_id);

CREATE TABLE projection.snooker_sides (
  frame_id      uuid NOT NULL,
  player_id     uuid NOT NULL,
  match_id      uuid,
  played_on     date NOT NULL,
  position      bigint NOT NULL,
  status        text NOT NULL,
  score         integer NOT NULL,
  won           boolean,
  highest_break integer,
  breaks        integer[],
  fouls         integer,
  red           integer,
  yellow        integer,
  green         integer,
  brown         integer,
  blue          integer,
  pink          integer,
  black         integer,
  PRIMARY KEY (frame_id, player_id)
);
CREATE INDEX ON projection.snooker_sides (player_id, played_on);
CREATE INDEX ON projection.snooker_sides (played_on);

CREATE TABLE projection.snooker_match_sides (
  match_id  uuid NOT NULL,
  player_id uuid NOT NULL,
  played_on date NOT NULL,
  won       boolean NOT NULL,
  PRIMARY KEY (match_id, player_id)
);
CREATE INDEX ON projection.snooker_match_sides (player_id);
CREATE INDEX ON projection.snooker_match_sides (played_on);

CREATE TABLE projection.snooker_years (
  player_id     uuid NOT NULL,
  year          integer NOT NULL,
  highest_break integer NOT NULL,
  frame_id      uuid NOT NULL,
  played_on     date NOT NULL,
  position      bigint NOT NULL,
  PRIMARY KEY (player_id, year)
);

CREATE TABLE projection.bowling_cards (
  game_id      uuid NOT NULL,
  player_id    uuid NOT NULL,
  played_on    date NOT NULL,
  game_number  integer,
  position     bigint NOT NULL,
  score        integer NOT NULL,
  place        integer NOT NULL,
  won          boolean NOT NULL,
  drew         boolean NOT NULL,
  strikes      integer NOT NULL,
  first_balls  integer NOT NULL,
  spares       integer NOT NULL,
  second_balls integer NOT NULL,
  PRIMARY KEY (game_id, player_id)
);
CREATE INDEX ON projection.bowling_cards (player_id, played_on);
CREATE INDEX ON projection.bowling_cards (played_on);

CREATE TABLE projection.bowling_years (
  player_id  uuid NOT NULL,
  year       integer NOT NULL,
  games      integer NOT NULL,
  total_pins integer NOT NULL,
  wins       integer NOT NULL,
  draws      integer NOT NULL,
  high_game  integer NOT NULL,
  PRIMARY KEY (player_id, year)
);
