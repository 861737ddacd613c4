package desk

import (
	"context"
	"errors"

	"arbitro/internal/backup"
	"arbitro/internal/store"
	"arbitro/tournament"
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

// mark tells whether there is anything new to back up: in the event, or in the hall beside it.
type mark struct {
	event store.Position
	hall  int
}

func (s *Snapshot) mark() mark { return mark{s.position, s.Hall.Revision} }

// backUp is for whoever holds the turn.
func (d *Desk) backUp(ctx context.Context, reason backup.Reason) error {
	return d.file.View(ctx, func(tx *store.Tx) error {
		_, err := tx.MovedOn(d.Snapshot().position)
		if err == nil {
			d.takeBackup(tx, reason)
		}
		return err
	})
}

func (d *Desk) takeBackup(tx *store.Tx, reason backup.Reason) {
	d.keeper.Load().Take(reason, tx.CopyTo, d.rebuilder())
	d.backedUp = d.Snapshot().mark()
}

// backUpIfDue makes a routine backup of what has changed, every few minutes or at once. It is for
// whoever holds the turn. A file that cannot be read is reported by whatever next needs it. One that
// is known to be damaged is backed up at every change, which is also how its restore is noticed.
func (d *Desk) backUpIfDue(ctx context.Context, atOnce bool) {
	keeper := d.keeper.Load()
	if d.Snapshot().mark() != d.backedUp && (atOnce || keeper.SuspectsDamage() || keeper.Due()) {
		_ = d.backUp(ctx, backup.Routine)
	}
}

// endsRound reports whether a change brought in the last result of a round.
func endsRound(before, after *tournament.Event) bool {
	round := after.LastRound()
	return len(after.OpenTables(round)) == 0 && len(before.OpenTables(round)) > 0
}

// watchOver does a long-running process's share of the backups, and returns what is wrong.
func (d *Desk) watchOver(ctx context.Context, closing bool) error {
	defer d.announce(d.Snapshot())
	d.turn.Lock()
	defer d.turn.Unlock()
	if d.closed {
		return nil
	}
	err := d.file.View(ctx, d.catchUp)
	switch {
	case err == nil:
		d.backUpIfDue(ctx, closing)
		d.keeper.Load().Retry()
		return d.BackupTrouble()
	case errors.Is(err, Gone), errors.Is(err, Replaced), errors.Is(err, Unsound):
		d.rescue(ctx)
	}
	return err
}
