CREATE TYPE language AS ENUM ('en', 'ru');
CREATE TYPE token_scope AS ENUM ('READ', 'PLAY', 'ACCOUNT', 'ADMIN');

ALTER TABLE users
  ADD language language NOT NULL DEFAULT 'en',
  ADD time_zone text NOT NULL DEFAULT 'UTC',
  ADD is_admin boolean NOT NULL DEFAULT false,
  ADD suspended_at timestamptz(3),
  ADD deleted_at timestamptz(3);

ALTER TABLE tokens
  ADD id uuid NOT NULL DEFAULT gen_random_uuid(),
  ADD recovers_until timestamptz(3),
  ADD name text NOT NULL DEFAULT 'Sign-in',
  ADD scopes token_scope[] DEFAULT ARRAY['READ', 'PLAY', 'ACCOUNT', 'ADMIN']::token_scope[];
CREATE UNIQUE INDEX tokens_id_key ON tokens (id);

CREATE TABLE sign_in_links (
  hash text PRIMARY KEY,
  user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  expires_at timestamptz(3) NOT NULL,
  recovers boolean NOT NULL DEFAULT true
);
CREATE INDEX sign_in_links_user_id_idx ON sign_in_links (user_id);
