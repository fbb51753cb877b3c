CREATE TABLE blocks (
  user_id uuid NOT NULL REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  blocked_id uuid NOT NULL REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  at timestamptz(3) NOT NULL,
  PRIMARY KEY (user_id, blocked_id)
);
CREATE INDEX blocks_blocked_id_idx ON blocks (blocked_id);

CREATE TABLE visits (
  user_id uuid PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  at timestamptz(3) NOT NULL
);

CREATE TYPE invitation_status AS ENUM ('OPEN', 'DECLINED', 'REMOVED');
-- Not `status`, which would be ambiguous where a process of 1.0.0 joins this table with `games`.
ALTER TABLE invitations
  ADD state invitation_status NOT NULL DEFAULT 'OPEN',
  ADD inviter_id uuid REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TABLE mentions (
  user_id uuid NOT NULL REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  game_id uuid NOT NULL REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  author_id uuid NOT NULL REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  number integer NOT NULL,
  seen_seq integer NOT NULL,
  at timestamptz(3) NOT NULL,
  PRIMARY KEY (user_id, game_id, author_id)
);
CREATE INDEX mentions_author_id_idx ON mentions (author_id);

CREATE TABLE aborts (
  game_id uuid PRIMARY KEY REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  user_id uuid NOT NULL REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  at timestamptz(3) NOT NULL
);
CREATE INDEX aborts_user_id_at_idx ON aborts (user_id, at);

CREATE TYPE report_kind AS ENUM ('ABUSE', 'SPAM', 'CHEATING', 'STALLING', 'OTHER');
CREATE TYPE report_status AS ENUM ('OPEN', 'UPHELD', 'DISMISSED');
CREATE TABLE reports (
  id uuid PRIMARY KEY,
  reporter_id uuid NOT NULL REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  user_id uuid NOT NULL REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  game_id uuid REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  message_number integer,
  last_message integer NOT NULL,
  kind report_kind NOT NULL,
  note text,
  status report_status NOT NULL DEFAULT 'OPEN',
  created_at timestamptz(3) NOT NULL,
  resolved_at timestamptz(3)
);
CREATE INDEX reports_status_created_at_id_idx ON reports (status, created_at, id);
CREATE INDEX reports_reporter_id_created_at_idx ON reports (reporter_id, created_at);
CREATE INDEX reports_user_id_idx ON reports (user_id);
