ALTER TABLE players ADD disqualified INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD army         TEXT    NOT NULL DEFAULT '';
ALTER TABLE players ADD rating       INTEGER NOT NULL DEFAULT 0;

-- The highest id that a player has ever had. It is beside the history, so that not even an undo
-- lets an id come to mean somebody else.
CREATE TABLE ids (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    last_player INTEGER NOT NULL
) STRICT;

-- A player who is gone may still be named by a report. One who is only in the history does no harm.
INSERT INTO ids SELECT 1, max(
    (SELECT coalesce(max(id), 0) FROM players),
    (SELECT coalesce(max(max(player_a, player_b)), 0) FROM reports)
);
