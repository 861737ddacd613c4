package host

import (
	"log"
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
			s.Post(func() {
				s.Tell(s.Key("dialog.no_viewer"), s.Text(msg.Key("dialog.no_viewer.advice").Str("Path", path)))
			})
		}
	}()
}

// Quietly does work off the UI goroutine while the window stays in use. Then it calls done.
func (s *Shell) Quietly(work, done func()) {
	s.working.Go(func() {
		work()
		s.Post(done)
	})
}
