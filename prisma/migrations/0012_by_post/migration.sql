ALTER TABLE seats
  ADD seen_seq integer NOT NULL DEFAULT 0,
  ADD kept_question integer,
  ADD answered_clock json,
  ADD handed_over boolean NOT NULL DEFAULT false;

CREATE TYPE deal_status AS ENUM ('OPEN', 'COUNTERED', 'AGREED', 'DONE', 'REFUSED', 'WITHDRAWN', 'LAPSED');

CREATE TABLE deals (
  id uuid PRIMARY KEY,
  game_id uuid NOT NULL REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  position double precision NOT NULL,
  from_seat integer NOT NULL,
  from_user_id uuid REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  to_user_id uuid REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  offer json NOT NULL,
  note text,
  counter_to uuid,
  idempotency_key text,
  status deal_status NOT NULL,
  cause json,
  seq integer,
  created_at timestamptz(3) NOT NULL,
  expires_at timestamptz(3) NOT NULL,
  due_at timestamptz(3)
);
CREATE INDEX deals_game_id_position_idx ON deals (game_id, position);
CREATE INDEX deals_game_id_status_idx ON deals (game_id, status);
CREATE INDEX deals_from_user_id_game_id_position_idx ON deals (from_user_id, game_id, position);
CREATE INDEX deals_to_user_id_game_id_position_idx ON deals (to_user_id, game_id, position);
CREATE UNIQUE INDEX deals_game_id_from_user_id_idempotency_key_key ON deals (game_id, from_user_id, idempotency_key);
CREATE INDEX deals_due_at_idx ON deals (due_at);

CREATE TABLE seat_offers (
  hash text PRIMARY KEY,
  game_id uuid NOT NULL REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  seat integer NOT NULL,
  offered_by uuid NOT NULL REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  expires_at timestamptz(3) NOT NULL
);
CREATE UNIQUE INDEX seat_offers_game_id_seat_offered_by_key ON seat_offers (game_id, seat, offered_by);
CREATE INDEX seat_offers_offered_by_idx ON seat_offers (offered_by);
