-- What was said and what was drawn. docs/event-file.md explains each table.

CREATE TABLE event (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    game TEXT    NOT NULL,
    seed INTEGER NOT NULL
) STRICT;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE attachments (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (kind, name)
) STRICT;

CREATE TABLE players (
    id         INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 1000000),
    name       TEXT    NOT NULL,
    club       TEXT    NOT NULL,
    faction    TEXT    NOT NULL,
    units      INTEGER NOT NULL,
    pin        INTEGER NOT NULL,
    stand_in   INTEGER NOT NULL,
    ref        TEXT    NOT NULL,
    dropped    INTEGER NOT NULL,
    checked_in INTEGER NOT NULL,
    slot       INTEGER NOT NULL,
    cut_seed   INTEGER NOT NULL
) STRICT;

CREATE TABLE table_names (
    table_no INTEGER PRIMARY KEY,
    name     TEXT NOT NULL
) STRICT;

CREATE TABLE setups (
    round      INTEGER NOT NULL,
    table_no   INTEGER NOT NULL,
    scenario   TEXT    NOT NULL,
    deployment TEXT    NOT NULL,
    pieces     TEXT    NOT NULL,
    method     INTEGER NOT NULL,
    redraws    INTEGER NOT NULL,
    PRIMARY KEY (round, table_no)
) STRICT, WITHOUT ROWID;

CREATE TABLE rounds (
    number  INTEGER PRIMARY KEY,
    stage   TEXT    NOT NULL,
    method  INTEGER NOT NULL,
    redraws INTEGER NOT NULL
) STRICT;

CREATE TABLE games (
    round     INTEGER NOT NULL REFERENCES rounds DEFERRABLE INITIALLY DEFERRED,
    table_no  INTEGER NOT NULL,
    scenario  TEXT    NOT NULL,
    player_a  INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    faction_a TEXT    NOT NULL,
    side_a    TEXT    NOT NULL,
    player_b  INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    faction_b TEXT    NOT NULL,
    side_b    TEXT    NOT NULL,
    attacker  TEXT    NOT NULL,
    slot      INTEGER NOT NULL,
    notes     TEXT    NOT NULL,
    answers   TEXT    NOT NULL,
    evidence  TEXT    NOT NULL,
    PRIMARY KEY (round, table_no)
) STRICT, WITHOUT ROWID;

CREATE TABLE byes (
    round   INTEGER NOT NULL REFERENCES rounds DEFERRABLE INITIALLY DEFERRED,
    player  INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    awarded INTEGER NOT NULL,
    PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE leaves (
    round  INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    bye    INTEGER NOT NULL,
    PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE aparts (
    player_a INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    player_b INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (player_a, player_b)
) STRICT, WITHOUT ROWID;

CREATE TABLE adjustments (
    id     INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    points INTEGER NOT NULL,
    reason TEXT    NOT NULL
) STRICT;

CREATE TABLE awards (
    title  TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE playoffs (
    id      INTEGER PRIMARY KEY,
    round   INTEGER NOT NULL,
    players TEXT    NOT NULL
) STRICT;

CREATE TABLE log (
    id     INTEGER PRIMARY KEY,
    at     TEXT NOT NULL,
    via    TEXT NOT NULL,
    who    TEXT NOT NULL,
    state  TEXT NOT NULL,
    text   TEXT NOT NULL
) STRICT;

CREATE INDEX log_by_state ON log (state, id);

CREATE TABLE patches (
    entry INTEGER PRIMARY KEY REFERENCES log,
    rows  TEXT NOT NULL
) STRICT;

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
