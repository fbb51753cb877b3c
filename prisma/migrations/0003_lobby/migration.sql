ALTER TABLE games
  ADD rematch_of uuid REFERENCES games ON DELETE RESTRICT ON UPDATE CASCADE,
  ADD last_message integer NOT NULL DEFAULT 0,
  ADD due_at timestamptz(3) DEFAULT '1970-01-01 00:00:00+00';
CREATE UNIQUE INDEX games_rematch_of_key ON games (rematch_of);
CREATE INDEX games_status_visibility_created_at_id_idx ON games (status, visibility, created_at, id);
CREATE INDEX games_status_due_at_idx ON games (status, due_at);

CREATE TABLE invitations (
  game_id uuid NOT NULL REFERENCES games ON DELETE RESTRICT ON UPDATE CASCADE,
  user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  at timestamptz(3) NOT NULL,
  PRIMARY KEY (game_id, user_id)
);
CREATE INDEX invitations_user_id_at_game_id_idx ON invitations (user_id, at, game_id);

CREATE TABLE chat_messages (
  id uuid PRIMARY KEY,
  game_id uuid NOT NULL REFERENCES games ON DELETE RESTRICT ON UPDATE CASCADE,
  number integer NOT NULL,
  user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  text text NOT NULL,
  seq integer NOT NULL,
  at timestamptz(3) NOT NULL
);
CREATE UNIQUE INDEX chat_messages_game_id_number_key ON chat_messages (game_id, number);
CREATE INDEX chat_messages_user_id_idx ON chat_messages (user_id);

CREATE TABLE ratings (
  user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE ON UPDATE CASCADE,
  title text NOT NULL,
  mu double precision NOT NULL,
  sigma double precision NOT NULL,
  score double precision NOT NULL,
  games integer NOT NULL,
  wins integer NOT NULL,
  PRIMARY KEY (user_id, title)
);
CREATE INDEX ratings_title_score_user_id_idx ON ratings (title, score, user_id);
