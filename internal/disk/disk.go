// Package disk saves the files that Arbitro makes for others to read, and words what goes wrong with
// such files. The event's own file is package store's.
package disk

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"

	"arbitro/internal/msg"
)

// Save writes a file whole or not at all: a failure leaves whatever was there. A file that it replaces
// hands on its permissions, and a symbolic link keeps pointing at it.
func Save(path string, data []byte) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if err := replace(target, data); err != nil {
		return msg.Storage(msg.Key("file.cannot_save").Str("Path", path).Str("Cause", cause(err)), err)
	}
	return nil
}

func replace(path string, data []byte) error {
	// Not os.CreateTemp, whose files only their owner may read.
	draft := filepath.Join(filepath.Dir(path), ".arbitro-"+rand.Text())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // a stick may have no permissions
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // the first error is the one to tell
	}
	return err
}

// Unreadable explains a failure to read a file.
func Unreadable(path string, err error) error {
	return msg.Storage(msg.Key("file.failed").Str("Path", path).Str("Cause", cause(err)), err)
}

// cause leaves out the file's name, which the sentence has already, or which is only a draft's.
func cause(err error) string {
	if inner := errors.Unwrap(err); inner != nil {
		err = inner
	}
	return err.Error()
}
