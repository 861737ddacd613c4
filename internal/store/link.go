package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/mattn/go-sqlite3"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"arbitro/internal/msg"
)

// A rollback journal, and not WAL, because organisers copy the one file to a stick: a copy without
// its -wal would silently lack the latest results. With anything less than EXTRA, a power cut
// could bring the journal back, and take the last change away. Package sql already lets one
// goroutine at a time use a connection, so SQLite needs no mutex for each column that is read.
const connectionOptions = "_mutex=no&_foreign_keys=on&_synchronous=EXTRA&_busy_timeout=10000&_txlock=immediate"

// connector opens SQLite connections that leave the file's bytes alone until they commit, however
// large the change. So it can be copied at any point in a transaction, and one that is taken back
// leaves no trace. They overwrite what they delete, which may be private, and have the function sha256.
type connector string

func (source connector) Connect(context.Context) (driver.Conn, error) {
	return source.Driver().Open(string(source))
}

func (connector) Driver() driver.Driver {
	return &sqlite3.SQLiteDriver{ConnectHook: func(c *sqlite3.SQLiteConn) error {
		if _, err := c.Exec("PRAGMA cache_spill = off; PRAGMA secure_delete = on", nil); err != nil {
			return err
		}
		return c.RegisterFunc("sha256", digestOf, true)
	}}
}

// link is a connection to one file.
type link struct {
	kind           Kind
	path, absolute string
	db             *gorm.DB
	pool           *sql.DB
	bytes          *handle // nil for a file in memory

	turn     sync.Mutex
	modified time.Time
	upgraded upgradedCopy
	closed   bool
}

func (k Kind) connect(path string) (*link, error) {
	l := &link{kind: k, path: path}
	var err error
	l.absolute, err = filepath.Abs(path)
	if err != nil {
		return nil, explain(path, err)
	}
	l.bytes, err = hold(path)
	if err != nil {
		return nil, k.explain(path, err)
	}
	mode := "mode=rw&"
	if k.readOnly {
		mode = "mode=ro&"
	}
	// A Windows path begins with a drive, and a file URI with a slash.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(l.absolute), "/"), RawQuery: mode + connectionOptions}
	if err := l.dial(uri.String()); err != nil {
		l.bytes.release()
		return nil, err
	}
	return l, nil
}

func (l *link) dial(source string) (err error) {
	l.pool = sql.OpenDB(connector(source))
	l.pool.SetMaxOpenConns(1)
	l.db, err = gorm.Open(sqlite.New(sqlite.Config{Conn: l.pool}), &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true})
	if err != nil {
		_ = l.pool.Close() // the first error is the one to tell
	}
	return l.kind.explain(l.path, err)
}

func (l *link) close() error {
	l.turn.Lock()
	defer l.turn.Unlock()
	if l.closed {
		return nil
	}
	l.closed = true
	l.upgraded.discard()
	if l.bytes != nil {
		defer l.bytes.release()
	}
	return explain(l.path, l.pool.Close())
}

// discard closes a file when there is nothing to lose, or another error to tell.
func (l *link) discard() { _ = l.close() }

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
	return l.kind.explain(l.path, err)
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

// writing runs work with the write lock, on the file in whatever format it has.
func (l *link) writing(ctx context.Context, work func(*Tx) error) error {
	return l.use(func() error {
		return l.db.WithContext(ctx).Transaction(func(db *gorm.DB) error { return work(&Tx{db: db, link: l}) })
	})
}

// reading is the same without the write lock.
func (l *link) reading(ctx context.Context, work func(*Tx) error) error {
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
