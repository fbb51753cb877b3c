CREATE TYPE bot_level AS ENUM ('STANDARD', 'EXPERT');
ALTER TABLE games ADD bot_level bot_level NOT NULL DEFAULT 'STANDARD';

CREATE TABLE reviews (
  game_id uuid PRIMARY KEY REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  body json,
  due_at timestamptz(3),
  attempts integer NOT NULL DEFAULT 0
);
CREATE INDEX reviews_due_at_idx ON reviews (due_at);

-- Processes of 1.0.0 go on running while a cluster is upgraded. They answer UNAVAILABLE to `cannot_connect_now`, and
-- the client's next try may reach a newer one.
ALTER TABLE games ADD writer_version integer NOT NULL DEFAULT 1;

-- 1.0.0 would ignore a game's figures, deals and newer orders. Nor does it note who has moved by hand.
CREATE FUNCTION check_an_older_move() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF (SELECT writer_version FROM games WHERE id = NEW.game_id) > NEW.agenda_version THEN
    RAISE EXCEPTION 'this game needs a newer version of Makler' USING ERRCODE = 'cannot_connect_now';
  END IF;
  IF NEW.source = 'PLAYER' AND NEW.answers IS NOT NULL THEN
    UPDATE seats SET moved_by_hand = true WHERE game_id = NEW.game_id AND index = NEW.seat AND NOT moved_by_hand;
  END IF;
  RETURN NULL;
END
$$;

CREATE TRIGGER older_moves_are_checked AFTER INSERT ON moves
  FOR EACH ROW WHEN (NEW.agenda_version < 2) EXECUTE FUNCTION check_an_older_move();

-- 1.0.0 would leave the name's skeletons behind, and the account in its leagues and deals.
CREATE FUNCTION refuse_an_older_erasure() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'erasing an account needs a newer version of Makler' USING ERRCODE = 'cannot_connect_now';
END
$$;

CREATE TRIGGER older_erasures_are_refused AFTER UPDATE OF deleted_at ON users
  FOR EACH ROW WHEN (NEW.deleted_at IS NOT NULL AND NEW.name_skeleton IS DISTINCT FROM '')
  EXECUTE FUNCTION refuse_an_older_erasure();
