package backup

import (
	"os"
	"time"
)

const (
	keptOfEach = 12 // the latest routine backups, and as many from before a pairing
	keptDays   = 30 // and the last of each day on which there were any, for a league that lasts months

	abandonedAfter = time.Hour // a draft this old was left by a process that was killed
)

// prune removes what is no longer worth keeping. What it cannot remove only takes up room.
func (s Shelf) prune() {
	for _, b := range surplus(s.List()) {
		_ = os.Remove(b.Path)
	}
	for _, d := range s.list(draftExtension) {
		if info, err := os.Stat(d.Path); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(d.Path)
		}
	}
}

// surplus picks the backups that can go, from a list that has the newest first.
func surplus(list []Backup) (extra []Backup) {
	seen, days := map[Reason]int{}, map[string]bool{}
	for _, b := range list {
		if b.Reason != Routine && b.Reason != Pairing {
			continue
		}
		day := b.At.Format(time.DateOnly)
		lastOfDay := !days[day] && len(days) < keptDays
		days[day] = true
		if seen[b.Reason]++; seen[b.Reason] > keptOfEach && !lastOfDay {
			extra = append(extra, b)
		}
	}
	return extra
}
