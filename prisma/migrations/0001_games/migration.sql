CREATE TYPE game_status AS ENUM ('OPEN', 'ACTIVE', 'FINISHED', 'ABANDONED');
CREATE TYPE visibility AS ENUM ('PRIVATE', 'PUBLIC');
CREATE TYPE orders_preset AS ENUM ('MANUAL', 'ASSIST', 'LIMITS', 'AUTOPILOT');
CREATE TYPE move_source AS ENUM ('PLAYER', 'ORDERS', 'BOT', 'TIMEOUT', 'SYSTEM');

CREATE TABLE users (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  name_key text NOT NULL,
  password_hash text,
  vacation_until timestamptz(3),
  vacation_year integer NOT NULL DEFAULT 0,
  vacation_days integer NOT NULL DEFAULT 0,
  created_at timestamptz(3) NOT NULL
);
CREATE UNIQUE INDEX users_name_key_key ON users (name_key);

CREATE TABLE tokens (
  hash text PRIMARY KEY,
  user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX tokens_user_id_idx ON tokens (user_id);

CREATE TABLE games (
  id uuid PRIMARY KEY,
  title text NOT NULL,
  options json NOT NULL,
  seat_count integer NOT NULL,
  bots integer NOT NULL,
  clock json NOT NULL,
  preset orders_preset NOT NULL,
  visibility visibility NOT NULL,
  invite text NOT NULL,
  seed text NOT NULL,
  salts text[] DEFAULT ARRAY[]::text[],
  creator_id uuid NOT NULL REFERENCES users ON DELETE RESTRICT ON UPDATE CASCADE,
  idempotency_key text,
  status game_status NOT NULL DEFAULT 'OPEN',
  seq integer NOT NULL DEFAULT 0,
  version integer NOT NULL DEFAULT 0,
  created_at timestamptz(3) NOT NULL,
  started_at timestamptz(3),
  paused_until timestamptz(3),
  finished_at timestamptz(3)
);
CREATE UNIQUE INDEX games_invite_key ON games (invite);
CREATE UNIQUE INDEX games_creator_id_idempotency_key_key ON games (creator_id, idempotency_key);

CREATE TABLE seats (
  game_id uuid NOT NULL REFERENCES games ON DELETE RESTRICT ON UPDATE CASCADE,
  index integer NOT NULL,
  user_id uuid REFERENCES users ON DELETE RESTRICT ON UPDATE CASCADE,
  salt text,
  orders json NOT NULL,
  memory json NOT NULL,
  expiries integer NOT NULL,
  unattended_turns integer NOT NULL,
  counted_round integer NOT NULL,
  bank_seconds double precision,
  pause_days integer,
  PRIMARY KEY (game_id, index)
);
CREATE UNIQUE INDEX seats_user_id_game_id_key ON seats (user_id, game_id);

CREATE TABLE moves (
  game_id uuid NOT NULL REFERENCES games ON DELETE RESTRICT ON UPDATE CASCADE,
  seq integer NOT NULL,
  at timestamptz(3) NOT NULL,
  rules integer NOT NULL,
  seat integer,
  source move_source NOT NULL,
  answers integer,
  action json,
  events json NOT NULL,
  agenda_version integer NOT NULL,
  agenda json NOT NULL,
  PRIMARY KEY (game_id, seq)
);

CREATE FUNCTION refuse_rewriting_the_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'the move log is append-only: % is refused', TG_OP USING ERRCODE = 'restrict_violation';
END
$$;

CREATE TRIGGER moves_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON moves
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewriting_the_log();

CREATE TABLE snapshots (
  game_id uuid NOT NULL REFERENCES games ON DELETE RESTRICT ON UPDATE CASCADE,
  seq integer NOT NULL,
  format text NOT NULL,
  state json NOT NULL,
  PRIMARY KEY (game_id, seq)
);

CREATE TABLE decisions (
  game_id uuid NOT NULL REFERENCES games ON DELETE RESTRICT ON UPDATE CASCADE,
  seat integer NOT NULL,
  asked_at integer NOT NULL,
  for_offer boolean NOT NULL,
  seconds double precision NOT NULL,
  runs_from timestamptz(3) NOT NULL,
  deadline timestamptz(3) NOT NULL,
  announced boolean NOT NULL,
  due_at timestamptz(3) NOT NULL,
  failures integer NOT NULL DEFAULT 0,
  PRIMARY KEY (game_id, seat)
);
CREATE INDEX decisions_due_at_idx ON decisions (due_at);

CREATE TABLE heartbeat (
  sole boolean PRIMARY KEY DEFAULT true,
  at timestamptz(3) NOT NULL
);

CREATE TABLE outbox (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  type text NOT NULL,
  user_id uuid NOT NULL,
  data json NOT NULL,
  at timestamptz(3) NOT NULL,
  due_at timestamptz(3) NOT NULL
);
CREATE INDEX outbox_due_at_idx ON outbox (due_at);

CREATE TABLE webhooks (
  id uuid PRIMARY KEY,
  user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  url text NOT NULL,
  secret text NOT NULL,
  events text[],
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX webhooks_user_id_idx ON webhooks (user_id);

CREATE TABLE deliveries (
  id text PRIMARY KEY,
  webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE ON UPDATE CASCADE,
  body text NOT NULL,
  attempts integer NOT NULL DEFAULT 0,
  due_at timestamptz(3),
  delivered_at timestamptz(3),
  last_failure text
);
CREATE INDEX deliveries_due_at_idx ON deliveries (due_at);
CREATE INDEX deliveries_webhook_id_idx ON deliveries (webhook_id);
