// Package host is what a screen needs from the window around it: the language, dialogs, work in the
// background, and the open event.
package host

import (
	"context"
	"log"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
)

// Screen is one section of the window.
type Screen interface {
	// Content returns the screen's widgets, which last as long as the screen.
	Content() fyne.CanvasObject
	// Refresh shows the event as it is now. It neither scrolls, nor moves the focus, nor loses what
	// is half typed.
	Refresh()
	// Focus puts the keyboard where the work starts.
	Focus()
}

// Ticker is a screen that shows the passing of time.
type Ticker interface {
	// Tick is called twice a second while the screen is in sight.
	Tick()
}

// Shell is a window, with or without an event. Its methods are for the UI goroutine.
type Shell struct {
	*i18n.Printer
	App    fyne.App
	Window fyne.Window
	// Post runs a function on the UI goroutine. It is the one bridge from the others.
	Post   func(func())
	System System

	dialogs []*Dialog
	working sync.WaitGroup
}

// NewShell takes charge of a window's dialogs.
func NewShell(app fyne.App, window fyne.Window, say *i18n.Printer, post func(func())) *Shell {
	s := &Shell{Printer: say, App: app, Window: window, Post: post}
	window.Canvas().SetOnTypedKey(s.typedKey)
	return s
}

// Context returns the context of what the window does. Nothing cancels a change that has begun.
func (s *Shell) Context() context.Context { return context.Background() }

// Focus gives a widget the keyboard, unless a dialog has it.
func (s *Shell) Focus(target fyne.Focusable) {
	if !s.InDialog() {
		s.Window.Canvas().Focus(target)
	}
}

// InDialog reports whether a dialog covers the window.
func (s *Shell) InDialog() bool { return len(s.dialogs) > 0 }

// Background does long work off the UI goroutine, behind a progress bar. Then it calls done.
func (s *Shell) Background(title msg.Text, work func() error, done func(error)) {
	bar := widget.NewProgressBarInfinite()
	waiting := s.Open(&Dialog{Title: s.Text(title), Body: bar, Width: 360, busy: true})
	s.working.Go(func() {
		err := work()
		s.Post(func() {
			bar.Stop()
			waiting.Close()
			done(err)
		})
	})
}

// Wait returns when no work is left in the background.
func (s *Shell) Wait() { s.working.Wait() }

// Problem words an error for a line that is empty while nothing is wrong.
func (s *Shell) Problem(err error) string {
	if err == nil {
		return ""
	}
	return s.Error(err)
}

// Fail explains an error in a dialog, and in the log. A nil error is nothing to explain.
func (s *Shell) Fail(err error) {
	if err != nil {
		log.Print(i18n.For(i18n.English).Error(err))
		s.Tell(s.Key("dialog.not_done"), s.Error(err))
	}
}

// Tell shows some paragraphs in a dialog.
func (s *Shell) Tell(title string, paragraphs ...string) {
	s.Open(&Dialog{Title: title, Body: Paragraphs(paragraphs), Dismiss: s.Key("dialog.close")})
}

// TellAtLength is Tell in a wider dialog.
func (s *Shell) TellAtLength(title string, paragraphs []string) {
	s.Open(&Dialog{Title: title, Body: Paragraphs(paragraphs), Dismiss: s.Key("dialog.close"), Width: 640})
}

// Paragraphs sets texts one under another.
func Paragraphs(texts []string) fyne.CanvasObject {
	body := ui.Stack(8)
	for _, text := range texts {
		body.Add(ui.NewParagraph(text, ui.Body))
	}
	return body
}

// Item returns an item for a menu.
func Item(label string, enabled bool, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Disabled: !enabled, Action: action}
}
