package desk

import (
	"context"
	"errors"
	"time"

	"arbitro/internal/msg"
	"arbitro/internal/store"
)

// Read returns an event as its file has it, and when it was created, which is zero if the history no longer
// says. The file is opened so that no byte of it can change, even to recover from a crash.
func Read(ctx context.Context, path string) (s *Snapshot, created time.Time, err error) {
	defer func() {
		if errors.Is(err, Unwritable) && store.HasJournal(path) {
			err = msg.Storage(msg.Key("file.needs_recovery").Str("Path", path), err)
		}
	}()
	file, err := store.Events.ReadOnly().Open(ctx, path)
	if err != nil {
		return nil, created, err
	}
	defer func() { _ = file.Close() }() // it was only read
	err = file.View(ctx, func(tx *store.Tx) error {
		first, _, err := tx.Entry(1)
		if err != nil {
			return err
		}
		if first.Text.Key == createdKey {
			created = first.At
		}
		s, err = catchUp(tx, file.Path(), &Snapshot{})
		return err
	})
	return s, created, err
}
