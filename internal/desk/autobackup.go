package desk

import (
	"context"
	"errors"

	"arbitro/internal/backup"
	"arbitro/internal/custody"
)

// NewKeeper returns the keeper of an event's backups, or a season's.
func NewKeeper(ctx context.Context, path string) *backup.Keeper {
	ctx = context.WithoutCancel(ctx) // the keeper outlives whatever opened the file
	kind := kindOf(path)
	return backup.NewKeeper(kind.Shelf(path), backup.Reader{
		Check: func(made string) error {
			_, err := kind.examine(ctx, made)
			return err
		},
		Slim: func(made string) error { return kind.Slim(ctx, made) },
	})
}

func (s *Snapshot) mark() custody.Mark {
	return custody.Mark{History: s.position, Beside: s.Hall.Revision}
}

// endsRound reports whether a change brought in the last result of a round.
func endsRound(before, after *Snapshot) bool {
	round := after.Event.LastRound()
	return len(after.Event.OpenTables(round)) == 0 && len(before.Event.OpenTables(round)) > 0
}

// watchOver does a long-running process's share of the backups, and returns what is wrong.
func (d *Desk) watchOver(ctx context.Context, closing bool) error {
	defer d.announce(d.Snapshot())
	d.file.Turn.Lock()
	defer d.file.Turn.Unlock()
	if d.closed {
		return nil
	}
	err := d.file.View(ctx, d.file.CatchUp)
	switch {
	case err == nil:
		d.file.BackUpIfDue(ctx, closing)
		d.file.Keeper().Retry()
		return d.BackupTrouble()
	case errors.Is(err, Gone), errors.Is(err, Replaced), errors.Is(err, Unsound):
		d.rescue(ctx)
	}
	return err
}
