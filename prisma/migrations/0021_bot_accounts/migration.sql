ALTER TABLE users ADD is_bot boolean NOT NULL DEFAULT false;
CREATE INDEX users_bots_idx ON users (id) WHERE is_bot;

CREATE TABLE online_bots (
  user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  until timestamptz(3) NOT NULL
);
