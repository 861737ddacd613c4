package desk

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"

	"arbitro/internal/backup"
	"arbitro/internal/msg"
	"arbitro/internal/store"
)

// BackupExtension ends the name of a backup.
const BackupExtension = Extension + backup.Suffix

// Backup is a copy of an event, and what it holds.
type Backup struct {
	backup.Backup
	store.Glance
	Unusable error // why it cannot be restored
}

// Backups is all that is known of an event's backups.
type Backups struct {
	Folder string
	Second string   // where each is also copied; empty for nowhere
	List   []Backup // the newest first
}

// HasBackups reports whether an event has any. It need not open, or even exist.
func HasBackups(path string) bool { return len(kindOf(path).Shelf(path).List()) > 0 }

// FindBackups lists an event's backups, and reads each through as a restore would.
func FindBackups(ctx context.Context, path string) Backups {
	shelf := kindOf(path).Shelf(path)
	found := Backups{Folder: shelf.Folder()}
	if second, chosen := shelf.Second(); chosen {
		found.Second = second.Folder()
	}
	for _, b := range shelf.List() {
		glance, err := kindOf(path).examine(ctx, b.Path)
		found.List = append(found.List, Backup{b, glance, err})
	}
	return found
}

// Backups is FindBackups for the open event, once those on their way to the disk have arrived.
func (d *Desk) Backups(ctx context.Context) Backups {
	_ = d.file.Keeper().Wait() // BackupTrouble has it
	return FindBackups(ctx, d.Path())
}

// BackupOf returns the name of the event that a backup's file was made from.
func BackupOf(path string) string { return backup.StemOf(path) }

// BackupPath returns the file of an event's backup that has a number.
func BackupPath(path string, number int) (string, error) {
	list := kindOf(path).Shelf(path).List()
	if i := slices.IndexFunc(list, func(b backup.Backup) bool { return b.Number == number }); i >= 0 {
		return list[i].Path, nil
	}
	return "", msg.NotFound(msg.Key("backup.unknown").Str("Path", path).Str("Number", strconv.Itoa(number)))
}

// Restore makes the event at a path what a backup holds, and keeps what it replaces as another backup.
// Other processes may have the event open. A path with no file gets a new one.
func Restore(ctx context.Context, path, from string, via Via) (Receipt, error) {
	text := msg.Key(store.RestoredKey).Str("Name", filepath.Base(from))
	kind := kindOf(path)
	check := func(tx *store.Tx) error {
		_, err := kind.glance(from, tx)
		return err
	}
	kept, err := kind.Restore(ctx, path, store.Restoration{From: from, Entry: (&Desk{via: via}).entry(text), Check: check})
	if err != nil {
		return Receipt{}, err
	}
	if kept.Path != "" {
		text = msg.Key("backup.restored").Str("Name", filepath.Base(from)).Int("Number", kept.Number)
	}
	return Receipt{Text: text}, nil
}

// BackUp makes a backup that is never pruned, and waits for it.
func (d *Desk) BackUp(ctx context.Context) (Receipt, error) {
	text, err := d.file.BackUp(ctx)
	return Receipt{Text: text}, err
}

// SetSecondFolder has every backup also copied into a folder, such as a USB stick, beginning with one
// made now. With no folder, that stops.
func (d *Desk) SetSecondFolder(ctx context.Context, folder string) (Receipt, error) {
	text, err := d.file.SetSecondFolder(ctx, folder)
	return Receipt{Text: text}, err
}

// BackupTrouble says what went wrong with the latest backup, if anything did. That never stops a
// change. After Close it is the last word.
func (d *Desk) BackupTrouble() error { return d.file.Keeper().Trouble() }

// holdsAnEvent returns a check that what a file holds makes sense.
func holdsAnEvent(path string) func(*store.Tx) error {
	return func(tx *store.Tx) error {
		state, err := tx.Load()
		if err == nil {
			_, err = contentsOf(path, state)
		}
		return err
	}
}
