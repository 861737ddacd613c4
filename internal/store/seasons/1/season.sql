-- A season, in format 1. docs/season-file.md describes the tables.

CREATE TABLE season (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
) STRICT;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    id          INTEGER PRIMARY KEY,
    name        TEXT    NOT NULL,
    date        TEXT    NOT NULL,
    weight      REAL    NOT NULL,
    players     INTEGER NOT NULL,
    rounds      INTEGER NOT NULL,
    path        TEXT    NOT NULL,
    stamp       TEXT    NOT NULL,
    origin      TEXT    NOT NULL,
    created     TEXT    NOT NULL,
    source_name TEXT    NOT NULL,
    source_date TEXT    NOT NULL,
    unfinished  INTEGER NOT NULL
) STRICT;

CREATE TABLE placings (
    event          INTEGER NOT NULL,
    number         INTEGER NOT NULL,
    person         INTEGER NOT NULL,
    name           TEXT    NOT NULL,
    club           TEXT    NOT NULL,
    faction        TEXT    NOT NULL,
    army           TEXT    NOT NULL,
    place          INTEGER NOT NULL,
    points         REAL    NOT NULL,
    wins           INTEGER NOT NULL,
    draws          INTEGER NOT NULL,
    losses         INTEGER NOT NULL,
    account_digest TEXT    NOT NULL,
    mail_digest    TEXT    NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    event     INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    date      TEXT    NOT NULL,
    round     INTEGER NOT NULL,
    player_a  INTEGER NOT NULL,
    player_b  INTEGER NOT NULL,
    partner_a INTEGER NOT NULL,
    partner_b INTEGER NOT NULL,
    outcome   INTEGER NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE factions (
    id   TEXT PRIMARY KEY,
    name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE people (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE spellings (
    person INTEGER NOT NULL,
    name   TEXT    NOT NULL,
    PRIMARY KEY (person, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE distincts (
    person_a INTEGER NOT NULL,
    person_b INTEGER NOT NULL,
    PRIMARY KEY (person_a, person_b)
) STRICT, WITHOUT ROWID;

-- What every kind of file has.

CREATE TABLE log (
    id    INTEGER PRIMARY KEY,
    at    TEXT NOT NULL,
    via   TEXT NOT NULL,
    who   TEXT NOT NULL,
    state TEXT NOT NULL,
    text  TEXT NOT NULL
) STRICT;

CREATE INDEX log_by_state ON log (state, id);

CREATE TABLE patches (
    entry INTEGER PRIMARY KEY REFERENCES log,
    rows  TEXT NOT NULL
) STRICT;

CREATE TABLE blobs (
    digest  BLOB PRIMARY KEY,
    content BLOB NOT NULL
) STRICT;
