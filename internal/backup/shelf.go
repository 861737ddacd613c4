// Package backup looks after the copies of an event file: their names, when they are due, which are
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
)

// Extension ends the name of a backup. It is not an event's, so that nobody carries on an event in a
// file that pruning will remove.
const Extension = ".arbitro-backup"

// Reason says why a backup was made. It is the last word of the file's name.
type Reason string

// The reasons. Only the first two are ever pruned.
const (
	Routine  Reason = "routine"  // changes were coming in
	Pairing  Reason = "pairing"  // a round was about to be paired, drawn afresh or removed
	Manual   Reason = "manual"   // the organiser asked
	Upgrade  Reason = "upgrade"  // the file was about to get a newer format
	Replaced Reason = "replaced" // a restore was about to replace the file
	Rescued  Reason = "rescued"  // the file was lost while it was open
)

var reasons = []Reason{Routine, Pairing, Manual, Upgrade, Replaced, Rescued}

// Backup is one copy of an event.
type Backup struct {
	Path   string
	Number int // it orders backups even when the clock has been set back
	At     time.Time
	Reason Reason
}

// Shelf is a folder of one event's backups.
type Shelf struct {
	folder, event string
}

// Of returns the shelf beside an event file, whether or not either exists.
func Of(path string) Shelf {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	event := strings.TrimSuffix(filepath.Base(path), ".arbitro")
	return Shelf{filepath.Join(filepath.Dir(path), event+" backups"), event}
}

// Folder returns where the shelf is.
func (s Shelf) Folder() string { return s.folder }

// List returns the backups on the shelf, the newest first.
func (s Shelf) List() []Backup { return s.list(Extension) }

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
	return fmt.Sprintf("%s %04d %s %s", s.event, b.Number, b.At.Format(timeLayout), b.Reason)
}

// EventOf returns the name of the event file that a backup was made from, without its extension.
func EventOf(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), Extension)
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
