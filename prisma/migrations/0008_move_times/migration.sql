-- New moves fill gaps in old pages, and a restore reorders the log. Both blur a block-range index, which also
-- costs a move as much WAL as this one does.
DROP INDEX moves_at_idx;
CREATE INDEX moves_at_idx ON moves (at);
