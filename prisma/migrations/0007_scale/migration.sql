-- The dashboard's sums. They start empty, and a worker fills them from the log and the games.
DROP TABLE move_counts;
DROP TABLE moves_counted;

CREATE TABLE sums_until (
  sole boolean PRIMARY KEY DEFAULT true,
  at timestamptz(3) NOT NULL
);

CREATE TABLE day_counts (
  day date PRIMARY KEY,
  moves integer NOT NULL,
  player_moves integer NOT NULL,
  new_players integer NOT NULL,
  finished_games integer NOT NULL
);

CREATE TABLE running_totals (
  measure text NOT NULL,
  title text NOT NULL,
  bucket integer NOT NULL,
  day date NOT NULL,
  count double precision NOT NULL,
  sum double precision NOT NULL,
  PRIMARY KEY (measure, title, bucket, day)
);
CREATE INDEX running_totals_all_time_idx ON running_totals (measure) WHERE day = '9999-12-31';

CREATE TABLE game_counts (
  title text NOT NULL,
  status game_status NOT NULL,
  games integer NOT NULL,
  PRIMARY KEY (title, status)
);

ALTER TABLE games ADD COLUMN counted_as game_status;
CREATE INDEX games_uncounted_idx ON games (id) WHERE counted_as IS DISTINCT FROM status;

-- Lists of games. A move alters none of these columns, so it writes to none of these indexes.
DROP INDEX games_status_visibility_created_at_id_idx;
CREATE INDEX games_lobby_idx ON games (
  status, created_at, id, title, seat_count, (bots > 0),
  (coalesce(clock->>'decisionSeconds', clock->'bank'->>'initialSeconds')::int)
) WHERE visibility = 'PUBLIC';
CREATE INDEX games_status_created_at_id_idx ON games (status, created_at, id);
CREATE INDEX games_title_created_at_id_idx ON games (title, created_at, id);
CREATE INDEX games_title_status_created_at_id_idx ON games (title, status, created_at, id);

-- What is in trouble. These hold few rows, and cost the others nothing.
CREATE INDEX decisions_put_off_idx ON decisions (deadline) WHERE due_at > deadline;
CREATE INDEX decisions_broken_idx ON decisions (failures) WHERE failures > 0;
CREATE INDEX users_suspended_idx ON users (created_at, id) WHERE suspended_at IS NOT NULL;
CREATE INDEX webhooks_failing_idx ON webhooks (failing_since, id) WHERE failing_since IS NOT NULL;
CREATE INDEX channels_failing_idx ON channels (failing_since, id) WHERE failing_since IS NOT NULL;

-- Every run of `shortest` to three characters. Unlike pg_trgm, it needs no extension and heeds no locale.
CREATE FUNCTION parts_of_name(name text, shortest integer) RETURNS text[]
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE COST 1000 AS $$
  SELECT ARRAY(
    SELECT substr(name, start, size)
    FROM generate_series(shortest, 3) AS size, generate_series(1, length(name) - size + 1) AS start)
$$;
CREATE INDEX users_name_parts_idx ON users USING gin (parts_of_name(name_key, 1)) WITH (fastupdate = off);
