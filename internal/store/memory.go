package store

import (
	"context"
	"errors"

	"github.com/mattn/go-sqlite3"
)

// Files are checked and prepared in memory, since the disk may be what is at fault.

// inMemory runs work on an empty file, which messages call by a path.
func inMemory(path string, work func(*link) error) error {
	l := &link{path: path}
	if err := l.dial(":memory:?_foreign_keys=on"); err != nil {
		return err
	}
	defer func() { _ = l.close() }() // there is nothing to lose
	return work(l)
}

// onImage runs work on a file that has the given bytes, and cannot grow.
func onImage(ctx context.Context, path string, image []byte, work func(*link) error) error {
	return inMemory(path, func(l *link) error {
		if err := l.raw(ctx, func(c *sqlite3.SQLiteConn) error { return c.Deserialize(image, "") }); err != nil {
			return err
		}
		return work(l)
	})
}

// inspect reads a file that has the given bytes.
func inspect(ctx context.Context, path string, image []byte, work func(*Tx) error) error {
	return onImage(ctx, path, image, func(l *link) error { return l.view(ctx, work) })
}

// build returns the bytes of the file that work makes.
func build(ctx context.Context, path string, work func(*Tx) error) (image []byte, err error) {
	err = inMemory(path, func(l *link) error {
		if err := l.update(ctx, work); err != nil {
			return err
		}
		return l.raw(ctx, func(c *sqlite3.SQLiteConn) (err error) {
			image, err = c.Serialize("")
			return err
		})
	})
	return image, err
}

// raw gives work the driver's own connection.
func (l *link) raw(ctx context.Context, work func(*sqlite3.SQLiteConn) error) error {
	return l.use(func() error {
		conn, err := l.pool.Conn(ctx)
		if err != nil {
			return err
		}
		defer func() { _ = conn.Close() }() // it only goes back to the pool
		return conn.Raw(func(c any) error { return work(c.(*sqlite3.SQLiteConn)) })
	})
}

// overwrite gives the file another's pages, in one transaction. It calls locked once everyone else
// is kept out, and before anything is written.
func (l *link) overwrite(ctx context.Context, source *link, locked func(source *sqlite3.SQLiteConn) error) error {
	return source.raw(ctx, func(from *sqlite3.SQLiteConn) error {
		return l.raw(ctx, func(to *sqlite3.SQLiteConn) error {
			transfer, err := to.Backup("main", from, "main")
			if err != nil {
				return err
			}
			err = runTransfer(transfer, func() error { return locked(from) })
			if closing := transfer.Close(); err == nil {
				err = closing
			}
			return err
		})
	})
}

func runTransfer(transfer *sqlite3.SQLiteBackup, locked func() error) error {
	// The driver does not pass on that a lock was refused: the step just gets nowhere.
	var busy error = sqlite3.Error{Code: sqlite3.ErrBusy}
	done, err := transfer.Step(0)
	switch {
	case err != nil:
		return err
	case done:
		return errors.New("there are no pages to copy")
	case transfer.PageCount() == 0:
		return busy
	}
	if err := locked(); err != nil {
		return err
	}
	if done, err = transfer.Step(-1); err == nil && !done {
		return busy
	}
	return err
}
