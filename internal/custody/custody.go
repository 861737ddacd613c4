// Package custody holds a file open for a service, whether it has an event or a season. It keeps a snapshot
// in step with the file, lets one change through at a time, and takes the backups.
package custody

import (
	"context"
	"sync"
	"sync/atomic"

	"arbitro/internal/backup"
	"arbitro/internal/store"
)

// Reader makes snapshots, of type S, of one kind of file.
type Reader[S any] struct {
	// CatchUp returns what the file has now, which is the known snapshot if nothing has changed. The zero S
	// knows nothing.
	CatchUp func(tx *store.Tx, path string, known *S) (*S, error)
	Mark    func(*S) Mark
	// Salvage makes a file from a snapshot alone, to be kept in place of a backup that turns out to be damaged.
	// It is called in the background, after the change that asked for the backup has returned.
	Salvage func(*S) (backup.Content, error)
	// Milestone, if set, reports whether a change is worth a backup at once.
	Milestone func(before, after *S) bool
}

// Mark tells whether there is anything new to back up.
type Mark struct {
	History store.Position
	Beside  int // the revision of what the file has outside its history
}

// File is an open file with its latest snapshot. It is safe for concurrent use.
type File[S any] struct {
	*store.File
	// Turn is held from reading the file to publishing what was read or written.
	Turn sync.Mutex

	reader   Reader[S]
	current  atomic.Pointer[S]
	keeper   atomic.Pointer[backup.Keeper]
	backedUp Mark // it belongs to whoever holds the turn
}

// Take reads a file that has just been opened. One that cannot be read is closed.
func Take[S any](ctx context.Context, file *store.File, keeper *backup.Keeper, reader Reader[S]) (*File[S], error) {
	f := &File[S]{File: file, reader: reader}
	f.current.Store(new(S))
	f.keeper.Store(keeper)
	if err := f.Refresh(ctx); err != nil {
		_ = file.Close() // the first error is the one to tell
		return nil, err
	}
	f.backedUp = f.Mark()
	return f, nil
}

// Snapshot returns the contents as they were last read or written.
func (f *File[S]) Snapshot() *S { return f.current.Load() }

// Mark returns that of the latest snapshot.
func (f *File[S]) Mark() Mark { return f.reader.Mark(f.Snapshot()) }

// Refresh picks up what other processes have changed.
func (f *File[S]) Refresh(ctx context.Context) error {
	f.Turn.Lock()
	defer f.Turn.Unlock()
	return f.View(ctx, f.CatchUp)
}

// CatchUp is Refresh for whoever holds the turn and a transaction.
func (f *File[S]) CatchUp(tx *store.Tx) error {
	next, err := f.reader.CatchUp(tx, f.Path(), f.Snapshot())
	if err == nil {
		f.current.Store(next)
	}
	return err
}

// Change runs work with the file to itself and the contents as the file has them. Once the file has the
// change, it publishes the snapshot that work returns, which is the one given if nothing changed.
func (f *File[S]) Change(ctx context.Context, work func(*store.Tx, *S) (*S, error)) error {
	f.Turn.Lock()
	defer f.Turn.Unlock()
	var next *S
	err := f.Update(ctx, func(tx *store.Tx) (err error) {
		if err := f.CatchUp(tx); err != nil {
			return err
		}
		next, err = work(tx, f.Snapshot())
		return err
	})
	if err == nil && next != f.Snapshot() {
		before := f.current.Swap(next)
		f.BackUpIfDue(ctx, f.reader.Milestone != nil && f.reader.Milestone(before, next))
	}
	return err
}

// Become carries on in another file, with its snapshot and its backups. It is for whoever holds the turn.
func (f *File[S]) Become(other *File[S]) {
	f.File.Become(other.File)
	f.keeper.Store(other.Keeper())
	f.current.Store(other.Snapshot())
	f.backedUp = Mark{}
}

// Close waits for the backups that are on their way to the disk. It is for whoever holds the turn.
func (f *File[S]) Close() error {
	_ = f.Keeper().Wait() // its Trouble has it
	return f.File.Close()
}
