package gui

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/referee"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
)

func (w *window) toolName(tool referee.Tool) string {
	return w.Text(msg.Key("referee.open").With("Game", tool.Name))
}

func (w *window) refereeItems() (items []*fyne.MenuItem) {
	for _, tool := range referee.Tools() {
		items = append(items, w.item(w.toolName(tool), "", func() { w.openReferee(tool) }))
	}
	return items
}

// openReferee shows a game's Referee screen: in the open event if that is of the game, and otherwise
// in a window of its own, so that an event stays open.
func (w *window) openReferee(tool referee.Tool) {
	if w.frame != nil && w.frame.Event.Game().ID == tool.Game {
		w.frame.Show(host.Referee)
		return
	}
	if open := w.referees[tool.Game]; open != nil {
		open.Window.RequestFocus()
		return
	}
	window := w.App.NewWindow(w.toolName(tool) + " – Arbitro")
	shell := w.For(window)
	screen := tool.Alone(shell)
	w.referees[tool.Game] = shell
	window.SetOnClosed(func() { delete(w.referees, tool.Game) })
	window.SetPadded(false)
	window.SetContent(ui.Pad(10, 12, screen.Content()))
	window.Resize(fyne.NewSize(1160, 640))
	window.Show()
	screen.Focus()
}
