package plan

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"arbitro/gui/internal/appearance"
	"arbitro/internal/drawing"
	"arbitro/rules"
)

func TestAShapeIsPaintedWhereTheMouseFindsItInEitherShade(t *testing.T) {
	pond := drawing.Rect{X: 100, Y: 20, W: 30, H: 20, Paint: drawing.Paint{Fill: drawing.Water}}
	d := drawing.Drawing{Bounds: rules.Rect{X: -10, Y: -10, W: 200, H: 140}, Shapes: []drawing.Shape{pond}}
	for shade, water := range map[appearance.Shade]color.NRGBA{appearance.Light: drawing.Water.Color(), appearance.Dark: night[drawing.Water]} {
		test.NewTempApp(t).Settings().SetTheme(appearance.Theme(shade))
		view := NewView(d)
		window := test.NewTempWindow(t, view)
		window.SetPadded(false)
		window.Resize(fyne.NewSize(800, 280))
		picture := window.Canvas().Capture()
		for point, wet := range map[[2]float64]bool{{101, 21}: true, {129, 39}: true, {99, 21}: false, {129, 41}: false} {
			at := view.PositionOf(point[0], point[1])
			x, y := view.PointAt(at)
			got := color.NRGBAModel.Convert(picture.At(int(at.X), int(at.Y)))
			if (got == water) != wet || math.Hypot(x-point[0], y-point[1]) > 0.01 {
				t.Errorf("%s: %v is %v, and the mouse finds it at %v, %v", shade, point, got, x, y)
			}
		}
	}
}

func TestEveryInkHasAColourByNight(t *testing.T) {
	for ink := drawing.Paper; ink <= drawing.Alarm; ink++ {
		if night[ink].A == 0 {
			t.Errorf("ink %d has none", ink)
		}
	}
}
