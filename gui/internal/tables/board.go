package tables

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/plan"
	"arbitro/internal/arrange"
	"arbitro/internal/desk"
	"arbitro/internal/drawing"
	"arbitro/internal/i18n"
	"arbitro/rules"
)

// nothing is what is in hand when no piece is.
const nothing = -1

// board is the plan on which pieces are moved. A piece on the move is only shown, and checked at each
// step. It is saved when it is put down, so that one gesture is one change to undo.
type board struct {
	widget.BaseWidget
	view *plan.View
	say  *i18n.Printer

	onShow   func() // the plan or the piece in hand has changed
	onMove   func(piece desk.Seen, to rules.Rect)
	onRemove func(piece desk.Seen)
	onKey    func(*fyne.KeyEvent) // one that the board has no use for

	terrain rules.Terrain
	stored  rules.Layout
	locked  bool
	plan    rules.Plan   // with the piece in hand where it is now
	review  rules.Review // of that plan

	inHand               int
	moving               *rules.Rect    // where the piece in hand is, until it is put down
	dragging             bool           // the mouse's button is down
	dragFrom             *fyne.Position // where it went down, unless the piece has been let go since
	overOne              bool           // the mouse is over a piece
	shiftDown, arrowDown bool
}

func newBoard(say *i18n.Printer) *board {
	b := &board{view: plan.NewView(drawing.Drawing{}), say: say, inHand: nothing}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *board) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.view) }

// set shows a layout as it is stored. The piece stays in hand, and on the move, if it is still there.
func (b *board) set(terrain rules.Terrain, layout rules.Layout, locked bool) {
	if b.inHand != nothing {
		if was := b.seen(); b.inHand >= len(layout.Pieces) || layout.Pieces[b.inHand].Kind != was.Kind {
			b.drop()
		} else if layout.Pieces[b.inHand] != was.Piece {
			b.moving, b.dragFrom = nil, nil
		}
	}
	b.terrain, b.stored, b.locked = terrain, layout, locked
	b.redraw()
}

func (b *board) redraw() {
	layout := b.stored
	if b.moving != nil {
		layout.Pieces = slices.Clone(layout.Pieces)
		layout.Pieces[b.inHand].Rect = *b.moving
	}
	b.plan, b.review = b.terrain.Plan(layout), b.terrain.Review(layout)
	b.view.Set(drawing.Editing(b.plan, b.say, b.inHand, b.review.Breaches))
	b.onShow()
}

func (b *board) seen() desk.Seen { return desk.Seen{Index: b.inHand, Piece: b.stored.Pieces[b.inHand]} }

// canChange reports whether there is a piece in hand that may be changed.
func (b *board) canChange() bool { return b.inHand != nothing && !b.locked }

func (b *board) drop() { b.inHand, b.moving, b.dragFrom = nothing, nil, nil }

func (b *board) take(piece int) {
	b.putDown()
	b.inHand = piece
	b.redraw()
}

func (b *board) carry(to rules.Rect) {
	if to != b.plan.Pieces[b.inHand].Rect {
		b.moving = &to
		b.redraw()
	}
}

func (b *board) putDown() {
	to := b.moving
	b.moving, b.dragFrom = nil, nil
	if to != nil {
		b.onMove(b.seen(), *to)
		b.redraw()
	}
}

func (b *board) turn() {
	if b.canChange() {
		b.carry(arrange.Turned(b.plan, b.plan.Pieces[b.inHand].Rect))
		b.putDown()
	}
}

func (b *board) remove() {
	if b.canChange() {
		piece := b.seen()
		b.drop()
		b.onRemove(piece)
		b.redraw()
	}
}
