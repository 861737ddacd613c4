// Package history is the History screen: every change in plain words, with undo and redo.
package history

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/recovery"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/fileview"
	"arbitro/internal/msg"
)

// Screen is the History screen.
type Screen struct {
	*host.Host
	content fyne.CanvasObject

	undo, redo *ui.Button
	revert     *ui.Button
	next       *ui.Text
	list       *ui.Grid

	entries  []desk.Entry // newest first
	selected int          // an entry's id
}

// New returns the History screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, next: ui.NewText("", ui.Quiet)}
	s.undo = ui.NewButton(h.Key("menu.undo"), theme.ContentUndoIcon(), h.Undo)
	s.redo = ui.NewButton(h.Key("menu.redo"), theme.ContentRedoIcon(), h.Redo)
	s.list = NewList(h.Shell, func(row int) desk.Entry { return s.entries[row] })
	s.list.OnSelect = func(row int) {
		s.selected = s.entries[row].ID
		s.offerRevert()
	}
	s.revert = ui.NewButton(h.Key("history.revert"), nil, func() {
		id := s.selected
		h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Revert(ctx, id) })
	})
	bar := ui.Row(8, []ui.Span{ui.Own, ui.Own, ui.Rest}, s.undo, s.redo, s.next, s.revert, ui.NewButton(h.Key("history.verify"), nil, s.verify),
		ui.NewButton(h.Key("safety.backups"), theme.StorageIcon(), func() { recovery.Backups(h) }))
	s.content = ui.Column(8, []ui.Span{ui.Own, ui.Rest}, bar, s.list.Framed())
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() { s.Shell.Focus(s.list) }

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	ui.SetEnabled(s.undo, s.Snapshot.Undo.ID != 0)
	ui.SetEnabled(s.redo, s.Snapshot.Redo.ID != 0)
	entries, err := s.Desk.History(s.Context())
	if err != nil {
		s.next.Set(s.Error(err), ui.Mistake)
		return
	}
	s.next.Set(s.Text(UndoLabel(s.Snapshot.Undo)), ui.Quiet)
	slices.Reverse(entries)
	s.entries = entries
	s.list.SetRows(len(entries), slices.IndexFunc(entries, func(e desk.Entry) bool { return e.ID == s.selected }))
	s.offerRevert()
}

func (s *Screen) offerRevert() {
	row := s.list.Selected()
	ui.SetEnabled(s.revert, row >= 0 && s.entries[row].State == desk.Done)
}

func (s *Screen) verify() {
	var v desk.Verification
	s.Background(msg.Key("history.verifying"), func() (err error) {
		v, err = s.Desk.Verify(s.Context())
		return err
	}, func(err error) {
		s.Fail(err)
		if err != nil {
			return
		}
		title := s.Key("history.verified")
		if len(v.Faults) > 0 {
			title = s.Key("history.not_verified")
		}
		s.TellAtLength(title, fileview.VerificationOf(v, s.View).Lines)
	})
}
