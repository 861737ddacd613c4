// Package history is the History screen: every change in plain words, with undo and redo.
package history

import (
	"context"
	"slices"
	"strconv"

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
	s.list = ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell { return s.cells(fileview.EntryOf(s.entries[row], h.Printer)) })
	s.list.SetColumns([]ui.GridColumn{
		{Title: "#", Span: ui.Fixed(40), Align: fyne.TextAlignTrailing},
		{Title: h.Key("history.when"), Span: ui.Fixed(150)},
		{Title: h.Key("history.what"), Span: ui.Rest},
		{Span: ui.Fixed(70)},
		{Title: h.Key("history.from"), Span: ui.Fixed(130)},
	})
	s.list.OnSelect = func(row int) {
		s.selected = s.entries[row].ID
		s.offerRevert()
	}
	s.list.OnOpen = func(row int) { h.Tell(h.Key("history.what"), h.Text(s.entries[row].Text)) }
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
	s.next.Set(s.UndoLabel(), ui.Quiet)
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
		if s.Fail(err); err != nil {
			return
		}
		title := s.Key("history.verified")
		if len(v.Faults) > 0 {
			title = s.Key("history.not_verified")
		}
		s.Open(&host.Dialog{Title: title, Body: host.Paragraphs(fileview.VerificationOf(v, s.View).Lines), Dismiss: s.Key("dialog.close"), Width: 640})
	})
}

func (s *Screen) cells(e fileview.Entry) []ui.Cell {
	style := ui.Quiet
	if e.State == desk.Done {
		style = ui.Body
	}
	return []ui.Cell{
		ui.Plain(strconv.Itoa(e.Number), ui.Quiet), ui.Plain(e.At.Local().Format("2006-01-02  15:04:05"), ui.Quiet),
		ui.Plain(e.Text, style), ui.Plain(e.StateName, ui.Caution), ui.Plain(e.From, ui.Quiet),
	}
}
