package store

import "context"

// Glance is how far an event has got.
type Glance struct {
	Players int
	Round   int // the latest; 0 before the first
	Games   int // in that round
	Results int // for those games
}

// GlanceAt reads a little of an event file or a backup, and changes nothing in it.
func GlanceAt(ctx context.Context, path string) (g Glance, err error) {
	l, err := connect(path)
	if err != nil {
		return g, err
	}
	defer func() { _ = l.close() }() // it was only read
	err = l.view(ctx, func(tx *Tx) error {
		if _, err := tx.version(len(migrations())); err != nil {
			return err
		}
		return tx.unreadable(tx.db.Raw(`WITH latest AS (SELECT coalesce(max(number), 0) AS number FROM rounds)
			SELECT (SELECT count(*) FROM players), (SELECT number FROM latest), count(*), count(nullif(answers, ''))
			FROM games WHERE round = (SELECT number FROM latest)`).Row().Scan(&g.Players, &g.Round, &g.Games, &g.Results))
	})
	return g, err
}
