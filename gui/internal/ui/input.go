package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// IsEnter reports whether a key is either of the two Enter keys.
func IsEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

// PassOn gives the window a key that a widget has no use for, so that Escape and Enter reach a dialog.
func PassOn(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := canvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

// Entry is a line of text to type.
type Entry struct {
	widget.Entry

	OnKey    func(*fyne.KeyEvent) (used bool) // sees each key first
	OnPaste  func(text string) (used bool)    // sees what is pasted first
	OnEscape func()                           // without it, Escape goes on to the dialog that holds the entry
	OnArrive func()
	OnLeave  func()

	typeOver bool
	given    string // the text as the program last set it
}

// NewEntry returns an empty entry. With no onEnter, Enter goes on to the dialog that holds it.
func NewEntry(placeholder string, onEnter func()) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	if onEnter != nil {
		e.OnSubmitted = func(string) { onEnter() }
	}
	return e
}

// NewSearch returns an entry that narrows a list as it is typed in, and that Escape empties.
func NewSearch(placeholder string, onEnter, onChange func()) *Entry {
	e := NewEntry(placeholder, onEnter)
	e.OnChanged = func(string) { onChange() }
	e.OnEscape = func() { e.SetText("") }
	return e
}

// SetText replaces the text with one that does not count as typed.
func (e *Entry) SetText(text string) {
	e.given = text
	if text != e.Text && e.SelectedText() != "" { // Fyne would go on selecting, and type over the next first letter
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	}
	e.Entry.SetText(text)
}

// IsTyped reports whether the text is other than the program last set it.
func (e *Entry) IsTyped() bool { return e.Text != e.given }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case e.OnKey != nil && e.OnKey(key):
	case key.Name == fyne.KeyEscape && e.OnEscape != nil:
		e.OnEscape()
	case key.Name == fyne.KeyEscape, IsEnter(key) && e.OnSubmitted == nil && !e.MultiLine:
		PassOn(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok && e.OnPaste != nil && e.OnPaste(paste.Clipboard.Content()) {
		return
	}
	e.Entry.TypedShortcut(standard(shortcut))
}

// TypeOver makes the entry select its text when it gets the keyboard, as suits a short figure.
func (e *Entry) TypeOver() *Entry {
	e.typeOver = true
	return e
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	bringIntoSight(e)
	if e.OnArrive != nil {
		e.OnArrive()
	}
	if e.typeOver {
		e.SelectAll()
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.OnLeave != nil {
		e.OnLeave()
	}
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{}) }
