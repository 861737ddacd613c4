package tables

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"arbitro/internal/arrange"
)

// reach is how far from a piece, on the screen, a click still takes it.
const reach = 6

func (b *board) pieceAt(at fyne.Position) int {
	x, y := b.view.PointAt(at)
	return arrange.At(b.plan, x, y, reach/b.view.Scale())
}

// Tapped implements fyne.Tappable.
func (b *board) Tapped(e *fyne.PointEvent) {
	fyne.CurrentApp().Driver().CanvasForObject(b).Focus(b)
	b.take(b.pieceAt(e.Position))
}

// TappedSecondary turns the piece under the mouse.
func (b *board) TappedSecondary(e *fyne.PointEvent) {
	b.Tapped(e)
	b.turn()
}

// Dragged implements fyne.Draggable.
func (b *board) Dragged(e *fyne.DragEvent) {
	if !b.dragging {
		from := e.Position.Subtract(e.Dragged)
		b.Tapped(&fyne.PointEvent{Position: from})
		b.dragging, b.dragFrom = true, &from
	}
	if b.dragFrom != nil && b.canChange() {
		by, scale := e.Position.Subtract(*b.dragFrom), b.view.Scale()
		b.carry(arrange.Moved(b.plan, b.seen().Rect, float64(by.X)/scale, float64(by.Y)/scale))
	}
}

// DragEnd implements fyne.Draggable.
func (b *board) DragEnd() {
	b.dragging = false
	b.putDown()
}

// Cursor implements desktop.Cursorable.
func (b *board) Cursor() desktop.Cursor {
	if b.overOne || b.moving != nil {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (b *board) MouseIn(*desktop.MouseEvent)      {}
func (b *board) MouseMoved(e *desktop.MouseEvent) { b.overOne = b.pieceAt(e.Position) != nothing }
func (b *board) MouseOut()                        {}
