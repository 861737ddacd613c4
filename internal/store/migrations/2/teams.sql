CREATE TABLE teams (
    id       INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 1000000),
    name     TEXT    NOT NULL,
    slot     INTEGER NOT NULL,
    cut_seed INTEGER NOT NULL
) STRICT;

CREATE TABLE members (
    player   INTEGER PRIMARY KEY REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    team     INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
    position INTEGER NOT NULL,
    captain  INTEGER NOT NULL
) STRICT;

-- A match's boards are the round's games between the players of its teams. In a bye, team_b is 0.
CREATE TABLE matches (
    round    INTEGER NOT NULL REFERENCES rounds DEFERRABLE INITIALLY DEFERRED,
    team_a   INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
    team_b   INTEGER NOT NULL,
    table_no INTEGER NOT NULL,
    slot     INTEGER NOT NULL,
    notes    TEXT    NOT NULL,
    PRIMARY KEY (round, team_a)
) STRICT, WITHOUT ROWID;

CREATE TABLE team_adjustments (
    id     INTEGER PRIMARY KEY,
    team   INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
    points INTEGER NOT NULL,
    reason TEXT    NOT NULL
) STRICT;

CREATE TABLE team_playoffs (
    id       INTEGER NOT NULL,
    position INTEGER NOT NULL,
    round    INTEGER NOT NULL,
    team     INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (id, position)
) STRICT, WITHOUT ROWID;

-- The captains' choices are beside the history, so that no entry of it can give one away.
CREATE TABLE captain_choices (
    round    INTEGER NOT NULL,
    sitting  TEXT    NOT NULL,
    step     INTEGER NOT NULL,
    side     INTEGER NOT NULL,
    first    INTEGER NOT NULL,
    second   INTEGER NOT NULL,
    table_no INTEGER NOT NULL,
    PRIMARY KEY (sitting, step, side)
) STRICT, WITHOUT ROWID;

INSERT INTO defaults SELECT column1, column2 FROM (VALUES
    ('team_size', ''),
    ('boards', 'rank'),
    ('match_points', '2-1-0'),
    ('match_margin', '1'),
    ('match_cap', ''),
    ('team_ranking', 'match_points,game_points,opponents')
) JOIN event;
