package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/appearance"
)

// Button is a button that Enter presses, as well as Space. It shows the keyboard by a ring, since
// Fyne's tint would spoil its colour.
type Button struct {
	widget.Button
	ring *Box
}

// NewButton returns an ordinary button. The icon may be nil.
func NewButton(label string, icon fyne.Resource, onTap func()) *Button {
	b := &Button{Button: widget.Button{Text: label, Icon: icon, OnTapped: onTap}, ring: NewBox(Paint{}, Gap(0, 0))}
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

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return &bordered{b.Button.CreateRenderer(), b.ring}
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.ring.SetPaint(Paint{Stroke: appearance.Ring, StrokeWidth: 2.5, Radius: theme.InputRadiusSize()})
	bringIntoSight(b)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() { b.ring.SetPaint(Paint{}) }

// TypedRune implements fyne.Focusable. Space comes as a key and then as a character. Were the key to
// press the button, the character would be typed into whatever that opens.
func (b *Button) TypedRune(r rune) {
	if r == ' ' {
		b.Tapped(nil)
	}
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if IsEnter(key) {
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
