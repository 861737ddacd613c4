package ui

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/appearance"
)

// ForPlace returns the style of a place in a ranking, which for the first three is on a medal.
func ForPlace(place int) Style {
	medals := [...]fyne.ThemeColorName{appearance.Gold, appearance.Silver, appearance.Bronze}
	if place < 1 || place > len(medals) {
		return Strong
	}
	return Style{Bold: true, Color: appearance.OnMedal, Disc: medals[place-1]}
}

// WithDot returns the style with a coloured dot before the text, or with none for no colour.
func (s Style) WithDot(color fyne.ThemeColorName) Style {
	s.Dot = color
	return s
}
