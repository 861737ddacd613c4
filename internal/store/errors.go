package store

import (
	"errors"
	"io/fs"

	"github.com/mattn/go-sqlite3"

	"arbitro/internal/msg"
)

// explain turns a failure of SQLite or of the file system into words for the organiser.
func explain(path string, err error) error {
	if err == nil || msg.CodeOf(err) != msg.CodeInternal {
		return err
	}
	text := msg.Key("file.failed").Str("Cause", err.Error())
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch {
	case errors.Is(err, fs.ErrExist):
		return msg.Conflict(msg.Key("file.exists").Str("Path", path))
	case errors.Is(err, fs.ErrNotExist):
		return msg.NotFound(msg.Key("file.missing").Str("Path", path))
	case failure.Code == sqlite3.ErrNotADB:
		return notAnEvent(path)
	case failure.Code == sqlite3.ErrCorrupt:
		return Damaged(path, err)
	case failure.Code == sqlite3.ErrBusy:
		text = msg.Key("file.busy")
	case failure.Code == sqlite3.ErrFull:
		text = msg.Key("file.full")
	case failure.Code == sqlite3.ErrReadonly, errors.Is(err, fs.ErrPermission):
		text = msg.Key("file.read_only")
	}
	return msg.Storage(text.Str("Path", path), err)
}

func notAnEvent(path string) error {
	return msg.Storage(msg.Key("file.not_an_event").Str("Path", path), nil)
}

// Damaged explains a file whose content makes no sense.
func Damaged(path string, cause error) error {
	return msg.Storage(msg.Key("file.damaged").Str("Path", path).With("Cause", msg.TextOf(cause)), cause)
}

// unreadable explains a failure to read what every event has. Unless the disk or a lock is to blame,
// the file is damaged.
func (tx *Tx) unreadable(err error) error {
	if failure, ok := errors.AsType[sqlite3.Error](err); err == nil || (ok && failure.Code != sqlite3.ErrError) {
		return err
	}
	return Damaged(tx.path, err)
}
