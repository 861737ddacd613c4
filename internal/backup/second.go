package backup

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// The second folder is noted on the shelf and not in the event. It belongs to this machine, undo must
// not take it back, and it is needed most when the event cannot be read.
func (s Shelf) note() string { return filepath.Join(s.folder, "second-folder.txt") }

// Second returns the shelf to which every backup is also copied, if one was chosen.
func (s Shelf) Second() (second Shelf, chosen bool) {
	note, _ := os.ReadFile(s.note()) // without it there is none
	second = Shelf{strings.TrimSpace(string(note)), s.stem, s.extension}
	return second, filepath.IsAbs(second.folder)
}

// setSecond makes a second shelf inside a folder. With no folder, there is no second shelf any more.
func (s Shelf) setSecond(folder string) error {
	if folder == "" {
		if err := os.Remove(s.note()); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return s.failed(err)
		}
		return nil
	}
	first := Of(filepath.Join(folder, s.stem+s.extension), s.extension)
	parent, err := os.Stat(folder)
	if err != nil || !parent.IsDir() {
		return msg.NotFound(msg.Key("backup.no_folder").Str("Folder", folder))
	}
	if own, err := os.Stat(filepath.Dir(s.folder)); err == nil && os.SameFile(parent, own) {
		return msg.Invalid(msg.Key("backup.same_folder").Str("Folder", folder))
	}
	second := first
	for n := 2; !s.mayShare(second); n++ {
		second.folder = first.folder + " " + strconv.Itoa(n)
	}
	for _, shelf := range []Shelf{s, second} {
		if err := os.Mkdir(shelf.folder, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
			return shelf.failed(err)
		}
	}
	if err := os.WriteFile(s.note(), []byte(second.folder+"\n"), 0o666); err != nil {
		return s.failed(err)
	}
	return nil
}

// mayShare keeps an event from pruning the backups of another that has the same name.
func (s Shelf) mayShare(second Shelf) bool {
	own, theirs := s.List(), second.List()
	return len(theirs) == 0 || slices.ContainsFunc(theirs, func(b Backup) bool { return slices.ContainsFunc(own, b.same) })
}

// same reports whether two files are the same backup, on whichever shelves.
func (b Backup) same(other Backup) bool { return filepath.Base(b.Path) == filepath.Base(other.Path) }

// mirror copies a backup to the second shelf, if there is one. It never makes that shelf's folder:
// where a stick was, there may now be the laptop's own disk.
func (k *Keeper) mirror(b Backup) error {
	second, chosen := k.Second()
	if !chosen || slices.ContainsFunc(second.List(), b.same) {
		return nil
	}
	if _, err := os.Stat(second.folder); err != nil {
		return msg.Storage(msg.Key("backup.second_missing").Str("Folder", second.folder), err)
	}
	d, err := second.write(b, os.O_TRUNC, func(w io.Writer) error {
		file, err := os.Open(b.Path)
		if err != nil {
			return err
		}
		_, err = io.Copy(w, file)
		return errors.Join(err, file.Close())
	})
	if err != nil {
		return err
	}
	copied, err := d.finish()
	if err != nil || !second.needsCheck(copied) {
		return err
	}
	if k.checkAndPrune(second, copied) == nil {
		k.slimEarlier(second, copied)
		return nil
	}
	if k.reader.Check(b.Path) != nil {
		return nil //nolint:nilerr // the original is no better, so the second folder is not to blame
	}
	_ = os.Remove(copied.Path) // the next attempt makes it again
	return msg.Storage(msg.Key("backup.second_garbled").Str("Folder", second.folder), nil)
}
