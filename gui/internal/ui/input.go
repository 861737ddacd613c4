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

// Button is a button that Enter presses, as well as Space.
type Button struct {
	widget.Button
}

// NewButton returns an ordinary button. The icon may be nil.
func NewButton(label string, icon fyne.Resource, onTap func()) *Button {
	b := &Button{Button: widget.Button{Text: label, Icon: icon, OnTapped: onTap}}
	b.ExtendBaseWidget(b)
	return b
}

// Primary makes the button the one that stands out.
func (b *Button) Primary() *Button {
	b.Importance = widget.HighImportance
	return b
}

// Flat takes away the button's surface.
func (b *Button) Flat() *Button {
	b.Importance = widget.LowImportance
	return b
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if IsEnter(key) || key.Name == fyne.KeySpace {
		b.Tapped(nil)
	} else {
		PassOn(b, key)
	}
}

// NewMenuButton returns a button that opens a menu, which is made afresh each time.
func NewMenuButton(label string, icon fyne.Resource, items func() []*fyne.MenuItem) *Button {
	b := NewButton(label, icon, nil)
	b.IconPlacement = widget.ButtonIconTrailingText
	b.OnTapped = func() {
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), canvasOf(b), fyne.NewPos(0, b.Size().Height), b)
	}
	return b
}

// Entry is a line of text to type.
type Entry struct {
	widget.Entry

	OnKey    func(*fyne.KeyEvent) (used bool) // sees each key first
	OnPaste  func(text string) (used bool)    // sees what is pasted first
	OnEscape func()                           // without it, Escape goes on to the dialog that holds the entry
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

// SetText replaces the text with one that does not count as typed.
func (e *Entry) SetText(text string) {
	e.given = text
	e.Entry.SetText(text)
}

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
