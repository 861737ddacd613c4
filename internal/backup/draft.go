package backup

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
)

// Content writes a file's bytes.
type Content func(io.Writer) error

// draftExtension marks a backup that is not yet safe on disk.
const draftExtension = ".part"

// draft is a backup that has its bytes, but not yet its name.
type draft struct {
	Backup
	shelf Shelf
	file  *os.File
}

// Add puts a backup on the shelf as it is, and removes none.
func (s Shelf) Add(reason Reason, content Content) (Backup, error) {
	d, err := s.begin(reason, content)
	if err != nil {
		return Backup{}, err
	}
	return d.finish()
}

// begin does the part of Add for which the event file must hold still, which is the quick part.
func (s Shelf) begin(reason Reason, content Content) (*draft, error) {
	// Not MkdirAll: the event's folder may be on a stick that has been pulled out.
	if err := os.Mkdir(s.folder, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, s.failed(err)
	}
	b := Backup{Number: 1, At: time.Now().Truncate(time.Second), Reason: reason}
	if others := s.list(s.backupExtension(), draftExtension); len(others) > 0 {
		b.Number = others[0].Number + 1
	}
	for ; ; b.Number++ {
		// Another process may be taking the same number.
		if d, err := s.write(b, os.O_EXCL, content); !errors.Is(err, fs.ErrExist) {
			return d, err
		}
	}
}

func (s Shelf) write(b Backup, flag int, content Content) (*draft, error) {
	b.Path = filepath.Join(s.folder, s.name(b)+s.backupExtension())
	file, err := os.OpenFile(filepath.Join(s.folder, s.name(b)+draftExtension), os.O_WRONLY|os.O_CREATE|flag, 0o666)
	if err != nil {
		return nil, s.failed(err)
	}
	if err := content(file); err != nil {
		_, _ = file.Close(), os.Remove(file.Name()) // the first error is the one to tell
		return nil, s.failed(err)
	}
	return &draft{b, s, file}, nil
}

// finish waits for the disk.
func (d *draft) finish() (Backup, error) {
	err := errors.Join(d.file.Sync(), d.file.Close())
	if err == nil {
		err = disk.Rename(d.file.Name(), d.Path)
	}
	if err != nil {
		_ = os.Remove(d.file.Name()) // the first error is the one to tell
		return Backup{}, d.shelf.failed(err)
	}
	return d.Backup, nil
}

// leavesRoom refuses a backup after which the file could not be changed. A change needs room for its
// journal, which is never larger than the file, and for what it adds.
func (s Shelf) leavesRoom(free func(folder string) (uint64, bool)) error {
	const growth = 1 << 20
	bytes, known := free(filepath.Dir(s.folder))
	if info, err := os.Stat(s.original()); err == nil && known && bytes < 2*uint64(info.Size())+growth {
		return msg.Storage(msg.Key("backup.no_room").Str("Folder", s.folder), nil)
	}
	return nil
}

func (s Shelf) failed(err error) error {
	return msg.Storage(msg.Key("backup.failed").Str("Folder", s.folder).With("Cause", cause(err)), err)
}

// cause leaves out the name of the draft, which would mean nothing to the organiser.
func cause(err error) msg.Text {
	if errno, ok := errors.AsType[syscall.Errno](err); ok && msg.CodeOf(err) == msg.CodeInternal {
		err = errno
	}
	return msg.TextOf(err)
}
