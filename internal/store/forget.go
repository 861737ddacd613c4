package store

import (
	"context"
	"encoding/json"
	"errors"

	"arbitro/tournament"
)

// privateTables hold all that is private, each under a column player.
var privateTables = []string{"entries", "entry_steps", "army_lists"}

// Erasure says whose private details are to go.
type Erasure struct {
	Players  []tournament.PlayerID
	Everyone bool // even players whom only a backup knows
}

func (x Erasure) players() string {
	text, _ := json.Marshal(append([]tournament.PlayerID{}, x.Players...)) // they are numbers
	return string(text)
}

func (tx *Tx) erase(x Erasure) error {
	for _, table := range privateTables {
		if err := tx.db.Exec("DELETE FROM "+table+" WHERE ? OR player IN (SELECT value FROM json_each(?))", x.Everyone, x.players()).Error; err != nil {
			return err
		}
	}
	return tx.reviseBook()
}

// Forget deletes private details, and logs that it did. File.Compact must follow.
func (tx *Tx) Forget(x Erasure, entry Entry) error {
	if err := errors.Join(tx.erase(x), tx.Log(entry, nil)); err != nil {
		return err
	}
	return tx.db.Exec("INSERT OR REPLACE INTO forgotten SELECT value, (SELECT max(id) FROM log) FROM json_each(?)", x.players()).Error
}

// forgetAgain returns the statements that take from a restored file whatever was forgotten after it was
// made. They are given the number of the restore's entry in that file.
func forgetAgain() (statements []string) {
	for _, table := range privateTables {
		statements = append(statements, "DELETE FROM "+table+" WHERE player IN (SELECT player FROM forgotten WHERE change >= ?)")
	}
	return statements
}

// Compact writes the file afresh, so that nothing which was deleted is left in its bytes.
func (f *File) Compact(ctx context.Context) error { return f.link.Load().compact(ctx) }

func (l *link) compact(ctx context.Context) error {
	return l.use(func() error { return l.db.WithContext(ctx).Exec("VACUUM").Error })
}

// ForgetInBackup erases private details from a backup of the event that is at a position, and from its
// bytes. It leaves alone the backup of another event, and one whose format has no such details.
func ForgetInBackup(ctx context.Context, path string, of Position, x Erasure) error {
	l, err := Events.connect(path)
	if err != nil {
		return err
	}
	defer l.discard()
	concerned := false
	err = l.writing(ctx, func(tx *Tx) error {
		format, err := tx.format()
		if err != nil || format < firstFormatWithEntries {
			return err
		}
		at, err := tx.Position()
		if err != nil || at.identity != of.identity {
			return err
		}
		concerned = true
		return tx.erase(x)
	})
	if err != nil || !concerned {
		return err
	}
	return l.compact(ctx)
}

const firstFormatWithEntries = 2
