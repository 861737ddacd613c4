// Package store keeps an event, or a season, in one SQLite file. It is the only package that knows about GORM or
// SQL. docs/event-file.md describes the format.
package store

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"sync/atomic"

	"gorm.io/gorm"

	"arbitro/internal/backup"
	"arbitro/internal/disk"
	"arbitro/internal/msg"
)

// File is an open file. Any number of processes may have it open at once.
type File struct {
	link atomic.Pointer[link]
}

// Open opens a file, and changes nothing in it, even if it is from an earlier release.
func (k Kind) Open(ctx context.Context, path string) (*File, error) {
	if err := k.refuseBackup(path); err != nil {
		return nil, err
	}
	l, err := k.connect(path)
	if err != nil {
		return nil, err
	}
	if err := l.view(ctx, func(*Tx) error { return nil }); err != nil {
		l.discard()
		return nil, err
	}
	f := new(File)
	f.link.Store(l)
	return f, nil
}

// create makes a new file, which fill is given with its tables empty. It never overwrites one.
func (k Kind) create(ctx context.Context, path string, fill func(*Tx) error) (*File, error) {
	image, err := k.build(ctx, path, fill)
	if err != nil {
		return nil, err
	}
	return k.CreateFrom(ctx, path, contentOf(image))
}

// CreateFrom makes a new file with some content. It never overwrites one.
func (k Kind) CreateFrom(ctx context.Context, path string, content backup.Content) (*File, error) {
	if err := k.writeNew(path, content); err != nil {
		return nil, err
	}
	return k.Open(ctx, path)
}

// writeNew writes a file that must not exist yet, whole or not at all.
func (k Kind) writeNew(path string, content backup.Content) error {
	if err := cmp.Or(k.refuseBackup(path), refuseStrayJournal(path)); err != nil {
		return err
	}
	return explain(path, disk.Create(path, content))
}

func (k Kind) refuseBackup(path string) error {
	if filepath.Ext(path) == k.extension+backup.Suffix {
		return msg.Invalid(msg.Key("file.is_backup").Str("Path", path))
	}
	return nil
}

// refuseStrayJournal guards a name whose file was moved or removed after a crash. SQLite would play
// the journal back into whatever came to have that name, and the file that needs it would have lost it.
func refuseStrayJournal(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return nil // the journal has its file, which is refusal enough
	}
	for _, journal := range []string{path + "-journal", path + "-wal"} {
		if info, err := os.Lstat(journal); err == nil && info.Size() > 0 {
			return msg.Conflict(msg.Key("file.stray_journal").Str("Path", path).Str("Journal", journal))
		}
	}
	return nil
}

// HasJournal reports whether a change to a file is under way, or was cut off by a crash.
func HasJournal(path string) bool {
	info, err := os.Lstat(path + "-journal")
	return err == nil && info.Size() > 0
}

// Path returns the name under which the file was opened.
func (f *File) Path() string { return f.link.Load().path }

// Close closes the file. Every change is already on disk.
func (f *File) Close() error { return f.link.Load().close() }

// Become closes the file, and carries on in another.
func (f *File) Become(other *File) { f.link.Swap(other.link.Load()).discard() }

// Tx is one transaction on a file.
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
