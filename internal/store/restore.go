package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/mattn/go-sqlite3"

	"arbitro/internal/backup"
	"arbitro/tournament"
)

// RestoredKey is the key of a restore's entry, by which other processes know one.
const RestoredKey = "log.restored"

// Restoration describes the putting back of a backup.
type Restoration struct {
	From  string                       // the backup, or any other event file
	Entry Entry                        // for the history; its text has RestoredKey
	Check func(tournament.State) error // refuses an event that makes no sense
}

// Restore gives the event file at a path the content of a backup, whether it is sound, damaged or
// missing. What it held is first kept as a backup itself. The work is one of SQLite's transactions,
// so other processes can have the file open, and see the restore as they would any change.
func Restore(ctx context.Context, path string, r Restoration) (kept backup.Backup, err error) {
	if err := refuseBackup(path); err != nil {
		return kept, err
	}
	err = inMemory(r.From, func(ready *link) error {
		if err := r.prepare(ctx, ready); err != nil {
			return err
		}
		kept, err = putBack(ctx, path, ready)
		return err
	})
	return kept, err
}

// prepare loads the backup, brings it up to date, and makes sure that it is worth having.
func (r Restoration) prepare(ctx context.Context, ready *link) error {
	source, err := connect(r.From)
	if err != nil {
		return err
	}
	defer func() { _ = source.close() }() // it was only read
	scripts := migrations()
	err = source.view(ctx, func(tx *Tx) error {
		_, err := tx.version(len(scripts))
		return err
	})
	if err == nil {
		err = ready.overwrite(ctx, source, func(*sqlite3.SQLiteConn) error { return nil })
	}
	if err == nil {
		err = ready.upgrade(ctx, scripts, func(*Tx) error { return nil })
	}
	if err != nil {
		return err
	}
	return ready.update(ctx, func(tx *Tx) error {
		state, err := tx.examine()
		if err != nil {
			return err
		}
		if err := r.Check(state); err != nil {
			return err
		}
		return tx.Log(r.Entry, nil)
	})
}

func putBack(ctx context.Context, path string, ready *link) (kept backup.Backup, err error) {
	_, err = os.Stat(path)
	missing := errors.Is(err, fs.ErrNotExist)
	if missing {
		if err := claim(path, func(io.Writer) error { return nil }); err != nil {
			return kept, err
		}
	}
	file, err := hold(path)
	if err != nil {
		return kept, explain(path, err)
	}
	defer file.release()

	keep := func() (image []byte, err error) {
		var old bytes.Buffer
		if err = file.copyTo(&old); err == nil && old.Len() > 0 {
			kept, err = backup.Of(path).Add(backup.Replaced, contentOf(old.Bytes()))
		}
		return old.Bytes(), explain(path, err)
	}
	if err = replace(ctx, path, ready, keep); errors.Is(err, Unsound) {
		// SQLite will not write to a file that it cannot make sense of, and so nobody else is writing.
		if _, err = keep(); err == nil {
			err = explain(path, os.Truncate(path, 0))
		}
		if err == nil {
			err = replace(ctx, path, ready, keep)
		}
	}
	if err != nil && missing {
		_ = os.Remove(path) // the first error is the one to tell
	}
	return kept, err
}

func replace(ctx context.Context, path string, ready *link, keep func() (image []byte, err error)) error {
	var at Position
	err := ready.view(ctx, func(tx *Tx) (err error) {
		at, err = tx.Position()
		return err
	})
	if err != nil {
		return err
	}
	l, err := connect(path)
	if err != nil {
		return err
	}
	defer func() { _ = l.close() }() // the restore is on disk by then
	return l.overwrite(ctx, ready, func(source *sqlite3.SQLiteConn) error {
		image, err := keep()
		if err != nil {
			return err
		}
		var old keptOnRestore
		_ = inspect(ctx, path, image, func(tx *Tx) error { // a damaged file may have nothing to hand on
			old = tx.keptOnRestore()
			return nil
		})
		return old.writeInto(source, at)
	})
}
