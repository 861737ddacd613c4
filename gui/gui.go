// Package gui is Arbitro's window.
package gui

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/printer"
	"arbitro/internal/viewer"
)

// Run shows the window until it is closed. If path is not empty, it opens that event.
func Run(app fyne.App, path string) { _ = Show(app, path) }

// Show is Run, but returns an error if the window could not be made. It has told the user why by then.
func Show(app fyne.App, path string) error {
	if stop, err := keepLog(); err == nil {
		defer stop()
	}
	w := newWindow(app, fyne.Do)
	w.System = host.System{Printers: printer.System(), View: viewer.Open}
	if path != "" {
		app.Lifecycle().SetOnStarted(func() { w.open(path) })
	}
	if !w.appear() {
		w.explainNoOpenGL()
		return errNoOpenGL
	}
	app.Run()
	w.closeEvent()
	return nil
}

// window shows the welcome screen, or one open event or season.
type window struct {
	*host.Shell
	prefs    preferences
	frame    *frame       // nil while no event is open
	season   *seasonFrame // nil while no season is open
	creation *creation    // nil unless the New event screen is in sight

	friendly *host.Shell            // the window of the friendly game, while that is open
	referees map[string]*host.Shell // the open windows of referees, by game
}

func newWindow(app fyne.App, post func(func())) *window {
	w := &window{prefs: preferences{app.Preferences()}, referees: map[string]*host.Shell{}}
	app.SetIcon(appearance.Icon())
	app.Settings().SetTheme(appearance.Theme(w.prefs.shade()))
	w.Shell = host.NewShell(app, app.NewWindow("Arbitro"), i18n.OnScreen(w.prefs.language()), post)
	appearance.Translate(w.Printer)
	w.Window.SetPadded(false)
	w.Window.SetMaster()
	w.Window.SetOnDropped(w.dropped)
	w.bindUndo()
	w.welcome()
	w.Window.Resize(fyne.NewSize(1280, 690)) // with its title and a task bar, it fits 1366 × 768
	return w
}

// show fills the window with something other than an event.
func (w *window) show(content fyne.CanvasObject, first fyne.Focusable) {
	w.closeEvent()
	w.creation = nil
	w.Window.SetTitle("Arbitro")
	w.Window.SetMainMenu(w.newMenu())
	w.Window.SetContent(content)
	w.Focus(first)
}

func (w *window) showEvent(d *desk.Desk) {
	listening, former := "", map[host.Section]formerScreen{}
	if w.frame != nil && w.frame.Desk.Path() == d.Path() { // a restore keeps the hall served, and what is half typed
		w.frame.setScreensAside()
		listening, former = w.frame.service.Listening(), w.frame.former
	}
	w.closeEvent()
	w.prefs.remember(d.Path())
	w.frame, w.creation = newFrame(w, d), nil
	w.frame.former = former
	if listening != "" {
		w.Fail(w.frame.service.Start(w.Shell, d, listening))
	}
	w.frame.build()
	// After a crash, nothing else would say why the phones have gone quiet.
	if s := d.Snapshot(); s.Hall.Address != "" && listening == "" && !s.Event.Over() {
		w.frame.warn(w.Key("serving.remind"))
	}
}

// opened is the frame of an open event or season.
type opened interface {
	Announce(text string, warnings []string)
	Undo()
	Redo()
	build()
	close()
}

// opened returns whatever is open, or nil.
func (w *window) opened() opened {
	switch {
	case w.frame != nil:
		return w.frame
	case w.season != nil:
		return w.season
	}
	return nil
}

// closeEvent closes whatever is open, which may also be a season.
func (w *window) closeEvent() {
	if file := w.opened(); file != nil {
		w.Window.Canvas().Unfocus() // which saves a setting that is still being typed
		w.Wait()
		file.close()
		w.frame, w.season = nil, nil
	}
}

func (w *window) setLanguage(lang i18n.Language) {
	w.prefs.setLanguage(lang)
	w.Printer = i18n.OnScreen(lang)
	appearance.Translate(w.Printer)
	w.rebuild()
}

func (w *window) setShade(shade appearance.Shade) {
	w.prefs.setShade(shade)
	w.App.Settings().SetTheme(appearance.Theme(shade))
	w.rebuild() // Fyne repaints only what is in sight, and the other screens would keep their icons' colours
}

func (w *window) rebuild() {
	switch {
	case w.opened() != nil:
		w.opened().build()
	case w.creation != nil:
		w.creation.rebuild()
	default:
		w.welcome()
	}
}
