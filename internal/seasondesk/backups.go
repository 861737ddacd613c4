package seasondesk

import (
	"context"

	"arbitro/internal/backup"
	"arbitro/internal/custody"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/store"
)

// A season's backups are listed and restored as an event's are: by desk.FindBackups and desk.Restore.

func (s *Snapshot) mark() custody.Mark { return custody.Mark{History: s.position} }

// rebuild makes a file of the season as a snapshot has it, without its history.
func (d *Desk) rebuild(s *Snapshot) (backup.Content, error) {
	return store.BuildSeason(context.Background(), d.Path(), s.State(), d.entry(msg.Key("season.log.salvaged")))
}

// BackUp makes a backup that is never pruned, and waits for it.
func (d *Desk) BackUp(ctx context.Context) (desk.Receipt, error) {
	text, err := d.file.BackUp(ctx)
	return desk.Receipt{Text: text}, err
}

// SetSecondFolder has every backup also copied into a folder, beginning with one made now. With no
// folder, that stops.
func (d *Desk) SetSecondFolder(ctx context.Context, folder string) (desk.Receipt, error) {
	text, err := d.file.SetSecondFolder(ctx, folder)
	return desk.Receipt{Text: text}, err
}

// Backups lists the season's backups, once those on their way to the disk have arrived.
func (d *Desk) Backups(ctx context.Context) desk.Backups {
	_ = d.file.Keeper().Wait() // BackupTrouble has it
	return desk.FindBackups(ctx, d.Path())
}

// BackupTrouble says what went wrong with the latest backup, if anything did. That never stops a change.
func (d *Desk) BackupTrouble() error { return d.file.Keeper().Trouble() }
