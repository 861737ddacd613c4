package tables

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"arbitro/internal/arrange"
)

// stride is how many centimetres an arrow moves a piece while Shift is held.
const stride = 5

var arrows = map[fyne.KeyName][2]float64{fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1}}

// TypedKey implements fyne.Focusable.
func (b *board) TypedKey(key *fyne.KeyEvent) {
	switch way, isArrow := arrows[key.Name]; {
	case isArrow:
		b.nudge(way[0], way[1])
	case key.Name == fyne.KeyTab:
		b.tab()
	case key.Name == fyne.KeySpace:
		b.turn()
	case key.Name == fyne.KeyDelete, key.Name == fyne.KeyBackspace:
		b.remove()
	case key.Name == fyne.KeyEscape && b.inHand != nothing:
		b.drop()
		b.redraw()
	default:
		b.onKey(key)
	}
}

// nudge moves the piece in hand. While an arrow is held and repeats, the piece stays on the move.
func (b *board) nudge(dx, dy float64) {
	if !b.canChange() {
		return
	}
	if b.shiftDown {
		dx, dy = dx*stride, dy*stride
	}
	b.carry(arrange.Moved(b.plan, b.plan.Pieces[b.inHand].Rect, dx, dy))
	if !b.arrowDown {
		b.putDown()
	}
}

// tab walks through the pieces, and from either end on to the rest of the window.
func (b *board) tab() {
	c := fyne.CurrentApp().Driver().CanvasForObject(b)
	switch {
	case b.shiftDown && b.inHand == nothing:
		c.FocusPrevious()
	case b.shiftDown:
		b.take(b.inHand - 1)
	case b.inHand+1 < len(b.stored.Pieces):
		b.take(b.inHand + 1)
	default:
		b.take(nothing)
		c.FocusNext()
	}
}

// KeyDown implements desktop.Keyable.
func (b *board) KeyDown(key *fyne.KeyEvent) { b.press(key.Name, true) }

// KeyUp implements desktop.Keyable.
func (b *board) KeyUp(key *fyne.KeyEvent) { b.press(key.Name, false) }

func (b *board) press(key fyne.KeyName, down bool) {
	if key == desktop.KeyShiftLeft || key == desktop.KeyShiftRight {
		b.shiftDown = down
	} else if _, isArrow := arrows[key]; isArrow {
		b.arrowDown = down
		if !down {
			b.putDown()
		}
	}
}

// FocusLost implements fyne.Focusable. The keys' release would not be heard.
func (b *board) FocusLost() {
	b.shiftDown, b.arrowDown = false, false
	b.putDown()
}

func (b *board) FocusGained()     {}
func (b *board) TypedRune(rune)   {}
func (b *board) AcceptsTab() bool { return true }
