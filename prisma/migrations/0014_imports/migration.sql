CREATE TABLE projection.imports (
  id          uuid PRIMARY KEY,
  position    bigint NOT NULL,
  kind        text NOT NULL,
  recorded_at timestamptz(3) NOT NULL,
  recorded_by text NOT NULL,
  from_date   date,
  to_date     date,
  imported    integer NOT NULL,
  replaced    integer NOT NULL,
  status      text NOT NULL
);
CREATE INDEX ON projection.imports (position);
