CREATE TABLE apps (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  owner_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  name text NOT NULL,
  redirect_uris text[],
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX apps_owner_id_idx ON apps (owner_id);

CREATE TABLE grants (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  app_id uuid NOT NULL REFERENCES apps ON DELETE CASCADE ON UPDATE CASCADE,
  user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  scopes token_scope[],
  redirect_uri text NOT NULL,
  code_hash text NOT NULL,
  code_challenge text NOT NULL,
  family_hash text,
  refresh_hash text,
  created_at timestamptz(3) NOT NULL,
  expires_at timestamptz(3) NOT NULL
);
CREATE UNIQUE INDEX grants_code_hash_key ON grants (code_hash);
CREATE UNIQUE INDEX grants_family_hash_key ON grants (family_hash);
CREATE INDEX grants_user_id_app_id_idx ON grants (user_id, app_id);
CREATE INDEX grants_app_id_idx ON grants (app_id);
CREATE INDEX grants_expires_at_idx ON grants (expires_at);

ALTER TABLE tokens
  ADD expires_at timestamptz(3),
  ADD grant_id uuid REFERENCES grants ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX tokens_grant_id_idx ON tokens (grant_id) WHERE grant_id IS NOT NULL;
CREATE INDEX tokens_expires_at_idx ON tokens (expires_at) WHERE expires_at IS NOT NULL AND grant_id IS NULL;

ALTER TABLE webhooks ADD app_id uuid REFERENCES apps ON DELETE CASCADE ON UPDATE CASCADE;
CREATE UNIQUE INDEX webhooks_app_id_key ON webhooks (app_id);

ALTER TABLE deliveries ADD for_user_id uuid REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX deliveries_for_user_id_idx ON deliveries (for_user_id) WHERE for_user_id IS NOT NULL;
