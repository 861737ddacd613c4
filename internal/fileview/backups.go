package fileview

import (
	"time"

	"arbitro/internal/backup"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// Backups is an event's backups, the newest first.
type Backups struct {
	Folder string   `json:"folder"`
	Second string   `json:"second_folder"`
	List   []Backup `json:"backups"`
}

// Backup is one of them.
type Backup struct {
	Number int           `json:"number"`
	At     time.Time     `json:"at"`
	Reason backup.Reason `json:"reason"`
	Path   string        `json:"path"`
	Usable bool          `json:"usable"`
	Holds  string        `json:"holds"` // how far the event had got, or why that cannot be read

	ReasonName string `json:"-"`
}

// BackupsOf words what was found of an event's backups.
func BackupsOf(found desk.Backups, say *i18n.Printer) Backups {
	out := Backups{Folder: found.Folder, Second: found.Second, List: make([]Backup, len(found.List))}
	for i, b := range found.List {
		out.List[i] = Backup{
			Number: b.Number, At: b.At, Reason: b.Reason, Path: b.Path, Usable: b.Unusable == nil,
			Holds: holds(b, say), ReasonName: say.Key("backups.reason." + string(b.Reason)),
		}
	}
	return out
}

func holds(b desk.Backup, say *i18n.Printer) string {
	players := say.Text(msg.Key("backups.players").Count(b.Players))
	switch {
	case desk.FaultOf(b.Unusable) == desk.Newer:
		return say.Key("backups.newer")
	case b.Unusable != nil:
		return say.Key("backups.unreadable")
	case b.OfSeason:
		return view.Join(say.Text(msg.Key("season.events").Count(b.Events)), players)
	case b.Round == 0:
		return view.Join(say.Key("backups.no_round"), players)
	}
	return view.Join(say.Text(msg.Key("backups.round").Int("Round", b.Round).Int("Results", b.Results).Count(b.Games)), players)
}
