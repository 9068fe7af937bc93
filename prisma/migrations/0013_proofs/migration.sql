CREATE TABLE internal.signing_key (
  id          integer PRIMARY KEY CHECK (id = 1),
  origin      text NOT NULL,
  public_key  text NOT NULL,
  private_key text NOT NULL
);

CREATE TABLE internal.last_signed (
  id         integer PRIMARY KEY CHECK (id = 1),
  size       bigint NOT NULL,
  root       text NOT NULL,
  event_hash text NOT NULL,
  note       text NOT NULL
);

CREATE TABLE internal.subtree_hashes (
  start  bigint NOT NULL,
  leaves bigint NOT NULL,
  hash   text NOT NULL,
  PRIMARY KEY (start, leaves)
);
