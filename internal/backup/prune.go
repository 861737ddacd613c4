package backup

import (
	"os"
	"slices"
	"time"
)

const (
	keptOfEach = 12 // the latest automatic backups for each reason
	keptDays   = 30 // and the last of each day on which there were any, for a league that lasts months

	abandonedAfter = time.Hour // a draft this old was left by a process that was killed
)

// prune removes what a sound backup makes needless. What it cannot remove only takes up room.
func (s Shelf) prune(sound Backup) {
	for _, b := range s.supersededBy(sound) {
		_ = os.Remove(b.Path)
	}
	for _, d := range s.list(draftExtension) {
		if info, err := os.Stat(d.Path); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(d.Path)
		}
	}
}

// slimEarlier leaves only the newest of the automatic backups with its own copy of what is large. That
// can wait while a round is being paired.
func (k *Keeper) slimEarlier(s Shelf, newest Backup) {
	if newest.Reason == Pairing {
		return
	}
	for _, b := range s.List() {
		if b.Reason.automatic() && b.Number < newest.Number {
			_ = k.reader.Slim(b.Path) // then it only takes up room
		}
	}
}

// supersededBy returns the backups that can go if one is sound. One without a history is no stand-in
// for those that have theirs.
func (s Shelf) supersededBy(sound Backup) []Backup {
	return slices.DeleteFunc(surplus(s.List()), func(b Backup) bool {
		return b.Number >= sound.Number || (sound.Reason == Salvaged && b.Reason != Salvaged)
	})
}

// surplus picks the backups that can go, from a list that has the newest first.
func surplus(list []Backup) (extra []Backup) {
	seen, days := map[Reason]int{}, map[string]bool{}
	for _, b := range list {
		if !b.Reason.automatic() {
			continue
		}
		day := b.At.Format(time.DateOnly)
		lastOfDay := b.Reason != Salvaged && !days[day] && len(days) < keptDays
		if lastOfDay {
			days[day] = true
		}
		seen[b.Reason]++
		if seen[b.Reason] > keptOfEach && !lastOfDay {
			extra = append(extra, b)
		}
	}
	return extra
}
