package store

import (
	"context"
	"errors"

	"github.com/mattn/go-sqlite3"
)

// Files are checked and prepared in memory, since the disk may be what is at fault.

// inMemory returns an empty file, which messages call by a path.
func (k Kind) inMemory(path string) (*link, error) {
	l := &link{kind: k, path: path}
	return l, l.dial(":memory:?_foreign_keys=on")
}

// onImage runs work on a file that has the given bytes, and cannot grow.
func (k Kind) onImage(ctx context.Context, path string, image []byte, work func(*link) error) error {
	l, err := k.inMemory(path)
	if err != nil {
		return err
	}
	defer l.discard()
	if err := l.raw(ctx, func(c *sqlite3.SQLiteConn) error { return c.Deserialize(image, "") }); err != nil {
		return err
	}
	return work(l)
}

// load returns a copy in memory, in the newest format, of a file that has the given bytes.
func (k Kind) load(ctx context.Context, path string, image []byte) (*link, error) {
	l, err := k.inMemory(path)
	if err != nil {
		return nil, err
	}
	var format int
	err = k.onImage(ctx, path, image, func(source *link) error {
		err := source.reading(ctx, func(tx *Tx) (err error) {
			format, err = tx.format()
			return err
		})
		if err != nil {
			return err
		}
		return l.overwrite(ctx, source, func(*sqlite3.SQLiteConn) error { return nil })
	})
	if err == nil {
		err = l.writing(ctx, func(tx *Tx) error { return tx.migrate(format) })
	}
	if err != nil {
		l.discard()
		return nil, err
	}
	return l, nil
}

// loadFile is load for a file on disk, which may be a slim backup.
func (k Kind) loadFile(ctx context.Context, path string) (*link, error) {
	source, err := k.connect(path)
	if err != nil {
		return nil, err
	}
	defer source.discard()
	image, err := source.read(ctx)
	if err != nil {
		return nil, err
	}
	l, err := k.load(ctx, path, image)
	if err != nil {
		return nil, err
	}
	if err := l.writing(ctx, (*Tx).takeBlobsBack); err != nil {
		l.discard()
		return nil, err
	}
	return l, nil
}

// inspect reads, in the newest format, a file that has the given bytes.
func (k Kind) inspect(ctx context.Context, path string, image []byte, work func(*Tx) error) error {
	l, err := k.load(ctx, path, image)
	if err != nil {
		return err
	}
	defer l.discard()
	return l.reading(ctx, work)
}

// build returns the bytes of a new file, which fill is given with its tables empty.
func (k Kind) build(ctx context.Context, path string, fill func(*Tx) error) ([]byte, error) {
	l, err := k.inMemory(path)
	if err != nil {
		return nil, err
	}
	defer l.discard()
	err = l.writing(ctx, func(tx *Tx) error {
		if err := tx.migrate(0); err != nil {
			return err
		}
		return fill(tx)
	})
	if err != nil {
		return nil, err
	}
	return l.serialise(ctx)
}

func (l *link) serialise(ctx context.Context) (image []byte, err error) {
	err = l.raw(ctx, func(c *sqlite3.SQLiteConn) (err error) {
		image, err = c.Serialize("")
		return err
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
	done, err = transfer.Step(-1)
	if err == nil && !done {
		return busy
	}
	return err
}
