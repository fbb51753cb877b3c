-- Games that are already over get no `unrated_cause`, and so keep counting as they did.
ALTER TABLE games
  ADD rated boolean NOT NULL DEFAULT true,
  ADD unrated_cause text;

ALTER TABLE seats ADD moved_by_hand boolean NOT NULL DEFAULT false;
UPDATE seats SET moved_by_hand = true
WHERE user_id IS NOT NULL AND game_id IN (SELECT id FROM games WHERE status = 'ACTIVE') AND EXISTS (
  SELECT FROM moves WHERE game_id = seats.game_id AND seat = index AND source = 'PLAYER' AND answers IS NOT NULL
);

ALTER TABLE ratings
  ADD rivals uuid[] DEFAULT ARRAY[]::uuid[],
  ADD provisional boolean NOT NULL DEFAULT true;
UPDATE ratings SET rivals = met.rivals[:3], provisional = games < 5 OR cardinality(met.rivals) < 3
FROM (
  SELECT own.user_id, title, array_agg(DISTINCT rival.user_id ORDER BY rival.user_id) AS rivals
  FROM games JOIN seats AS own ON own.game_id = id JOIN seats AS rival ON rival.game_id = id AND rival.index <> own.index
  WHERE status = 'FINISHED' AND due_at IS NULL AND options -> 'figures' IS NULL
    AND NOT EXISTS (SELECT FROM seats WHERE game_id = id AND (user_id IS NULL OR handed_over))
  GROUP BY own.user_id, title
) AS met
WHERE (ratings.user_id, ratings.title) = (met.user_id, met.title);
CREATE INDEX ratings_title_provisional_score_user_id_idx ON ratings (title, provisional, score, user_id);

CREATE TABLE rating_changes (
  game_id uuid NOT NULL REFERENCES games (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  user_id uuid NOT NULL REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  before double precision NOT NULL,
  after double precision NOT NULL,
  provisional boolean NOT NULL,
  PRIMARY KEY (game_id, user_id)
);
CREATE INDEX rating_changes_user_id_idx ON rating_changes (user_id);

CREATE TABLE stale_ratings (
  id uuid PRIMARY KEY,
  title text NOT NULL
);

-- A search for people takes «е» and «ё» for one letter.
DROP INDEX users_name_parts_idx;
CREATE INDEX users_name_parts_idx ON users USING gin (parts_of_name(replace(name_key, 'ё', 'е'), 1)) WITH (fastupdate = off);
