// Package store keeps an event in one SQLite file. It is the only package that knows about GORM or
// SQL. docs/event-file.md describes the format.
package store

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"sync/atomic"

	"gorm.io/gorm"

	"arbitro/internal/backup"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Extension ends the name of an event file.
const Extension = ".arbitro"

// File is an open event file. Any number of processes may have it open at once.
type File struct {
	link atomic.Pointer[link]
}

func fileOn(l *link) *File {
	f := new(File)
	f.link.Store(l)
	return f
}

// Create makes a new event file, with its first log entry. It never overwrites one.
func Create(ctx context.Context, path string, state tournament.State, first Entry) (*File, error) {
	if err := claim(path, func(io.Writer) error { return nil }); err != nil {
		return nil, err
	}
	l, err := connect(path)
	if err == nil {
		if err = l.update(ctx, func(tx *Tx) error { return tx.initialise(state, first) }); err == nil {
			return fileOn(l), nil
		}
		_ = l.close() // the first error is the one to tell
	}
	_ = os.Remove(path)
	return nil, err
}

// Open opens an event file, and brings one from an earlier release up to date. A file that is not
// an event is left untouched.
func Open(ctx context.Context, path string) (*File, error) { return open(ctx, path, migrations()) }

func open(ctx context.Context, path string, scripts []string) (*File, error) {
	if err := refuseBackup(path); err != nil {
		return nil, err
	}
	l, err := connect(path)
	if err != nil {
		return nil, err
	}
	err = l.upgrade(ctx, scripts, func(tx *Tx) error {
		_, err := backup.Of(path).Add(backup.Upgrade, tx.CopyTo)
		return err
	})
	if err != nil {
		_ = l.close() // the first error is the one to tell
		return nil, err
	}
	return fileOn(l), nil
}

func refuseBackup(path string) error {
	if filepath.Ext(path) == backup.Extension {
		return msg.Invalid(msg.Key("file.is_backup").Str("Path", path))
	}
	return nil
}

// Path returns the name under which the file was opened.
func (f *File) Path() string { return f.link.Load().path }

// Close closes the file. Every change is already on disk.
func (f *File) Close() error { return f.link.Load().close() }

// Become closes the file, and carries on in another.
func (f *File) Become(other *File) {
	_ = f.link.Swap(other.link.Load()).close() // whatever is wrong with it is why it is being left
}

// Tx is one transaction on an event file.
type Tx struct {
	db *gorm.DB
	*link
}

// Update runs work alone among the file's writers, and keeps all that it wrote or none of it.
func (f *File) Update(ctx context.Context, work func(*Tx) error) error {
	return f.link.Load().update(ctx, work)
}

// View runs work on a file that does not change under it, without keeping other readers out.
func (f *File) View(ctx context.Context, work func(*Tx) error) error {
	return f.link.Load().view(ctx, work)
}
