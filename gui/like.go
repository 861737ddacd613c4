package gui

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/rules"
)

// askForNextEvent makes a new event that is set up as the open one is, and opens it.
func (f *frame) askForNextEvent() {
	folder := filepath.Dir(f.Desk.Path())
	name, date := ui.NewEntry(f.Key("create.name.hint"), nil).TypeOver(), ui.NewDateInput(f.Printer, nil)
	name.SetText(f.Event.Settings().Name)
	date.SetDay(time.Now())
	players := widget.NewCheck(f.Key("like.players"), nil)
	create := func() error {
		if strings.TrimSpace(name.Text) == "" {
			return msg.Invalid(msg.Key("create.no_name"))
		}
		day, err := date.Value()
		if err != nil {
			return err
		}
		path := host.FreePath(folder, cmp.Or(host.FileName(name.Text), f.Key("report.unnamed")))
		d, err := desk.CreateLike(f.Context(), path, desk.Window, desk.Likeness{
			Model: f.Snapshot, Seed: desk.RandomSeed(), Settings: rules.Values{"name": name.Text, "date": day}, WithPlayers: players.Checked,
		})
		if err == nil {
			f.window.showEvent(d)
		}
		return err
	}
	f.Open(&host.Dialog{
		Title: f.Key("like.title"), First: name, Width: 560, Actions: []host.Action{{Label: f.Key("create.create"), Run: create}},
		Body: ui.Stack(8, ui.NewParagraph(f.Key("like.advice"), ui.Quiet),
			ui.Row(12, []ui.Span{ui.Rest, ui.Fixed(220)}, ui.Labelled(f.Key("setting.name"), name), ui.Labelled(f.Key("setting.date"), date.Content)),
			players, f.FolderInput(&folder)),
	})
}
