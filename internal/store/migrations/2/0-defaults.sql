-- The default of each setting when the event was made. It is beside the history, and never changes, so
-- that a later release's other default does not re-rank the event. Whichever script comes with a new
-- setting adds its row; this one's name has it run first.

CREATE TABLE defaults (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Release 1.0's, for one game or for all.
WITH released (game, name, value) AS (VALUES
    (NULL, 'bye_points', ''),
    (NULL, 'club_rounds', '1'),
    (NULL, 'cut', '0'),
    (NULL, 'date', ''),
    (NULL, 'format', 'swiss'),
    (NULL, 'language', 'en'),
    (NULL, 'name', ''),
    (NULL, 'pair_within', 'rank'),
    (NULL, 'paper', 'a4'),
    (NULL, 'phone_reports', 'review'),
    (NULL, 'place', ''),
    (NULL, 'rounds', '3'),
    (NULL, 'tables', ''),
    (NULL, 'third_place', 'no'),
    ('operation-ww2', 'bands', '0:1-1,1:3-0'),
    ('operation-ww2', 'bye_vp', '12'),
    ('operation-ww2', 'distances', 'edges'),
    ('operation-ww2', 'empty_objective', 'contested'),
    ('operation-ww2', 'factions', 'prefer'),
    ('operation-ww2', 'piece_sizes', ''),
    ('operation-ww2', 'radio_defender', 'printed'),
    ('operation-ww2', 'recon_kills', 'equal'),
    ('operation-ww2', 'retreat_keeps', 'kills'),
    ('operation-ww2', 'round_minutes', '120'),
    ('operation-ww2', 'scenario_list', ''),
    ('operation-ww2', 'scenarios', 'per-table'),
    ('operation-ww2', 'sides', 'random'),
    ('operation-ww2', 'stock', ''),
    ('operation-ww2', 'tiebreaks', 'opponents_net,vp_diff,vp_for'),
    ('operation-ww2', 'unit_cap', '12'),
    ('twilight-struggle', 'bands', '0:1-1,1:2-0'),
    ('twilight-struggle', 'bidding', 'off'),
    ('twilight-struggle', 'bye_vp', '0'),
    ('twilight-struggle', 'china_card_vp', '1'),
    ('twilight-struggle', 'factions', 'prefer'),
    ('twilight-struggle', 'handicap', '2'),
    ('twilight-struggle', 'optional_cards', 'yes'),
    ('twilight-struggle', 'round_minutes', '180'),
    ('twilight-struggle', 'tiebreaks', 'opponents,head_to_head,wins'),
    ('generic', 'bands', '0:1-1,1:3-0'),
    ('generic', 'bye_vp', '0'),
    ('generic', 'round_minutes', '120'),
    ('generic', 'tiebreaks', 'opponents_net,vp_diff,vp_for')
)
INSERT INTO defaults SELECT name, value FROM released JOIN event ON coalesce(released.game, event.game) = event.game;
