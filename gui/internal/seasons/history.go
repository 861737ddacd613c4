package seasons

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/history"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
)

// History is the screen with every change to the season.
type History struct {
	*Host
	content fyne.CanvasObject

	undo, redo *ui.Button
	problem    *ui.Text
	list       *ui.Grid
	entries    []desk.Entry // newest first
}

// NewHistory returns the History screen, which is given the way to the backups.
func NewHistory(h *Host, backups func()) *History {
	s := &History{Host: h, problem: ui.NewText("", ui.Mistake)}
	s.undo = ui.NewButton(h.Key("menu.undo"), theme.ContentUndoIcon(), h.Undo)
	s.redo = ui.NewButton(h.Key("menu.redo"), theme.ContentRedoIcon(), h.Redo)
	s.list = history.NewList(h.Shell, func(row int) desk.Entry { return s.entries[row] })
	bar := ui.Row(8, []ui.Span{ui.Own, ui.Own, ui.Rest}, s.undo, s.redo, s.problem, ui.NewButton(h.Key("safety.backups"), theme.StorageIcon(), backups))
	s.content = ui.Column(8, []ui.Span{ui.Own, ui.Rest}, bar, s.list.Framed())
	return s
}

// Content implements host.Screen.
func (s *History) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *History) Focus() { s.Shell.Focus(s.list) }

// Refresh implements host.Screen.
func (s *History) Refresh() {
	ui.SetEnabled(s.undo, s.Snapshot.Undo.ID != 0)
	ui.SetEnabled(s.redo, s.Snapshot.Redo.ID != 0)
	entries, err := s.Desk.History(s.Context())
	if err != nil {
		s.problem.SetText(s.Error(err))
		return
	}
	s.problem.SetText("")
	slices.Reverse(entries)
	s.entries = entries
	s.list.SetRows(len(entries), -1)
}
