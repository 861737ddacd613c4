package twilight

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"arbitro/internal/search"
	"arbitro/internal/twilight/board"
)

// click moves the cursor with the mouse, after which the keyboard carries on from there.
func (v *boardView) click(c board.Country, s board.Side) {
	v.moveTo(c, s)
	fyne.CurrentApp().Driver().CanvasForObject(v).Focus(v)
	v.onChange()
}

// settle ends a key, which Ctrl+Z takes back if it changed the board.
func (v *boardView) settle(before typist, more bool) {
	if before.board != v.board {
		v.typing.Remember(before)
	}
	v.onChange()
	if !more {
		v.onEnd()
	}
}

// TypedRune implements fyne.Focusable.
func (v *boardView) TypedRune(r rune) {
	before, more := v.typist, true
	switch {
	case v.lost() && !unicode.IsLetter(r):
	case r >= '0' && r <= '9':
		more = v.digit(int(r - '0'))
	case r == '+':
		v.addTen()
	case r == ' ' && v.letters == "":
		more = v.nextCountry()
	case unicode.IsLetter(r), r == ' ':
		v.letter(r, func(c board.Country, letters string) bool {
			return strings.HasPrefix(search.Letters(v.say.Text(c.Name())), search.Letters(letters))
		})
	}
	v.settle(before, more)
}

// TypedKey implements fyne.Focusable.
func (v *boardView) TypedKey(key *fyne.KeyEvent) {
	before, more := v.typist, true
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		if v.letters == "" {
			more = v.nextCountry()
		}
		v.letters = "" // after a name, Enter only ends it
	case fyne.KeyEscape:
		v.moveTo(v.country, v.side)
	case fyne.KeyDown:
		v.step(2)
	case fyne.KeyUp:
		v.step(-2)
	case fyne.KeyRight:
		v.step(1)
	case fyne.KeyLeft:
		v.step(-1)
	case fyne.KeyPageDown:
		v.turnRegion(1)
	case fyne.KeyPageUp:
		v.turnRegion(-1)
	case fyne.KeyBackspace:
		v.back()
	case fyne.KeyDelete:
		v.board[v.country] = board.Pair{}
	default:
		return
	}
	v.settle(before, more)
}

// TypedShortcut implements fyne.Shortcutable. Undo and redo act on the typing, and never on the event.
func (v *boardView) TypedShortcut(shortcut fyne.Shortcut) {
	if to, ok := v.typing.Apply(shortcut, v.typist); ok {
		v.typist = to
		v.onChange()
	}
}

// FocusGained implements fyne.Focusable.
func (v *boardView) FocusGained() {
	v.focused = true
	v.onChange()
}

// FocusLost implements fyne.Focusable.
func (v *boardView) FocusLost() {
	v.focused = false
	v.moveTo(v.country, v.side)
	v.onChange()
}
