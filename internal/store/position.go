package store

import (
	"database/sql"
	"errors"
	"time"
)

// Position is a point in one file's history. The zero Position is before any.
type Position struct {
	Revision int

	identity string // of the file, as its Kind tells it
	at, text string // of the entry whose id is the revision
}

func (p Position) time() time.Time {
	at, _ := time.Parse(time.RFC3339, p.at) // one that makes no sense is long ago
	return at
}

// Position returns where the file is now.
func (tx *Tx) Position() (Position, error) {
	p, err := tx.position("(SELECT max(id) FROM log)")
	return p, tx.unreadable(err)
}

func (tx *Tx) position(entry string, args ...any) (p Position, err error) {
	err = tx.db.Raw("SELECT id, ("+tx.kind.identity+"), at, text FROM log WHERE id = "+entry, args...).Row().Scan(&p.Revision, &p.identity, &p.at, &p.text)
	return p, err
}

// MovedOn reports whether the file has changed since a position. If it got where it is neither by
// changes nor by a restore, another file has been copied over it: to follow that one would silently
// lose what was shown as saved.
func (tx *Tx) MovedOn(from Position) (bool, error) {
	if from == (Position{}) {
		return true, nil
	}
	now, err := tx.Position()
	switch {
	case err != nil:
		return false, err
	case now.identity != from.identity:
		return false, replaced(tx.path)
	case now == from:
		return false, nil
	}
	then, err := tx.position("?", from.Revision)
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
