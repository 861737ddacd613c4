package store

import (
	"bytes"
	"context"
	"errors"
	"io"

	"arbitro/internal/backup"
	"arbitro/internal/entries"
	"arbitro/internal/hall"
)

// CopyTo writes the file's bytes, as they were when the transaction began.
func (tx *Tx) CopyTo(w io.Writer) error { return tx.bytes.copyTo(w) }

// read returns the file's bytes, even if it has been removed.
func (l *link) read(ctx context.Context) ([]byte, error) {
	var image bytes.Buffer
	if _, err := l.present(); err != nil {
		err = l.bytes.copyTo(&image) // nobody writes to it any more, so it needs no lock
		return image.Bytes(), explain(l.path, err)
	}
	err := l.reading(ctx, func(tx *Tx) error {
		// A transaction that only reads takes its lock with its first query.
		if _, err := tx.format(); err != nil {
			return err
		}
		return tx.CopyTo(&image)
	})
	return image.Bytes(), err
}

func contentOf(image []byte) backup.Content {
	return func(w io.Writer) error {
		_, err := w.Write(image)
		return err
	}
}

// SoundCopy returns the bytes of an open file in whatever condition, provided that it follows on from
// a position, nothing in it is damaged, and check passes it.
func (f *File) SoundCopy(ctx context.Context, from Position, check func(*Tx) error) (backup.Content, error) {
	l := f.link.Load()
	image, err := l.read(ctx)
	if err != nil {
		return nil, err
	}
	return contentOf(image), l.kind.inspect(ctx, l.path, image, func(tx *Tx) error {
		if _, err := tx.MovedOn(from); err != nil {
			return err
		}
		return tx.examine(check)
	})
}

// Rebuild returns the bytes of a file that has an event, its hall and its entries, and no history but a first entry.
// Messages call it by a path.
func Rebuild(ctx context.Context, path string, state State, h *hall.State, book *entries.Book, first Entry) (backup.Content, error) {
	image, err := Events.build(ctx, path, func(tx *Tx) error {
		if err := tx.initialise(state, first); err != nil {
			return err
		}
		return errors.Join(tx.furnishHall(h), tx.furnishBook(book))
	})
	return contentOf(image), err
}
