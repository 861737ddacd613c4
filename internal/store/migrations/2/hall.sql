-- A submission knows the phone that sent it, and the sides that its sheet was filled in for.

ALTER TABLE reports ADD COLUMN sender    TEXT    NOT NULL DEFAULT '';
ALTER TABLE reports ADD COLUMN replaced  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE reports ADD COLUMN attacker  TEXT    NOT NULL DEFAULT '';
ALTER TABLE reports ADD COLUMN faction_a TEXT    NOT NULL DEFAULT '';
ALTER TABLE reports ADD COLUMN faction_b TEXT    NOT NULL DEFAULT '';

UPDATE reports SET attacker = g.attacker, faction_a = g.faction_a, faction_b = g.faction_b
FROM games g
WHERE NOT dismissed AND g.round = reports.round AND g.player_a = reports.player_a AND g.player_b = reports.player_b;

-- Setting a submission aside is in the history, so that it can be undone.

CREATE TABLE dismissals (
    submission INTEGER PRIMARY KEY
) STRICT;

-- Extra time belongs to a game's players, at whichever table they are.

ALTER TABLE extra_time RENAME TO extra_time_by_table;

CREATE TABLE extra_time (
    player_a INTEGER NOT NULL,
    player_b INTEGER NOT NULL,
    extra    INTEGER NOT NULL,
    PRIMARY KEY (player_a, player_b)
) STRICT, WITHOUT ROWID;

INSERT INTO extra_time
SELECT player_a, player_b, extra FROM extra_time_by_table JOIN games USING (table_no)
WHERE round = (SELECT clock_round FROM hall);

DROP TABLE extra_time_by_table;
