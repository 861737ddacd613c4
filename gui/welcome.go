package gui

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/games"
	"arbitro/internal/kinds"
	"arbitro/internal/msg"
	"arbitro/internal/sample"
)

// welcome shows the first screen.
func (w *window) welcome() {
	button := func(label string, icon fyne.Resource, action func()) *ui.Button {
		b := ui.NewButton(label, icon, action)
		b.Alignment = widget.ButtonAlignLeading
		return b
	}
	create := button(w.Key("welcome.new"), theme.ContentAddIcon(), w.newEvent).Primary()
	choices := ui.Stack(8, ui.NewText(w.Key("welcome.start"), ui.Title), create,
		button(w.Key("welcome.open"), theme.FolderOpenIcon(), w.askToOpen),
		ui.Row(8, []ui.Span{ui.Rest, ui.Rest},
			button(w.Key("season.new"), theme.CalendarIcon(), w.newSeason), button(w.Key("season.open"), theme.FolderOpenIcon(), w.askToOpenSeason)),
		button(w.Key("welcome.sample"), theme.MediaPlayIcon(), w.openSample),
		button(w.Key("friendly.open"), theme.GridIcon(), w.openFriendly))
	for _, item := range w.refereeItems() {
		choices.Add(button(item.Label, theme.SearchIcon(), item.Action))
	}
	choices.Objects = append(choices.Objects, ui.Gap(0, 12), w.recentEvents())
	w.show(besideBrand(w.Key("welcome.motto"), ui.Middle(choices), 440), create)
}

// besideBrand sets content of some width beside the program's name.
func besideBrand(motto string, content fyne.CanvasObject, width float32) fyne.CanvasObject {
	centred := func(text string, style ui.Style) fyne.CanvasObject {
		return ui.NewParagraph(text, style.In(appearance.OnRail).Aligned(fyne.TextAlignCenter))
	}
	brand := ui.Stack(8, picture(appearance.Icon(), 150), centred("Arbitro", ui.Display), centred(motto, ui.Body))
	return ui.Row(24, []ui.Span{ui.Fixed(340), ui.Rest, ui.Fixed(width), ui.Rest},
		ui.NewBox(ui.Paint{Fill: appearance.Rail}, ui.Pad(0, 36, ui.Middle(brand))),
		ui.Gap(0, 0), content, ui.Gap(0, 0))
}

func (w *window) recentEvents() fyne.CanvasObject {
	list := ui.Stack(4, ui.NewText(w.Key("welcome.recent"), ui.Title))
	for _, path := range w.prefs.recent() {
		if host.Exists(path) {
			name := strings.TrimSuffix(filepath.Base(path), desk.Extension)
			label := ui.Pad(4, 10, ui.Stack(0, ui.NewText(name, ui.Strong), ui.NewText(filepath.Dir(path), ui.Caption)))
			list.Add(container.NewStack(ui.NewButton("", nil, func() { w.open(path) }), label))
		}
	}
	if len(list.Objects) == 1 {
		list.Add(ui.NewText(w.Key("welcome.no_recent"), ui.Quiet))
	}
	return list
}

func (w *window) askToOpen() {
	w.AskFile(w.Key("welcome.open.title"), w.prefs.folder(), []string{desk.Extension, desk.BackupExtension}, w.open)
}

func (w *window) openSample() {
	singles := kinds.All()[0]
	singles.SamplePlayers++ // an odd field shows a bye
	w.openSampleOf(games.All()[0].ID, singles)
}

// openSampleOf makes a sample event with one round played, in a new file each time.
func (w *window) openSampleOf(game string, kind kinds.Kind) {
	plan := sample.Plan{Game: game, Kind: kind.ID, Seed: desk.RandomSeed(), Players: kind.SamplePlayers, Rounds: 4, Played: 1, Language: w.Language()}
	path := host.FreePath(w.prefs.folder(), w.Key("sample.name"))
	var d *desk.Desk
	w.Background(msg.Key("window.opening"), func() (err error) {
		d, err = sample.Create(w.Context(), path, desk.Window, plan)
		return err
	}, func(err error) {
		w.Fail(err)
		if err == nil {
			w.showEvent(d)
		}
	})
}
