// Package fileview words what belongs to an event's file and not to the event: its history, its
// backups, and the check of its draws. It stands apart from package view, which needs no database.
package fileview

import (
	"time"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/view"
)

// History is the event's log.
type History struct {
	Entries []Entry `json:"log"`
}

// Entry is one change in plain words.
type Entry struct {
	Number int             `json:"number"`
	At     time.Time       `json:"at"`
	Via    desk.Via        `json:"via"`
	Who    string          `json:"who,omitempty"`
	State  desk.EntryState `json:"state"`
	Text   string          `json:"text"`

	From      string `json:"-"` // Via and Who, in words
	StateName string `json:"-"` // empty unless it is undone
}

// HistoryOf words the entries of a log.
func HistoryOf(entries []desk.Entry, say *i18n.Printer) History {
	history := History{Entries: make([]Entry, len(entries))}
	for i, e := range entries {
		history.Entries[i] = EntryOf(e, say)
	}
	return history
}

// EntryOf words one entry of a log.
func EntryOf(e desk.Entry, say *i18n.Printer) Entry {
	out := Entry{
		Number: e.ID, At: e.At, Via: e.Via, Who: e.Who, State: e.State, Text: say.Text(e.Text),
		From: view.Join(say.Key("via."+string(e.Via)), e.Who),
	}
	if e.State == desk.Undone || e.State == desk.Discarded {
		out.StateName = say.Key("report.undone")
	}
	return out
}
