// Package backup looks after the copies of a file, such as an event: their names, when they are due, which are
// kept, and the second folder. It knows nothing of what is in them.
package backup

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"arbitro/internal/disk"
)

// Suffix makes a backup's extension of its file's. They differ so that nobody carries on an event in a
// file that pruning will remove.
const Suffix = "-backup"

// Reason says why a backup was made. It is the last word of the file's name.
type Reason string

// The reasons. Only the first three are ever pruned.
const (
	Routine  Reason = "routine"  // changes were coming in
	Pairing  Reason = "pairing"  // a round was about to be paired, drawn afresh or removed
	Salvaged Reason = "salvaged" // another was due, but the file was damaged; this has no history
	Manual   Reason = "manual"   // the organiser asked
	Upgrade  Reason = "upgrade"  // the file was about to get a newer format
	Replaced Reason = "replaced" // a restore was about to replace the file
	Rescued  Reason = "rescued"  // the file was lost while it was open
)

var reasons = []Reason{Routine, Pairing, Salvaged, Manual, Upgrade, Replaced, Rescued}

func (r Reason) automatic() bool { return r == Routine || r == Pairing || r == Salvaged }

// Backup is one copy of a file.
type Backup struct {
	Path   string
	Number int // it orders backups even when the clock has been set back
	At     time.Time
	Reason Reason
}

// Shelf is a folder of one file's backups.
type Shelf struct {
	folder          string
	stem, extension string // of the file's name
}

// Of returns the shelf beside a file, whether or not either exists. The extension is that of its kind.
func Of(path, extension string) Shelf {
	path = disk.Absolute(path)
	stem := strings.TrimSuffix(filepath.Base(path), extension)
	return Shelf{filepath.Join(filepath.Dir(path), stem+" backups"), stem, extension}
}

func (s Shelf) backupExtension() string { return s.extension + Suffix }

// original returns the path of the file that the shelf is beside.
func (s Shelf) original() string { return filepath.Join(filepath.Dir(s.folder), s.stem+s.extension) }

// Folder returns where the shelf is.
func (s Shelf) Folder() string { return s.folder }

// List returns the backups on the shelf, the newest first.
func (s Shelf) List() []Backup { return s.list(s.backupExtension()) }

// list passes over every file that is not named as a backup is, so those are never pruned.
func (s Shelf) list(endings ...string) (found []Backup) {
	entries, _ := os.ReadDir(s.folder) // a folder that cannot be read has none to offer
	for _, entry := range entries {
		ending := filepath.Ext(entry.Name())
		if b, ok := parse(strings.TrimSuffix(entry.Name(), ending)); ok && slices.Contains(endings, ending) {
			b.Path = filepath.Join(s.folder, entry.Name())
			found = append(found, b)
		}
	}
	slices.SortFunc(found, func(a, b Backup) int { return cmp.Or(b.Number-a.Number, b.At.Compare(a.At)) })
	return found
}

const timeLayout = "2006-01-02 15.04.05"

// name writes "cup 0012 2027-03-14 15.09.26 pairing".
func (s Shelf) name(b Backup) string {
	return fmt.Sprintf("%s %04d %s %s", s.stem, b.Number, b.At.Format(timeLayout), b.Reason)
}

// StemOf returns the name of the file that a backup was made from, without its extension.
func StemOf(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if b, ok := parse(name); ok {
		return strings.TrimSuffix(name, Shelf{}.name(b))
	}
	return name
}

func parse(name string) (b Backup, ok bool) {
	words := strings.Split(name, " ")
	if len(words) < 5 {
		return b, false
	}
	words = words[len(words)-4:]
	number, badNumber := strconv.Atoi(words[0])
	at, badTime := time.ParseInLocation(timeLayout, words[1]+" "+words[2], time.Local)
	b = Backup{Number: number, At: at, Reason: Reason(words[3])}
	return b, badNumber == nil && badTime == nil && slices.Contains(reasons, b.Reason)
}
