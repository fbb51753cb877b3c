-- A game's changed figures need no column: they are kept in its options.
ALTER TABLE games ADD name text;
