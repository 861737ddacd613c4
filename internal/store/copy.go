package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"arbitro/internal/backup"
	"arbitro/internal/hall"
	"arbitro/tournament"
)

// CopyTo writes the file's bytes. The transaction must not have written anything yet.
func (tx *Tx) CopyTo(w io.Writer) error {
	// A transaction that only reads takes its lock with its first query.
	if _, err := tx.Revision(); err != nil {
		return explain(tx.path, err)
	}
	return tx.bytes.copyTo(w)
}

// read returns the file's bytes, even if it has been removed.
func (l *link) read(ctx context.Context) ([]byte, error) {
	var image bytes.Buffer
	if _, err := l.present(); err != nil {
		err = l.bytes.copyTo(&image) // nobody writes to it any more, so it needs no lock
		return image.Bytes(), explain(l.path, err)
	}
	err := l.view(ctx, func(tx *Tx) error { return tx.CopyTo(&image) })
	return image.Bytes(), err
}

func contentOf(image []byte) backup.Content {
	return func(w io.Writer) error {
		_, err := w.Write(image)
		return err
	}
}

// Known is an event as a process last read it.
type Known struct {
	Position
	State tournament.State
	Hall  *hall.State
}

// Salvage returns a sound event file, from an open one in whatever condition. That is the file itself,
// while it passes every check and follows on from what is known. Otherwise it is only what is known,
// under a first entry, and whole is false.
func (f *File) Salvage(ctx context.Context, known Known, first Entry) (content backup.Content, whole bool, err error) {
	l := f.link.Load()
	image, err := l.read(ctx)
	if err == nil {
		err = inspect(ctx, l.path, image, func(tx *Tx) error {
			tx.format = l.format
			if _, err := tx.MovedOn(known.Position); err != nil {
				return err
			}
			_, err := tx.examine()
			return err
		})
	}
	whole = err == nil
	if !whole {
		image, err = build(ctx, l.path, func(tx *Tx) error {
			if err := tx.initialise(known.State, first); err != nil {
				return err
			}
			return tx.furnishHall(known.Hall)
		})
	}
	return contentOf(image), whole, err
}

// examine reads every page of the file, and returns the event if nothing is wrong with it.
func (tx *Tx) examine() (tournament.State, error) {
	var verdict string
	err := tx.db.Raw("PRAGMA integrity_check(1)").Row().Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = errors.New(strings.Join(strings.Fields(verdict), " "))
	}
	if err != nil {
		return tournament.State{}, tx.unreadable(err)
	}
	return tx.Load()
}

// CreateFrom makes a new event file with some content. It never overwrites one.
func CreateFrom(ctx context.Context, path string, content backup.Content) (*File, error) {
	if err := claim(path, content); err != nil {
		return nil, err
	}
	return Open(ctx, path)
}

// claim writes a file that must not exist yet, whole or not at all.
func claim(path string, content backup.Content) error {
	if err := refuseBackup(path); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return explain(path, err)
	}
	if err = content(file); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // the first error is the one to tell
	}
	return explain(path, err)
}
