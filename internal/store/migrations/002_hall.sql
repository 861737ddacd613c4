-- What the event shares with the hall. None of it is in the history.

CREATE TABLE hall (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    revision     INTEGER NOT NULL,
    link_key     TEXT    NOT NULL,
    address      TEXT    NOT NULL,
    announcement TEXT    NOT NULL,
    held_from    INTEGER NOT NULL,
    ranking_held INTEGER NOT NULL,
    clock_round  INTEGER NOT NULL,
    clock_since  INTEGER NOT NULL,
    clock_spent  INTEGER NOT NULL,
    clock_added  INTEGER NOT NULL
) STRICT;

INSERT INTO hall VALUES (1, 1, '', '', '', 0, 0, 0, 0, 0, 0);

CREATE TABLE extra_time (
    table_no INTEGER PRIMARY KEY,
    extra    INTEGER NOT NULL
) STRICT;

CREATE TABLE referees (
    name   TEXT PRIMARY KEY,
    secret TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE reports (
    id        INTEGER PRIMARY KEY,
    revision  INTEGER NOT NULL,
    round     INTEGER NOT NULL,
    redraws   INTEGER NOT NULL,
    scenario  TEXT    NOT NULL,
    player_a  INTEGER NOT NULL,
    player_b  INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    answers   TEXT    NOT NULL,
    against   TEXT    NOT NULL,
    dismissed INTEGER NOT NULL
) STRICT;

CREATE INDEX reports_by_revision ON reports (revision);
