package tables

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/arrange"
	"arbitro/internal/view"
	"arbitro/rules"
)

// piecePanel is the piece in hand, in figures that can be typed over.
type piecePanel struct {
	*editor
	content      fyne.CanvasObject
	list         *ui.Select[int] // a piece's index, counted from 1
	fields       [4]*field
	turn, remove *ui.Button
}

func figures(r *rules.Rect) [4]*float64 { return [4]*float64{&r.X, &r.Y, &r.W, &r.H} }

func newPiecePanel(e *editor) *piecePanel {
	p := &piecePanel{editor: e, list: ui.NewSelect(nil, func(n int) { e.board.take(n - 1) })}
	p.list.OnEnter = e.Focus
	places := ui.Row(6, []ui.Span{ui.Rest, ui.Rest, ui.Rest, ui.Rest})
	for i, label := range [...]string{"tables.x", "tables.y", "tables.w", "tables.h"} {
		p.fields[i] = newField("", func(typed string) bool { return p.set(i, typed) }, e.Focus)
		places.Add(ui.Labelled(e.Key(label), p.fields[i].entry))
	}
	onBoard := func(action func()) func() {
		return func() {
			e.Focus()
			action()
		}
	}
	p.turn = ui.NewButton(e.Key("tables.turn"), theme.MediaReplayIcon(), onBoard(e.board.turn))
	p.remove = ui.NewButton(e.Key("tables.remove"), theme.DeleteIcon(), onBoard(e.board.remove))
	p.content = ui.NewCard(ui.Pad(10, 10, ui.Stack(6, p.list, places, ui.Row(6, []ui.Span{ui.Rest, ui.Rest}, p.turn, p.remove))))
	return p
}

func (p *piecePanel) show() {
	b := p.board
	options := []ui.Option[int]{{Label: p.Key("tables.no_piece_in_hand")}}
	for i := range b.plan.Pieces {
		options = append(options, ui.Option[int]{Value: i + 1, Label: view.PieceName(b.plan, i, p.Printer)})
	}
	p.list.SetChoices(options)
	p.list.SetValue(b.inHand + 1)
	for i, f := range p.fields {
		figure := ""
		if b.inHand != nothing {
			figure = p.Decimal(*figures(&b.plan.Pieces[b.inHand].Rect)[i], 1)
		}
		f.show(figure)
		ui.SetEnabled(f.entry, b.canChange())
	}
	ui.SetEnabled(p.turn, b.canChange())
	ui.SetEnabled(p.remove, b.canChange())
}

func (p *piecePanel) set(figure int, typed string) bool {
	if !p.board.canChange() {
		return true // the piece went while this was being typed
	}
	piece := p.board.seen()
	to := piece.Rect
	cm, err := arrange.Length(typed)
	if err != nil {
		p.complain(err)
		return false
	}
	*figures(&to)[figure] = cm
	return p.move(piece, to)
}
