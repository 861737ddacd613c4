package gui

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/friendly"
)

// openFriendly shows the Friendly game screen. It has a window of its own, so that an event stays open.
func (w *window) openFriendly() {
	if w.friendly != nil {
		w.friendly.Window.RequestFocus()
		return
	}
	window := w.App.NewWindow(w.Key("paper.friendly") + " – Arbitro")
	w.friendly = w.For(window)
	window.SetPadded(false)
	window.SetOnClosed(func() { w.friendly = nil })
	friendly.Fill(w.friendly)
	window.Resize(fyne.NewSize(1280, 680))
	window.Show()
}
