ALTER TABLE decisions ADD COLUMN remind_at timestamptz(3);
CREATE INDEX decisions_remind_at_idx ON decisions (remind_at);

ALTER TABLE outbox ALTER COLUMN user_id DROP NOT NULL;

ALTER TABLE webhooks
  ALTER COLUMN user_id DROP NOT NULL,
  ADD COLUMN all_games boolean NOT NULL DEFAULT false,
  ADD COLUMN old_secret text,
  ADD COLUMN old_secret_until timestamptz(3),
  ADD COLUMN failing_since timestamptz(3),
  ADD COLUMN last_failure text,
  ADD COLUMN disabled_at timestamptz(3),
  ADD COLUMN busy_until timestamptz(3),
  ADD COLUMN round integer NOT NULL DEFAULT 0;
CREATE INDEX webhooks_all_games_idx ON webhooks (all_games);

ALTER TABLE deliveries
  ADD COLUMN type text NOT NULL DEFAULT '',
  ADD COLUMN created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  ADD COLUMN attempted_at timestamptz(3),
  ADD COLUMN last_status integer;
UPDATE deliveries SET type = body::json ->> 'type';
ALTER TABLE deliveries ALTER COLUMN type DROP DEFAULT, ALTER COLUMN created_at DROP DEFAULT;
DROP INDEX deliveries_webhook_id_idx;
CREATE INDEX deliveries_webhook_id_created_at_idx ON deliveries (webhook_id, created_at);
CREATE INDEX deliveries_created_at_idx ON deliveries (created_at);

CREATE TYPE channel_kind AS ENUM ('MAIL', 'DISCORD', 'SLACK', 'TELEGRAM');

CREATE TABLE channels (
  id uuid PRIMARY KEY,
  user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  kind channel_kind NOT NULL,
  address text NOT NULL,
  secret text NOT NULL,
  muted text[] DEFAULT ARRAY[]::text[],
  created_at timestamptz(3) NOT NULL,
  verified_at timestamptz(3),
  failing_since timestamptz(3),
  last_failure text,
  disabled_at timestamptz(3),
  busy_until timestamptz(3),
  round integer NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX channels_user_id_kind_key ON channels (user_id, kind);
CREATE INDEX channels_address_idx ON channels (address);

CREATE TABLE letters (
  id text PRIMARY KEY,
  channel_id uuid NOT NULL REFERENCES channels ON DELETE CASCADE ON UPDATE CASCADE,
  type text NOT NULL,
  data json NOT NULL,
  created_at timestamptz(3) NOT NULL,
  attempts integer NOT NULL DEFAULT 0,
  due_at timestamptz(3),
  delivered_at timestamptz(3),
  last_failure text
);
CREATE INDEX letters_due_at_idx ON letters (due_at);
CREATE INDEX letters_channel_id_idx ON letters (channel_id);
CREATE INDEX letters_created_at_idx ON letters (created_at);

CREATE TABLE schedules (
  user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  quiet_from text,
  quiet_until text,
  digest_at text
);

CREATE TABLE mail_moves (
  channel_id uuid NOT NULL REFERENCES channels ON DELETE CASCADE ON UPDATE CASCADE,
  decision_id text NOT NULL,
  seq integer NOT NULL,
  at timestamptz(3) NOT NULL,
  PRIMARY KEY (channel_id, decision_id)
);
