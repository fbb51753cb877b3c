-- Not unique, since names that exist may look alike. The server fills these in: SQL has no table of confusables.
ALTER TABLE users
  ADD name_skeleton text,
  ADD capitals_skeleton text;
CREATE INDEX users_name_skeleton_idx ON users (name_skeleton);
CREATE INDEX users_capitals_skeleton_idx ON users (capitals_skeleton);

ALTER TABLE tokens ADD request_hash text;
CREATE INDEX tokens_request_hash_idx ON tokens (request_hash) WHERE request_hash IS NOT NULL;

CREATE TABLE recovery_links (
  user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  hash text NOT NULL,
  token_id uuid NOT NULL,
  created_at timestamptz(3) NOT NULL
);
CREATE UNIQUE INDEX recovery_links_hash_key ON recovery_links (hash);
