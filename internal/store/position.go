package store

import (
	"database/sql"
	"errors"
	"time"
)

// Position is a point in one event's history. The zero Position is before any.
type Position struct {
	Revision int

	seed     int64
	game     string
	at, text string // of the entry whose id is the revision
}

func (p Position) sameEvent(other Position) bool { return p.seed == other.seed && p.game == other.game }

func (p Position) time() time.Time {
	at, _ := time.Parse(time.RFC3339, p.at) // one that makes no sense is long ago
	return at
}

// Position returns where the file is now.
func (tx *Tx) Position() (Position, error) {
	p, err := tx.position("SELECT log.id, seed, game, at, text FROM log, event WHERE log.id = (SELECT max(id) FROM log)")
	return p, tx.unreadable(err)
}

func (tx *Tx) position(query string, args ...any) (p Position, err error) {
	err = tx.db.Raw(query, args...).Row().Scan(&p.Revision, &p.seed, &p.game, &p.at, &p.text)
	return p, err
}

// MovedOn reports whether the file has changed since a position. If it got where it is neither by
// changes nor by a restore, another file has been copied over it: to follow that one would silently
// lose what was shown as saved.
func (tx *Tx) MovedOn(from Position) (bool, error) {
	if from == (Position{}) {
		return true, nil
	}
	version, err := tx.version(tx.format)
	if err != nil {
		return false, err
	}
	now, err := tx.Position()
	switch {
	case err != nil:
		return false, err
	case version != tx.format, !now.sameEvent(from):
		return false, replaced(tx.path)
	case now == from:
		return false, nil
	}
	then, err := tx.position("SELECT log.id, seed, game, at, text FROM log, event WHERE log.id = ?", from.Revision)
	if then == from {
		return true, nil
	}
	if err == nil || errors.Is(err, sql.ErrNoRows) {
		err = tx.restoredSince(from)
	}
	return true, err
}

func (tx *Tx) restoredSince(from Position) error {
	restores, err := tx.entries(tx.db.Raw("SELECT * FROM log WHERE text ->> 'key' = ? ORDER BY id DESC LIMIT 1", RestoredKey))
	if err != nil {
		return err
	}
	if len(restores) == 0 || restores[0].At.Before(from.time()) {
		return replaced(tx.path)
	}
	return nil
}
