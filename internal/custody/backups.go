package custody

import (
	"context"

	"arbitro/internal/backup"
	"arbitro/internal/msg"
	"arbitro/internal/store"
)

// Keeper returns the keeper of the file's backups.
func (f *File[S]) Keeper() *backup.Keeper { return f.keeper.Load() }

// TakeBackup copies the file as a transaction sees it. It is for whoever holds the turn.
func (f *File[S]) TakeBackup(tx *store.Tx, reason backup.Reason) {
	shown := f.Snapshot()
	f.Keeper().Take(reason, tx.CopyTo, func() (backup.Content, error) { return f.reader.Salvage(shown) })
	f.backedUp = f.Mark()
}

// backUp is for whoever holds the turn.
func (f *File[S]) backUp(ctx context.Context, reason backup.Reason) error {
	return f.View(ctx, func(tx *store.Tx) error {
		_, err := tx.MovedOn(f.Mark().History)
		if err == nil {
			f.TakeBackup(tx, reason)
		}
		return err
	})
}

// BackUpIfDue makes a routine backup of what has changed, every few minutes or at once. It is for
// whoever holds the turn. A file that cannot be read is reported by whatever next needs it. One that
// is known to be damaged is backed up at every change, which is also how its restore is noticed.
func (f *File[S]) BackUpIfDue(ctx context.Context, atOnce bool) {
	keeper := f.Keeper()
	if f.Mark() != f.backedUp && (atOnce || keeper.SuspectsDamage() || keeper.Due()) {
		_ = f.backUp(ctx, backup.Routine)
	}
}

// BackUp makes a backup that is never pruned, waits for it, and says where it is.
func (f *File[S]) BackUp(ctx context.Context) (msg.Text, error) {
	f.Turn.Lock()
	err := f.backUp(ctx, backup.Manual)
	f.Turn.Unlock()
	if err != nil {
		return msg.Text{}, err
	}
	return f.Keeper().Report()
}

// SetSecondFolder has every backup also copied into a folder, beginning with one made now. With no
// folder, that stops.
func (f *File[S]) SetSecondFolder(ctx context.Context, folder string) (msg.Text, error) {
	if err := f.Keeper().SetSecond(folder); err != nil {
		return msg.Text{}, err
	}
	if folder == "" {
		return msg.Key("backup.no_second"), nil
	}
	return f.BackUp(ctx)
}
