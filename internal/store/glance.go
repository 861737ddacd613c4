package store

// Glance is how far an event or a season has got.
type Glance struct {
	Players int
	Round   int // the latest; 0 before the first
	Games   int // in that round
	Results int // for those games

	OfSeason bool
	Events   int // in that season
}

// Glance counts what the file has.
func (tx *Tx) Glance() (g Glance, err error) {
	err = tx.db.Raw(`WITH latest AS (SELECT coalesce(max(number), 0) AS number FROM rounds)
		SELECT (SELECT count(*) FROM players), (SELECT number FROM latest), count(*), count(nullif(answers, ''))
		FROM games WHERE round = (SELECT number FROM latest)`).Row().Scan(&g.Players, &g.Round, &g.Games, &g.Results)
	return g, tx.unreadable(err)
}
