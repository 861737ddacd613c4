package ui

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

const tickRoom = 17

// Ticked returns the style with a tick before the text, in its colour. The font has none.
func (s Style) Ticked() Style {
	s.Tick = true
	return s
}

// drawTick returns the strokes of a style's tick, at the left of a line of some height.
func (s Style) drawTick(height float32) (strokes []fyne.CanvasObject) {
	middle := snap(height / 2)
	corners := []fyne.Position{{X: 1, Y: middle}, {X: 5, Y: middle + 4}, {X: 12, Y: middle - 5}}
	for i := range corners[1:] {
		strokes = append(strokes, &canvas.Line{
			Position1: corners[i], Position2: corners[i+1], StrokeWidth: 2, StrokeColor: theme.Color(cmp.Or(s.Color, theme.ColorNameForeground)),
		})
	}
	return strokes
}
