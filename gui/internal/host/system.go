package host

import (
	"log"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"arbitro/internal/msg"
	"arbitro/internal/printer"
)

// System is what the window uses of the computer around it. Either part may be nil, as in a test.
type System struct {
	Printers printer.Service
	// View shows a file in the system's own program for it, and may last as long as that does.
	View func(path string) error
}

// For returns the shell of another window of the same program.
func (s *Shell) For(window fyne.Window) *Shell {
	other := NewShell(s.App, window, s.Printer, s.Post)
	other.System = s.System
	return other
}

// Launch opens a file in the system's own program for it, and says so if that fails.
func (s *Shell) Launch(path string) {
	const starting = 20 * time.Second // a viewer that fails any later has shown the file
	view, began := s.System.View, time.Now()
	if view == nil {
		return
	}
	go func() {
		if err := view(path); err != nil && time.Since(began) < starting {
			log.Printf("viewing %s: %v", path, err)
			s.Post(func() { s.tellWhere(path) })
		}
	}()
}

// tellWhere names a file or a folder that no program has opened, and offers its path for pasting into one.
func (s *Shell) tellWhere(path string) {
	advice := msg.Key("dialog.no_viewer.advice").Str("Name", filepath.Base(path)).Str("Folder", filepath.Base(filepath.Dir(path)))
	s.Open(&Dialog{
		Title: s.Key("dialog.no_viewer"), Body: Paragraphs([]string{s.Text(advice)}), Dismiss: s.Key("dialog.close"),
		Actions: []Action{{s.Key("dialog.no_viewer.copy"), func() error {
			s.App.Clipboard().SetContent(path)
			return nil
		}}},
	})
}

// Quietly does work off the UI goroutine while the window stays in use. Then it calls done.
func (s *Shell) Quietly(work, done func()) {
	s.working.Go(func() {
		work()
		s.Post(done)
	})
}
