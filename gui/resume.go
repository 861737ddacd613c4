package gui

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
)

// formerScreen is a screen of before the window was rebuilt, kept for what is half typed in it until
// its section is shown again.
type formerScreen struct {
	host.Screen
	focused fyne.Focusable
}

// setScreensAside keeps the screens that are about to be replaced.
func (f *frame) setScreensAside() {
	for id, screen := range f.screens {
		f.former[id] = formerScreen{screen, f.Window.Canvas().Focused()}
	}
}

// resume gives the screen in sight the unsaved work of the one that it replaces, if there was one.
func (f *frame) resume() {
	former, replaced := f.former[f.current]
	if !replaced {
		return
	}
	delete(f.former, f.current)
	screen := f.screen()
	if resumer, ok := screen.(host.Resumer); ok {
		resumer.Resume(former.Screen)
		screen.Refresh()
		screen.Focus()
	}
	if focus := ui.CarryTyping(former.Content(), screen.Content(), former.focused); focus != nil {
		f.Shell.Focus(focus)
	}
}
