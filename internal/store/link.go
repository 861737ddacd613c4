package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"arbitro/internal/msg"
)

// A rollback journal, and not WAL, because organisers copy the one file to a stick: a copy without
// its -wal would silently lack the latest results.
const connectionOptions = "mode=rw&_foreign_keys=on&_synchronous=FULL&_busy_timeout=10000&_txlock=immediate"

// link is a connection to one file.
type link struct {
	path, absolute string
	db             *gorm.DB
	pool           *sql.DB
	bytes          *handle // nil for a file in memory
	format         int     // the version that the file had once it was open

	turn     sync.Mutex
	modified time.Time
	closed   bool
}

func connect(path string) (*link, error) {
	l := &link{path: path}
	var err error
	if l.absolute, err = filepath.Abs(path); err != nil {
		return nil, explain(path, err)
	}
	if l.bytes, err = hold(path); err != nil {
		return nil, explain(path, err)
	}
	// A Windows path begins with a drive, and a file URI with a slash.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(l.absolute), "/"), RawQuery: connectionOptions}
	if err := l.dial(uri.String()); err != nil {
		l.bytes.release()
		return nil, err
	}
	return l, nil
}

func (l *link) dial(source string) (err error) {
	if l.db, err = gorm.Open(sqlite.Open(source), &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true}); err == nil {
		l.pool, err = l.db.DB()
	}
	if err == nil {
		l.pool.SetMaxOpenConns(1)
	}
	return explain(l.path, err)
}

func (l *link) close() error {
	l.turn.Lock()
	defer l.turn.Unlock()
	if l.closed {
		return nil
	}
	l.closed = true
	if l.bytes != nil {
		defer l.bytes.release()
	}
	return explain(l.path, l.pool.Close())
}

// present makes sure that the path still leads to the file that is open. Unix lets a program go on
// writing to a file that has been removed, where nobody would ever find it.
func (l *link) present() (fs.FileInfo, error) {
	info, err := os.Stat(l.absolute)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, Gone.error(msg.Key("file.gone").Str("Path", l.path), err)
	case err == nil && !l.bytes.is(info):
		return nil, replaced(l.path)
	}
	return info, explain(l.path, err)
}

// use runs work alone on the connection.
func (l *link) use(work func() error) error {
	l.turn.Lock()
	defer l.turn.Unlock()
	err := l.look()
	if err == nil {
		err = work()
	}
	return explain(l.path, err)
}

func (l *link) look() error {
	if l.bytes == nil {
		return nil
	}
	info, err := l.present()
	if err != nil || info.ModTime().Equal(l.modified) {
		return err
	}
	// SQLite trusts its cache while the file's count of commits stands still, but a file that is
	// copied over this one may have the same count.
	l.modified = info.ModTime()
	return l.db.Exec("PRAGMA shrink_memory").Error
}

func (l *link) update(ctx context.Context, work func(*Tx) error) error {
	return l.use(func() error {
		return l.db.WithContext(ctx).Transaction(func(db *gorm.DB) error { return work(&Tx{db: db, link: l}) })
	})
}

func (l *link) view(ctx context.Context, work func(*Tx) error) error {
	// The driver begins all of its own transactions with the write lock. Once this one has begun it
	// must also end, so it does not heed ctx's cancellation.
	return l.use(func() error {
		return l.db.WithContext(context.WithoutCancel(ctx)).Connection(func(db *gorm.DB) error {
			db = db.Session(&gorm.Session{NewDB: true})
			if err := db.Exec("BEGIN DEFERRED").Error; err != nil {
				return err
			}
			if err := work(&Tx{db: db, link: l}); err != nil {
				_ = db.Exec("ROLLBACK") // SQLite may have ended it already
				return err
			}
			return db.Exec("COMMIT").Error
		})
	})
}
