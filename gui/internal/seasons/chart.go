package seasons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/ui"
	"arbitro/internal/seasonview"
)

// chart paints a rating from game to game.
type chart struct {
	widget.BaseWidget
	of *seasonview.Chart
}

func newChart(of *seasonview.Chart) *chart {
	c := &chart{of: of}
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *chart) CreateRenderer() fyne.WidgetRenderer { return &chartRenderer{chart: c} }

type chartRenderer struct {
	*chart
	drawn []fyne.CanvasObject
}

func (r *chartRenderer) Layout(size fyne.Size) {
	const labels, margin, dot = 42, 8, 3.5
	at := func(s seasonview.Spot) fyne.Position {
		return fyne.NewPos(labels+float32(s.X)*(size.Width-labels-dot), margin+float32(s.Y)*(size.Height-2*margin))
	}
	line := func(from, to seasonview.Spot, ink fyne.ThemeColorName, width float32) {
		r.drawn = append(r.drawn, &canvas.Line{Position1: at(from), Position2: at(to), StrokeColor: theme.Color(ink), StrokeWidth: width})
	}
	r.drawn = nil
	for _, level := range r.of.Levels {
		left := seasonview.Spot{Y: level.Y}
		line(left, seasonview.Spot{X: 1, Y: level.Y}, theme.ColorNameSeparator, 1)
		label, room := canvas.NewText(level.Label, theme.Color(appearance.Muted)), ui.Caption.Measure(level.Label)
		label.TextSize = theme.Size(ui.Caption.Size)
		label.Resize(room)
		label.Move(at(left).SubtractXY(room.Width+6, room.Height/2))
		r.drawn = append(r.drawn, label)
	}
	for i, spot := range r.of.Line[1:] {
		line(r.of.Line[i], spot, theme.ColorNamePrimary, 2)
	}
	for _, spot := range r.of.Marks {
		centre := at(spot)
		r.drawn = append(r.drawn, &canvas.Circle{
			Position1: centre.SubtractXY(dot, dot), Position2: centre.AddXY(dot, dot), FillColor: theme.Color(theme.ColorNamePrimary),
		})
	}
}

func (r *chartRenderer) Refresh() {
	r.Layout(r.Size())
	canvas.Refresh(r.chart)
}

func (r *chartRenderer) MinSize() fyne.Size           { return fyne.NewSize(0, 120) }
func (r *chartRenderer) Objects() []fyne.CanvasObject { return r.drawn }
func (r *chartRenderer) Destroy()                     {}
