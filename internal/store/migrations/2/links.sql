-- A helper's link has a role, and a player's link can be replaced by another.

ALTER TABLE referees ADD role TEXT NOT NULL DEFAULT 'referee';

CREATE TABLE renewals (
    purpose TEXT    NOT NULL,
    player  INTEGER NOT NULL,
    times   INTEGER NOT NULL,
    PRIMARY KEY (purpose, player)
) STRICT, WITHOUT ROWID;
