package store

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/mattn/go-sqlite3"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
)

// Fault is a kind of trouble with an event file that trying again will not cure. Each has its own way
// forward. Look for one with errors.Is or errors.As.
type Fault string

// The faults.
const (
	Unwritable Fault = "unwritable" // the disk is full, read-only or failing
	Gone       Fault = "gone"       // the file was removed or moved while it was open
	Replaced   Fault = "replaced"   // another file took its place while it was open
	Unsound    Fault = "unsound"    // it is damaged, perhaps beyond being known for an event
	Newer      Fault = "newer"      // it is in a later release's format
)

func (f Fault) Error() string { return string(f) }

func (f Fault) error(text msg.Text, cause error) error {
	return msg.Storage(text, errors.Join(f, cause))
}

// explain turns a failure of SQLite or of the file system into words for the organiser.
func explain(path string, err error) error {
	if err == nil || msg.CodeOf(err) != msg.CodeInternal {
		return err
	}
	failure, _ := errors.AsType[sqlite3.Error](err)
	errno := failure.SystemErrno
	if errno == 0 {
		errno, _ = errors.AsType[syscall.Errno](err)
	}
	switch {
	case errors.Is(err, fs.ErrExist):
		return msg.Conflict(disk.Describe(path, err))
	case errors.Is(err, fs.ErrNotExist):
		return msg.NotFound(disk.Describe(path, err))
	case failure.Code == sqlite3.ErrNotADB:
		return notAnEvent(path)
	case failure.Code == sqlite3.ErrCorrupt:
		return Damaged(path, err)
	case failure.Code == sqlite3.ErrBusy:
		return msg.Storage(msg.Key("file.busy").Str("Path", path), err)
	case failure.Code == sqlite3.ErrFull, disk.IsFull(errno):
		return Unwritable.error(disk.Describe(path, syscall.ENOSPC), err)
	case failure.Code == sqlite3.ErrReadonly, disk.IsReadOnly(errno):
		return Unwritable.error(disk.Describe(path, syscall.EROFS), err)
	case failure.Code == sqlite3.ErrIoErr, failure.Code == sqlite3.ErrCantOpen, errno != 0:
		return Unwritable.error(disk.Describe(path, err), err)
	}
	return msg.Storage(disk.Describe(path, err), err)
}

// ErrForeign is behind the error of a file that is not of the kind that it was taken for.
var ErrForeign = errors.New("the file is of another kind")

func notAnEvent(path string) error { return Events.foreignFile(path) }

func (k Kind) foreignFile(path string) error {
	return Unsound.error(msg.Key(k.foreign).Str("Path", path), ErrForeign)
}

// explain also says which kind a foreign file was taken for.
func (k Kind) explain(path string, err error) error {
	err = explain(path, err)
	if errors.Is(err, ErrForeign) {
		return k.foreignFile(path)
	}
	return err
}

func replaced(path string) error {
	return Replaced.error(msg.Key("file.replaced").Str("Path", path), nil)
}

// Damaged explains a file whose content makes no sense.
func Damaged(path string, cause error) error {
	return Unsound.error(msg.Key("file.damaged").Str("Path", path).With("Cause", msg.TextOf(cause)), cause)
}

// unreadable explains a failure to read what every event has. Unless the disk or a lock is to blame,
// the file is damaged.
func (tx *Tx) unreadable(err error) error {
	if failure, ok := errors.AsType[sqlite3.Error](err); err == nil || (ok && failure.Code != sqlite3.ErrError) {
		return err
	}
	return Damaged(tx.path, err)
}
