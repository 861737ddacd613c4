package history

import (
	"strconv"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/fileview"
	"arbitro/internal/msg"
)

// NewList returns a grid for the entries of a history, an event's or a season's.
func NewList(h *host.Shell, entry func(row int) desk.Entry) *ui.Grid {
	list := ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell { return cells(fileview.EntryOf(entry(row), h.Printer)) })
	list.SetColumns([]ui.GridColumn{
		{Title: "#", Span: ui.Fixed(40), Align: fyne.TextAlignTrailing},
		{Title: h.Key("history.when"), Span: ui.Fixed(150)},
		{Title: h.Key("history.what"), Span: ui.Rest},
		{Span: ui.Fixed(70)},
		{Title: h.Key("history.from"), Span: ui.Fixed(130)},
	})
	list.OnOpen = func(row int) { h.Tell(h.Key("history.what"), h.Text(entry(row).Text)) }
	return list
}

func cells(e fileview.Entry) []ui.Cell {
	style := ui.Quiet
	if e.State == desk.Done {
		style = ui.Body
	}
	return []ui.Cell{
		ui.Plain(strconv.Itoa(e.Number), ui.Quiet), ui.Plain(e.At.Local().Format("2006-01-02  15:04:05"), ui.Quiet),
		ui.Plain(e.Text, style), ui.Plain(e.StateName, ui.Caution), ui.Plain(e.From, ui.Quiet),
	}
}

// UndoLabel names the undoing of an entry, which may be none.
func UndoLabel(entry desk.Entry) msg.Text {
	if entry.ID == 0 {
		return msg.Key("change.no_undo")
	}
	return msg.Key("menu.undo_what").With("Change", entry.Text)
}

// RedoLabel names the redoing of an entry, which may be none.
func RedoLabel(entry desk.Entry) msg.Text {
	if entry.ID == 0 {
		return msg.Key("change.no_redo")
	}
	return msg.Key("menu.redo_what").With("Change", entry.Text)
}
