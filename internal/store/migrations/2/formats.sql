-- The two people of a doubles pair.
CREATE TABLE people (
    player   INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    position INTEGER NOT NULL CHECK (position IN (1, 2)),
    name     TEXT    NOT NULL,
    club     TEXT    NOT NULL,
    army     TEXT    NOT NULL,
    PRIMARY KEY (player, position)
) STRICT, WITHOUT ROWID;

-- When a league's game is due, and when it was played. Its number is its table_no in games.
CREATE TABLE game_dates (
    number INTEGER PRIMARY KEY,
    due    TEXT NOT NULL,
    played TEXT NOT NULL
) STRICT;

INSERT INTO defaults SELECT column1, column2 FROM (VALUES
    ('doubles', 'no'),
    ('early_leavers', 'keep'),
    ('groups', '0'),
    ('league_days', '7'),
    ('league_meetings', '1'),
    ('league_opponents', '0'),
    ('league_ranking', 'points'),
    ('league_state', 'open'),
    ('least_games', '0'),
    ('lives', '0')
) JOIN event;
