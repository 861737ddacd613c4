// Package store keeps an event in one SQLite file. It is the only package that knows about GORM or
// SQL. docs/event-file.md describes the format.
package store

import (
	"context"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"arbitro/tournament"
)

// Extension ends the name of an event file.
const Extension = ".arbitro"

// A rollback journal, and not WAL, because organisers copy the one file to a stick: a copy without
// its -wal would silently lack the latest results.
const connectionOptions = "mode=rw&_foreign_keys=on&_synchronous=FULL&_busy_timeout=10000&_txlock=immediate"

// File is an open event file. Any number of processes may have it open at once.
type File struct {
	path string
	db   *gorm.DB
	pool *sql.DB
}

// Create makes a new event file, with its first log entry. It never overwrites one.
func Create(ctx context.Context, path string, state tournament.State, first Entry) (*File, error) {
	claim, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, explain(path, err)
	}
	if err := claim.Close(); err != nil {
		return nil, explain(path, err)
	}
	f, err := connect(path)
	if err == nil {
		if err = f.Update(ctx, func(tx *Tx) error { return tx.initialise(state, first) }); err == nil {
			return f, nil
		}
		_ = f.Close() // the first error is the one to tell
	}
	_ = os.Remove(path)
	return nil, err
}

// Open opens an event file, and brings one from an earlier release up to date. A file that is not
// an event is left untouched.
func Open(ctx context.Context, path string) (*File, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, explain(path, err)
	} else if !info.Mode().IsRegular() {
		return nil, notAnEvent(path)
	}
	f, err := connect(path)
	if err != nil {
		return nil, err
	}
	if err := f.upgrade(ctx, migrations()); err != nil {
		_ = f.Close() // the first error is the one to tell
		return nil, err
	}
	return f, nil
}

func connect(path string) (*File, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, explain(path, err)
	}
	// A Windows path begins with a drive, and a file URI with a slash.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: connectionOptions}
	db, err := gorm.Open(sqlite.Open(uri.String()), &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true})
	if err != nil {
		return nil, explain(path, err)
	}
	pool, err := db.DB()
	if err != nil {
		return nil, explain(path, err)
	}
	pool.SetMaxOpenConns(1)
	return &File{path: path, db: db, pool: pool}, nil
}

// Path returns the name under which the file was opened.
func (f *File) Path() string { return f.path }

// Close closes the file. Every change is already on disk.
func (f *File) Close() error { return explain(f.path, f.pool.Close()) }

// Tx is one transaction on an event file.
type Tx struct {
	db   *gorm.DB
	path string
}

// Update runs work alone among the file's writers, and keeps all that it wrote or none of it.
func (f *File) Update(ctx context.Context, work func(*Tx) error) error {
	return explain(f.path, f.db.WithContext(ctx).Transaction(func(db *gorm.DB) error {
		return work(&Tx{db: db, path: f.path})
	}))
}

// View runs work on a file that does not change under it, without keeping other readers out.
func (f *File) View(ctx context.Context, work func(*Tx) error) error {
	// The driver begins all of its own transactions with the write lock. Once this one has begun it
	// must also end, so it does not heed ctx's cancellation.
	return explain(f.path, f.db.WithContext(context.WithoutCancel(ctx)).Connection(func(db *gorm.DB) error {
		db = db.Session(&gorm.Session{NewDB: true})
		if err := db.Exec("BEGIN DEFERRED").Error; err != nil {
			return err
		}
		if err := work(&Tx{db: db, path: f.path}); err != nil {
			_ = db.Exec("ROLLBACK") // SQLite may have ended it already
			return err
		}
		return db.Exec("COMMIT").Error
	}))
}
