CREATE TYPE bot_level AS ENUM ('STANDARD', 'EXPERT');
ALTER TABLE games ADD bot_level bot_level NOT NULL DEFAULT 'STANDARD';

CREATE TABLE reviews (
  game_id uuid PRIMARY KEY REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  body json,
  due_at timestamptz(3),
  attempts integer NOT NULL DEFAULT 0
);
CREATE INDEX reviews_due_at_idx ON reviews (due_at);
