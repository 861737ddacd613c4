package store

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/mattn/go-sqlite3"

	"arbitro/internal/backup"
)

// RestoredKey is the key of a restore's entry, by which other processes know one.
const RestoredKey = "log.restored"

// Restoration describes the putting back of a backup.
type Restoration struct {
	From  string          // the backup, or any other file of the kind
	Entry Entry           // for the history; its text has RestoredKey
	Check func(*Tx) error // refuses content that makes no sense
}

// Restore gives the file at a path the content of a backup, whether it is sound, damaged or missing.
// What it held is first kept as a backup itself. The work is one of SQLite's transactions, so other
// processes can have the file open, and see the restore as they would any change.
func (k Kind) Restore(ctx context.Context, path string, r Restoration) (kept backup.Backup, err error) {
	if err := k.refuseBackup(path); err != nil {
		return kept, err
	}
	ready, err := k.loadFile(ctx, r.From)
	if err != nil {
		return kept, err
	}
	defer ready.discard()
	err = ready.writing(ctx, func(tx *Tx) error {
		if err := tx.examine(r.Check); err != nil {
			return err
		}
		return tx.Log(r.Entry, nil)
	})
	if err != nil {
		return kept, err
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return k.putBack(ctx, path, ready)
	}
	image, err := ready.serialise(ctx)
	if err != nil {
		return kept, err
	}
	return kept, k.writeNew(path, contentOf(image))
}

func (k Kind) putBack(ctx context.Context, path string, ready *link) (kept backup.Backup, err error) {
	file, err := hold(path)
	if err != nil {
		return kept, explain(path, err)
	}
	defer file.release()

	keep := func() (image []byte, err error) {
		var old bytes.Buffer
		err = file.copyTo(&old)
		if err == nil && old.Len() > 0 {
			kept, err = k.Shelf(path).Add(backup.Replaced, contentOf(old.Bytes()))
		}
		return old.Bytes(), explain(path, err)
	}
	err = k.replace(ctx, path, ready, keep)
	if !errors.Is(err, Unsound) {
		return kept, err
	}
	// SQLite will not write to a file that it cannot make sense of, and so nobody else is writing.
	image, err := keep()
	if err != nil {
		return kept, err
	}
	if err := os.Truncate(path, 0); err != nil {
		return kept, explain(path, err)
	}
	return kept, k.replace(ctx, path, ready, func() ([]byte, error) { return image, nil })
}

func (k Kind) replace(ctx context.Context, path string, ready *link, keep func() (image []byte, err error)) error {
	var at Position
	err := ready.reading(ctx, func(tx *Tx) (err error) {
		at, err = tx.Position()
		return err
	})
	if err != nil {
		return err
	}
	l, err := k.connect(path)
	if err != nil {
		return err
	}
	defer l.discard() // the restore is on disk by then
	return l.overwrite(ctx, ready, func(restored *sqlite3.SQLiteConn) error {
		image, err := keep()
		if err != nil {
			return err
		}
		return k.carryOver(ctx, path, image).writeInto(restored, at)
	})
}
