-- Categories, marks, votes and prizes. They are part of the history, like the event's own records.

CREATE TABLE categories (
    id             TEXT PRIMARY KEY,
    name           TEXT    NOT NULL,
    position       INTEGER NOT NULL,
    max            INTEGER NOT NULL,
    checklist      TEXT    NOT NULL,
    weights        TEXT    NOT NULL,
    opponents_only INTEGER NOT NULL,
    public         INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE marks (
    category TEXT    NOT NULL REFERENCES categories DEFERRABLE INITIALLY DEFERRED,
    player   INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    judge    TEXT    NOT NULL,
    parts    TEXT    NOT NULL,
    PRIMARY KEY (category, player, judge)
) STRICT, WITHOUT ROWID;

CREATE TABLE votes (
    category TEXT    NOT NULL REFERENCES categories DEFERRABLE INITIALLY DEFERRED,
    voter    INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    rank     INTEGER NOT NULL,
    choice   INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (category, voter, rank)
) STRICT, WITHOUT ROWID;

CREATE TABLE prizes (
    title    TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    basis    TEXT    NOT NULL,
    subject  TEXT    NOT NULL,
    place    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE reveals (
    turn  INTEGER PRIMARY KEY,
    title TEXT NOT NULL
) STRICT;

INSERT INTO defaults SELECT 'overall', '' FROM event;
INSERT INTO defaults SELECT 'prizes_each', 'any' FROM event;
