package desk

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strconv"

	"arbitro/internal/backup"
	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/tournament"
)

// BackupExtension ends the name of a backup.
const BackupExtension = backup.Extension

// Backup is a copy of an event, and what it holds.
type Backup struct {
	backup.Backup
	store.Glance
	Unusable error // why it cannot be restored, where a glance shows that
}

// Backups is all that is known of an event's backups.
type Backups struct {
	Folder string
	Second string   // where each is also copied; empty for nowhere
	List   []Backup // the newest first
}

// FindBackups lists the backups of an event, which need not open, or even exist.
func FindBackups(ctx context.Context, path string) Backups {
	shelf := backup.Of(path)
	found := Backups{Folder: shelf.Folder()}
	if second, chosen := shelf.Second(); chosen {
		found.Second = second.Folder()
	}
	for _, b := range shelf.List() {
		glance, err := store.GlanceAt(ctx, b.Path)
		found.List = append(found.List, Backup{b, glance, err})
	}
	return found
}

// Backups is FindBackups for the open event, once those on their way to the disk have arrived.
func (d *Desk) Backups(ctx context.Context) Backups {
	_ = d.keeper.Load().Wait() // BackupTrouble has it
	return FindBackups(ctx, d.Path())
}

// BackupOf returns the name of the event that a backup's file was made from.
func BackupOf(path string) string { return backup.EventOf(path) }

// BackupPath returns the file of an event's backup that has a number.
func BackupPath(path string, number int) (string, error) {
	list := backup.Of(path).List()
	if i := slices.IndexFunc(list, func(b backup.Backup) bool { return b.Number == number }); i >= 0 {
		return list[i].Path, nil
	}
	return "", msg.NotFound(msg.Key("backup.unknown").Str("Path", path).Str("Number", strconv.Itoa(number)))
}

// Restore makes the event at a path what a backup holds, and keeps what it replaces as another backup.
// Other processes may have the event open. A path with no file gets a new one.
func Restore(ctx context.Context, path, from string, via Via) (Receipt, error) {
	text := msg.Key(store.RestoredKey).Str("Name", filepath.Base(from))
	kept, err := store.Restore(ctx, path, store.Restoration{
		From: from, Entry: (&Desk{via: via}).entry(text),
		Check: func(state tournament.State) error {
			_, err := eventOf(from, state)
			return err
		},
	})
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
	d.turn.Lock()
	err := d.backUp(ctx, backup.Manual)
	d.turn.Unlock()
	keeper := d.keeper.Load()
	if err == nil {
		err = keeper.Wait()
	}
	if err != nil {
		return Receipt{}, err
	}
	receipt := Receipt{Text: msg.Key("backup.made").Str("Folder", keeper.Folder())}
	if second, chosen := keeper.Second(); chosen && keeper.Trouble() == nil {
		receipt.Text = msg.Key("backup.made_twice").Str("Folder", keeper.Folder()).Str("Second", second.Folder())
	}
	return receipt, nil
}

// SetSecondFolder has every backup also copied into a folder, such as a USB stick, beginning with one
// made now. With no folder, that stops.
func (d *Desk) SetSecondFolder(ctx context.Context, folder string) (Receipt, error) {
	if err := d.keeper.Load().SetSecond(folder); err != nil {
		return Receipt{}, err
	}
	if folder == "" {
		return Receipt{Text: msg.Key("backup.no_second")}, nil
	}
	return d.BackUp(ctx)
}

// BackupTrouble says what went wrong with the latest backup, if anything did. That never stops a
// change. After Close it is the last word.
func (d *Desk) BackupTrouble() error { return d.keeper.Load().Trouble() }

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
	d.keeper.Load().Take(reason, tx.CopyTo)
	d.backedUp = d.Snapshot().mark()
}

// backUpIfDue makes a routine backup of what has changed, every few minutes or at once. It is for
// whoever holds the turn. A file that cannot be read is reported by whatever next needs it.
func (d *Desk) backUpIfDue(ctx context.Context, atOnce bool) {
	if d.Snapshot().mark() != d.backedUp && (atOnce || d.keeper.Load().Due()) {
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
