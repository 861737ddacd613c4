package disk

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"arbitro/internal/msg"
)

// IsFull reports whether a write failed for lack of room.
func IsFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

// IsReadOnly reports whether a write was not permitted.
func IsReadOnly(err error) bool {
	return errors.Is(err, syscall.EROFS) || errors.Is(err, fs.ErrPermission)
}

// Describe words what the system said when a file was to be opened or written.
func Describe(path string, err error) msg.Text {
	switch {
	case errors.Is(err, fs.ErrExist):
		return msg.Key("file.exists").Str("Path", path)
	case errors.Is(err, fs.ErrNotExist):
		return msg.Key("file.missing").Str("Path", path)
	case IsFull(err):
		return msg.Key("file.full").Str("Path", path)
	case IsReadOnly(err):
		return msg.Key("file.read_only").Str("Path", path)
	}
	return failed(path, err)
}

// Unreadable explains a failure to read a file.
func Unreadable(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return msg.NotFound(Describe(path, err))
	}
	return msg.Storage(failed(path, err), err)
}

// unsaved explains a failure of Save. A file that a viewer holds open can look like a read-only one, so
// only a full disk is named for certain.
func unsaved(path string, err error) error {
	if IsFull(err) {
		return msg.Storage(Describe(path, err), err)
	}
	return msg.Storage(msg.Key("file.cannot_save").Str("Path", path).Str("Cause", cause(err)), err)
}

func failed(path string, err error) msg.Text {
	return msg.Key("file.failed").Str("Path", path).Str("Cause", cause(err))
}

// cause leaves out the file's name, which the sentence has already, or which is only a draft's.
func cause(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err.Error()
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err.Error()
	}
	return err.Error()
}
