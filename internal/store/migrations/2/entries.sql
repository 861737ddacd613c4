-- What is public about an entry is in the history.

ALTER TABLE players ADD waiting INTEGER NOT NULL DEFAULT 0;

CREATE TABLE fields (
    id       TEXT    PRIMARY KEY,
    position INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    kind     TEXT    NOT NULL,
    choices  TEXT    NOT NULL,
    public   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE field_values (
    player INTEGER NOT NULL,
    field  TEXT    NOT NULL,
    value  TEXT    NOT NULL,
    PRIMARY KEY (player, field)
) STRICT, WITHOUT ROWID;

INSERT INTO defaults SELECT column1, '' FROM (VALUES ('fee'), ('capacity'), ('list_points')), event;

-- What is private is beside it, in the three tables that have a player, and nowhere else.

CREATE TABLE entry_book (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    revision INTEGER NOT NULL,
    audience TEXT    NOT NULL
) STRICT;

INSERT INTO entry_book VALUES (1, 0, '');

CREATE TABLE entries (
    player  INTEGER PRIMARY KEY,
    details TEXT    NOT NULL CHECK (json_valid(details))
) STRICT;

-- What a change in the log did to an entry, for undoing it.
CREATE TABLE entry_steps (
    change INTEGER NOT NULL,
    player INTEGER NOT NULL,
    before TEXT    NOT NULL CHECK (json_valid(before)),
    after  TEXT    NOT NULL CHECK (json_valid(after)),
    PRIMARY KEY (change, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE army_lists (
    id      INTEGER PRIMARY KEY,
    player  INTEGER NOT NULL,
    digest  TEXT    NOT NULL,
    content BLOB    NOT NULL,
    UNIQUE (player, digest)
) STRICT;

-- Who was forgotten, and at which entry of the log, so that restoring an earlier copy brings nothing back.
CREATE TABLE forgotten (
    player INTEGER PRIMARY KEY,
    change INTEGER NOT NULL
) STRICT;
