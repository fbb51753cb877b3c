ALTER TABLE webhooks ADD COLUMN token_id uuid REFERENCES tokens (id) ON DELETE SET NULL ON UPDATE CASCADE;
CREATE INDEX webhooks_token_id_idx ON webhooks (token_id);

ALTER TABLE games ADD COLUMN pause_lapses_at timestamptz(3);
CREATE INDEX games_pause_lapses_at_idx ON games (status, pause_lapses_at) WHERE pause_lapses_at IS NOT NULL;
UPDATE games SET pause_lapses_at = now() + interval '7 days'
WHERE id IN (SELECT game_id FROM seats WHERE pause_days IS NOT NULL);
