package gui

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"arbitro"
	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/games"
	"arbitro/internal/manual"
	"arbitro/internal/msg"
)

func (w *window) helpMenu() *fyne.Menu {
	return fyne.NewMenu(w.Key("menu.help"),
		w.item(w.Key("menu.manual"), "", w.openManual),
		w.item(w.Key("about.show_log"), "", func() { w.Launch(logPath()) }),
		w.item(w.Key("about.title"), "", w.about))
}

func (w *window) openManual() {
	first, err := manual.Write(filepath.Join(cacheFolder(), "manual"), w.Language())
	w.Fail(err)
	if err == nil {
		w.Launch(first)
	}
}

func (w *window) about() {
	credits := []string{w.Key("about.licence")}
	for _, game := range games.All() {
		if !game.Credit.IsZero() {
			credits = append(credits, w.Text(game.Credit))
		}
	}
	version := ui.NewText(w.Text(msg.Key("about.version").Str("Version", arbitro.App().Version)), ui.Strong)
	words := ui.Stack(10, version, host.Paragraphs(append(credits, w.Key("about.parts"))),
		ui.Labelled(w.Key("about.log"), ui.NewParagraph(logPath(), ui.Body)))
	w.Open(&host.Dialog{
		Title: w.Key("about.title"), Dismiss: w.Key("dialog.close"), Width: 640,
		Body: ui.Row(18, []ui.Span{ui.Own, ui.Rest}, ui.Stack(0, picture(appearance.Icon(), 96)), words),
	})
}
