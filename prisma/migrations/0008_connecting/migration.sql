-- A row for each frame, match and game that has ever had a result.
CREATE TABLE projection.results (
  id         uuid PRIMARY KEY,
  kind       text COLLATE "C" NOT NULL,
  position   bigint NOT NULL,
  highlights text[]
);
CREATE INDEX ON projection.results (position);

CREATE TABLE internal.webhooks (
  id            uuid PRIMARY KEY,
  url           text NOT NULL,
  wanted        text[],
  secret        text NOT NULL,
  position      bigint NOT NULL,
  paused        boolean NOT NULL,
  failing_since timestamptz(3),
  last_error    text,
  created_at    timestamptz(3) NOT NULL
);

-- Which server delivers. It is a row, since any reader could take an advisory lock and a frozen server would keep one.
CREATE TABLE internal.delivery_lease (
  id         integer PRIMARY KEY,
  holder     uuid NOT NULL,
  renewed_at timestamptz(3) NOT NULL
);
