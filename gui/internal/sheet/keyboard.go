package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"arbitro/gui/internal/ui"
)

func (f *Form) intercepted(r rune, key fyne.KeyName) bool {
	if f.Intercept != nil {
		f.Intercept(r, key)
		return true
	}
	return f.draft == nil
}

// TypedRune implements fyne.Focusable.
func (f *Form) TypedRune(r rune) {
	if f.intercepted(r, "") {
		return
	}
	d := f.draft
	d.undoably(func() {
		switch {
		case r >= '0' && r <= '9':
			d.digit(r)
		case r == '-':
			d.minus()
		case r == countKey:
			d.count(d.owner(d.cursor))
		default:
			d.jump(r, f.say.Language())
		}
	})
	f.redraw()
}

// TypedKey implements fyne.Focusable.
func (f *Form) TypedKey(key *fyne.KeyEvent) {
	if f.intercepted(0, key.Name) {
		return
	}
	d := f.draft
	switch correct := f.correction(key.Name); {
	case ui.IsEnter(key):
		finished := false
		d.undoably(func() { finished = d.enter() })
		f.redraw()
		if finished {
			f.OnSave()
		}
	case key.Name == fyne.KeyEscape:
		f.OnCancel()
	case correct != nil:
		d.undoably(correct)
		d.outOfStep = false
		f.redraw()
	}
}

// correction returns what a key does that is pressed with an eye on the screen, or nil for any other.
func (f *Form) correction(key fyne.KeyName) func() {
	d := f.draft
	return map[fyne.KeyName]func(){
		fyne.KeyTab:       f.tab,
		fyne.KeyDown:      func() { d.step(1) },
		fyne.KeyUp:        func() { d.step(-1) },
		fyne.KeyRight:     func() { d.slide(1) },
		fyne.KeyLeft:      func() { d.slide(-1) },
		fyne.KeyBackspace: d.backspace,
		fyne.KeyDelete:    func() { d.set(d.cursor, "") },
	}[key]
}

// tab walks through every field, and from either end on to the rest of the window.
func (f *Form) tab() {
	c := fyne.CurrentApp().Driver().CanvasForObject(f)
	if f.shiftDown && !f.draft.step(-1) {
		c.FocusPrevious()
	} else if !f.shiftDown && !f.draft.step(1) {
		c.FocusNext()
	}
}

// AcceptsTab implements fyne.Tabbable.
func (f *Form) AcceptsTab() bool { return f.draft != nil }

// KeyDown implements desktop.Keyable.
func (f *Form) KeyDown(key *fyne.KeyEvent) { f.shiftDown = f.shiftDown || isShift(key) }

// KeyUp implements desktop.Keyable.
func (f *Form) KeyUp(key *fyne.KeyEvent) { f.shiftDown = f.shiftDown && !isShift(key) }

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// FocusGained implements fyne.Focusable.
func (f *Form) FocusGained() { f.setFocused(true) }

// FocusLost implements fyne.Focusable.
func (f *Form) FocusLost() { f.setFocused(false) }

func (f *Form) setFocused(focused bool) {
	f.focused, f.shiftDown = focused, false
	for _, r := range f.rows {
		r.update()
	}
}
