package ui

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/appearance"
)

// NewTab returns a button that turns to one of a screen's pages. The current page's is underlined.
func NewTab(label string, current bool, onTap func()) fyne.CanvasObject {
	button, line := NewButton(label, nil, onTap), Paint{Fill: appearance.Accent}
	if !current {
		button, line = button.Flat(), Paint{}
	}
	return Stack(0, button, NewBox(line, Gap(0, 3)))
}
