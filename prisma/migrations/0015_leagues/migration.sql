CREATE TYPE league_status AS ENUM ('OPEN', 'ACTIVE', 'FINISHED', 'CANCELLED');
CREATE TYPE member_status AS ENUM ('PLAYING', 'LEFT', 'REMOVED', 'REPLACED');

CREATE TABLE leagues (
  id uuid PRIMARY KEY,
  name text,
  organiser_id uuid NOT NULL REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  invite text NOT NULL,
  terms json NOT NULL,
  rounds integer NOT NULL,
  round integer NOT NULL DEFAULT 0,
  status league_status NOT NULL DEFAULT 'OPEN',
  idempotency_key text,
  created_at timestamptz(3) NOT NULL,
  finished_at timestamptz(3),
  due_at timestamptz(3)
);
CREATE UNIQUE INDEX leagues_invite_key ON leagues (invite);
CREATE UNIQUE INDEX leagues_organiser_id_idempotency_key_key ON leagues (organiser_id, idempotency_key);

ALTER TABLE games
  ADD organiser_id uuid REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  ADD league_id uuid REFERENCES leagues (id) ON DELETE RESTRICT ON UPDATE CASCADE;
CREATE INDEX games_organised_idx ON games (organiser_id, created_at, id) WHERE organiser_id IS NOT NULL AND league_id IS NULL;

CREATE TABLE league_members (
  league_id uuid NOT NULL REFERENCES leagues (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  user_id uuid NOT NULL REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  status member_status NOT NULL DEFAULT 'PLAYING',
  joined_at timestamptz(3) NOT NULL,
  replacement_hash text,
  PRIMARY KEY (league_id, user_id)
);
CREATE INDEX league_members_user_id_idx ON league_members (user_id);
CREATE UNIQUE INDEX league_members_replacement_hash_key ON league_members (replacement_hash);

CREATE TABLE league_tables (
  game_id uuid PRIMARY KEY REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  league_id uuid NOT NULL REFERENCES leagues (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  round integer NOT NULL,
  number integer NOT NULL,
  places json,
  counted boolean NOT NULL DEFAULT false
);
CREATE UNIQUE INDEX league_tables_league_id_round_number_key ON league_tables (league_id, round, number);
CREATE INDEX league_tables_uncounted_idx ON league_tables (league_id) WHERE NOT counted;

CREATE TABLE league_seats (
  game_id uuid NOT NULL REFERENCES league_tables (game_id) ON DELETE RESTRICT ON UPDATE CASCADE,
  seat integer NOT NULL,
  user_id uuid NOT NULL REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  PRIMARY KEY (game_id, seat)
);

CREATE TABLE organiser_acts (
  id uuid PRIMARY KEY,
  league_id uuid REFERENCES leagues (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  game_id uuid REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  kind text NOT NULL,
  user_id uuid REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  replacement_id uuid REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  seconds integer,
  at timestamptz(3) NOT NULL
);
CREATE INDEX organiser_acts_league_id_at_id_idx ON organiser_acts (league_id, at, id);
CREATE INDEX organiser_acts_game_id_at_id_idx ON organiser_acts (game_id, at, id);
