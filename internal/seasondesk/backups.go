package seasondesk

import (
	"context"

	"arbitro/internal/backup"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/store"
)

// A season's backups are listed and restored as an event's are: by desk.FindBackups and desk.Restore.

// backUp is for whoever holds the turn.
func (d *Desk) backUp(ctx context.Context, reason backup.Reason) error {
	s := d.Snapshot()
	salvage := func() (backup.Content, error) {
		return store.BuildSeason(context.WithoutCancel(ctx), d.Path(), s.State(), d.entry(msg.Key("season.log.salvaged")))
	}
	return d.file.View(ctx, func(tx *store.Tx) error {
		_, err := tx.MovedOn(s.position)
		if err == nil {
			d.keeper.Take(reason, tx.CopyTo, salvage)
			d.backedUp = s.position
		}
		return err
	})
}

// backUpIfDue makes a routine backup of what has changed, every few minutes or at once. It is for whoever
// holds the turn. A file that cannot be read is reported by whatever next needs it.
func (d *Desk) backUpIfDue(ctx context.Context, atOnce bool) {
	if d.Snapshot().position != d.backedUp && (atOnce || d.keeper.SuspectsDamage() || d.keeper.Due()) {
		_ = d.backUp(ctx, backup.Routine)
	}
}

// BackUp makes a backup that is never pruned, and waits for it.
func (d *Desk) BackUp(ctx context.Context) (desk.Receipt, error) {
	d.turn.Lock()
	err := d.backUp(ctx, backup.Manual)
	d.turn.Unlock()
	if err != nil {
		return desk.Receipt{}, err
	}
	text, err := d.keeper.Report()
	return desk.Receipt{Text: text}, err
}

// SetSecondFolder has every backup also copied into a folder, beginning with one made now. With no
// folder, that stops.
func (d *Desk) SetSecondFolder(ctx context.Context, folder string) (desk.Receipt, error) {
	if err := d.keeper.SetSecond(folder); err != nil {
		return desk.Receipt{}, err
	}
	if folder == "" {
		return desk.Receipt{Text: msg.Key("backup.no_second")}, nil
	}
	return d.BackUp(ctx)
}

// Backups lists the season's backups, once those on their way to the disk have arrived.
func (d *Desk) Backups(ctx context.Context) desk.Backups {
	_ = d.keeper.Wait() // BackupTrouble has it
	return desk.FindBackups(ctx, d.Path())
}

// BackupTrouble says what went wrong with the latest backup, if anything did. That never stops a change.
func (d *Desk) BackupTrouble() error { return d.keeper.Trouble() }
