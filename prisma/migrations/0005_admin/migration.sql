CREATE TABLE audit_log (
  id uuid PRIMARY KEY,
  number serial NOT NULL,
  at timestamptz(3) NOT NULL,
  admin_id uuid REFERENCES users ON DELETE RESTRICT ON UPDATE CASCADE,
  via text NOT NULL,
  action text NOT NULL,
  subject text,
  detail text,
  reason text,
  completed boolean NOT NULL DEFAULT false
);
CREATE UNIQUE INDEX audit_log_number_key ON audit_log (number);

CREATE TABLE move_counts (
  day date NOT NULL,
  title text NOT NULL,
  wait integer NOT NULL,
  moves integer NOT NULL,
  PRIMARY KEY (day, title, wait)
);

CREATE TABLE moves_counted (
  sole boolean PRIMARY KEY DEFAULT true,
  until timestamptz(3) NOT NULL
);

CREATE INDEX moves_at_idx ON moves USING brin (at);
CREATE INDEX users_created_at_id_idx ON users (created_at, id);
CREATE INDEX games_created_at_id_idx ON games (created_at, id);
CREATE INDEX games_finished_at_idx ON games (finished_at);
