package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"arbitro/internal/backup"
	"arbitro/internal/msg"
)

// Whoever has a Tx sees the newest format, whatever the file's. An older file is read through an
// upgraded copy in memory, so that the release that saved it can go on using it until something in it
// is really changed.

// format checks that the file is of its kind, and returns which format it has.
func (tx *Tx) format() (int, error) {
	var id, format int
	err := tx.db.Raw("PRAGMA application_id").Row().Scan(&id)
	if err == nil {
		err = tx.db.Raw("PRAGMA user_version").Row().Scan(&format)
	}
	switch newest := tx.kind.newestFormat(); {
	case err != nil:
		return 0, err
	case id != tx.kind.applicationID || format < 1:
		return 0, notAnEvent(tx.path)
	case format > newest:
		return 0, Newer.error(msg.Key("file.newer").Str("Path", tx.path).Int("Version", format).Int("Newest", newest), nil)
	}
	return format, nil
}

// migrate takes the file from a format to the newest. An empty file has format 0.
func (tx *Tx) migrate(from int) error {
	for _, script := range tx.kind.migrations[from:] {
		if err := tx.db.Exec(script).Error; err != nil {
			return tx.unreadable(err)
		}
	}
	return tx.db.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", tx.kind.applicationID, tx.kind.newestFormat())).Error
}

// view runs work on the file, or on its upgraded copy.
func (l *link) view(ctx context.Context, work func(*Tx) error) error {
	return l.reading(ctx, func(tx *Tx) error {
		format, err := tx.format()
		if err != nil {
			return err
		}
		if format == l.kind.newestFormat() {
			l.upgraded.discard()
			return work(tx)
		}
		if err := l.refreshUpgradedCopy(ctx); err != nil {
			return err
		}
		return l.upgraded.link.reading(ctx, func(copied *Tx) error { return work(&Tx{db: copied.db, link: l}) })
	})
}

// upgradedCopy is an older file as it would be in the newest format.
type upgradedCopy struct {
	link     *link // nil if there is no copy
	commits  uint32
	modified time.Time
}

func (c *upgradedCopy) discard() {
	if c.link != nil {
		c.link.discard()
		c.link = nil
	}
}

// refreshUpgradedCopy makes the copy again if the file has changed. The file must be locked.
func (l *link) refreshUpgradedCopy(ctx context.Context) error {
	commits, err := l.bytes.commits()
	if err != nil || (l.upgraded.link != nil && l.upgraded.commits == commits && l.upgraded.modified.Equal(l.modified)) {
		return err
	}
	var image bytes.Buffer
	if err := l.bytes.copyTo(&image); err != nil {
		return err
	}
	copied, err := l.kind.load(ctx, l.path, image.Bytes())
	if err == nil {
		l.upgraded.discard()
		l.upgraded = upgradedCopy{copied, commits, l.modified}
	}
	return err
}

// errUnchanged takes back an upgrade that nothing has turned out to need.
var errUnchanged = errors.New("nothing was changed")

// update runs work on the file. If that is older and work changes it, the same transaction upgrades it,
// and is committed only once there is a backup.
func (l *link) update(ctx context.Context, work func(*Tx) error) error {
	var before backup.Backup
	var cannotUpgrade error
	err := l.writing(ctx, func(tx *Tx) error {
		format, err := tx.format()
		if err != nil {
			return err
		}
		if format == l.kind.newestFormat() {
			return work(tx)
		}
		cannotUpgrade = explain(l.path, tx.migrate(format))
		if cannotUpgrade != nil {
			return cannotUpgrade
		}
		if err := tx.requireChange(work); err != nil {
			return err
		}
		before, err = l.kind.Shelf(l.path).Add(backup.Upgrade, tx.CopyTo)
		if err != nil {
			return Unwritable.error(msg.Key("file.upgrade_needs_backup").Str("Path", l.path).With("Cause", msg.TextOf(err)), err)
		}
		return nil
	})
	if errors.Is(cannotUpgrade, Unwritable) {
		// That is no concern of work that is refused or changes nothing, which the copy can show.
		err = l.view(ctx, func(tx *Tx) error { return cmp.Or(tx.requireChange(work), cannotUpgrade) })
	}
	if errors.Is(err, errUnchanged) {
		return nil
	}
	if err != nil && before.Path != "" {
		_ = os.Remove(before.Path) // there was no upgrade, and each attempt would leave another
	}
	return err
}

// requireChange runs work, and returns errUnchanged if it wrote no row.
func (tx *Tx) requireChange(work func(*Tx) error) error {
	const rowsWritten = "SELECT total_changes()"
	var before, after int
	if err := tx.db.Raw(rowsWritten).Row().Scan(&before); err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return err
	}
	if err := tx.db.Raw(rowsWritten).Row().Scan(&after); err != nil || after > before {
		return err
	}
	return errUnchanged
}
