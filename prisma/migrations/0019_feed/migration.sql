CREATE TABLE feeds (
  user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  last_number integer NOT NULL,
  pruned_number integer NOT NULL DEFAULT 0,
  stopped_number integer
);

CREATE TABLE feed_entries (
  user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  number integer NOT NULL,
  id text NOT NULL,
  type text NOT NULL,
  body text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  PRIMARY KEY (user_id, number)
);
CREATE INDEX feed_entries_created_at_idx ON feed_entries (created_at);
CREATE INDEX feed_entries_type_idx ON feed_entries (type);

-- Every notice asks whether its user has a program's token, and most users have only sign-ins.
CREATE INDEX tokens_programs_idx ON tokens (user_id) WHERE NOT ('ACCOUNT' = ANY (scopes));

ALTER TABLE chat_messages ADD idempotency_key text;
CREATE UNIQUE INDEX chat_messages_game_id_user_id_idempotency_key_key ON chat_messages (game_id, user_id, idempotency_key);
