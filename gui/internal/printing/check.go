package printing

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/ui"
)

// check is a checkbox that leaves Enter, Escape and the keys that turn pages to its dialog.
type check struct{ widget.Check }

func newCheck(label string, checked bool, onChange func(bool)) *check {
	c := &check{widget.Check{Text: label, Checked: checked, OnChanged: onChange}}
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *check) TypedKey(key *fyne.KeyEvent) { ui.PassOn(c, key) }
