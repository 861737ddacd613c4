// Package disk saves files whole or not at all, and words what goes wrong with those that Arbitro makes
// for others to read. Changing the event's own file is package store's job.
package disk

import (
	"cmp"
	"crypto/rand"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Save writes a file whole or not at all: a failure leaves whatever was there. A file that it replaces
// hands on its permissions, and a symbolic link keeps pointing at it.
func Save(path string, data []byte) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if err := replace(target, data); err != nil {
		return unsaved(path, err)
	}
	return nil
}

func replace(path string, data []byte) error {
	draft, err := writeDraft(path, func(file *os.File) error {
		if old, err := os.Stat(path); err == nil {
			_ = file.Chmod(old.Mode().Perm()) // a stick may have no permissions
		}
		_, err := file.Write(data)
		return err
	})
	if err != nil {
		return err
	}
	return Rename(draft, path)
}

// Create writes a file that must not exist yet. The name is taken only once the content is on disk,
// so a process that is killed leaves it free. The error is the system's own.
func Create(path string, content func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	draft, err := writeDraft(path, func(file *os.File) error { return content(file) })
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft) }() // it has the other name by then, or is not wanted
	if os.Link(draft, path) == nil {
		syncFolder(path)
		return nil
	}
	// A stick has no hard links, and renaming alone would overwrite a file that has just come.
	placeholder, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_ = placeholder.Close() // nothing was written
	err = Rename(draft, path)
	if err != nil {
		_ = os.Remove(path) // the first error is the one to tell
	}
	return err
}

// writeDraft writes a hidden file beside a path, and waits for the disk.
func writeDraft(beside string, write func(*os.File) error) (draft string, err error) {
	// Not os.CreateTemp, whose files only their owner may read.
	draft = filepath.Join(filepath.Dir(beside), ".arbitro-"+rand.Text())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	err = write(file)
	if err == nil {
		err = file.Sync()
	}
	err = cmp.Or(err, file.Close())
	if err != nil {
		_ = os.Remove(draft) // the first error is the one to tell
	}
	return draft, err
}

// Rename gives a draft its name so that a power cut does not take it back, or else removes it.
func Rename(draft, path string) error {
	if err := os.Rename(draft, path); err != nil {
		_ = os.Remove(draft) // the first error is the one to tell
		return err
	}
	syncFolder(path)
	return nil
}

// syncFolder waits for the disk to have a file's name, on the systems that can be asked to.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}
