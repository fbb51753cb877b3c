-- A rare kind of table is found without passing over every other game of its status.
CREATE INDEX games_lobby_seats_idx ON games (status, seat_count, (bots > 0), created_at, id) WHERE visibility = 'PUBLIC';
