-- The type is replaced, since a restore must be able to use the new value in the same transaction.
ALTER TYPE channel_kind RENAME TO old_channel_kind;
CREATE TYPE channel_kind AS ENUM ('MAIL', 'DISCORD', 'SLACK', 'TELEGRAM', 'PUSH');
ALTER TABLE channels ALTER kind TYPE channel_kind USING kind::text::channel_kind;
DROP TYPE old_channel_kind;

CREATE TABLE push_keys (
  sole boolean PRIMARY KEY DEFAULT true CHECK (sole),
  public_key text NOT NULL,
  private_key text NOT NULL
);

CREATE TABLE push_devices (
  id text PRIMARY KEY,
  channel_id uuid NOT NULL REFERENCES channels (id) ON DELETE CASCADE ON UPDATE CASCADE,
  token_id uuid NOT NULL REFERENCES tokens (id) ON DELETE CASCADE ON UPDATE CASCADE,
  name text,
  endpoint text NOT NULL,
  p256dh text NOT NULL,
  auth text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  last_failure text,
  paused_until timestamptz(3)
);
CREATE INDEX push_devices_channel_id_idx ON push_devices (channel_id);
CREATE INDEX push_devices_token_id_idx ON push_devices (token_id);

CREATE TABLE push_receipts (
  device_id text NOT NULL REFERENCES push_devices (id) ON DELETE CASCADE ON UPDATE CASCADE,
  message_id text NOT NULL,
  at timestamptz(3) NOT NULL,
  PRIMARY KEY (device_id, message_id)
);
