CREATE TABLE held_games (
  game_id uuid NOT NULL REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  user_id uuid NOT NULL REFERENCES users (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  version integer NOT NULL,
  due_at timestamptz(3) NOT NULL,
  PRIMARY KEY (game_id, user_id)
);
CREATE INDEX held_games_user_id_due_at_idx ON held_games (user_id, due_at);

CREATE TABLE allowances (
  user_id uuid PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  day integer NOT NULL,
  moves integer NOT NULL,
  next_run_at timestamptz(3) NOT NULL
);

CREATE TABLE process_clocks (
  id uuid PRIMARY KEY,
  seconds_ahead double precision NOT NULL,
  backend integer NOT NULL,
  seen_at timestamptz(3) NOT NULL
);
