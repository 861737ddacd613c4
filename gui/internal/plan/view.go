// Package plan paints a drawing in the window. It uses canvas objects, since Fyne's SVG has no text.
package plan

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"arbitro/internal/drawing"
)

// View shows a drawing as large as it has room for, in the middle of that room.
type View struct {
	widget.BaseWidget
	drawing drawing.Drawing
}

// NewView returns a view of a drawing, which may be empty.
func NewView(d drawing.Drawing) *View {
	v := &View{drawing: d}
	v.ExtendBaseWidget(v)
	return v
}

// Set shows another drawing.
func (v *View) Set(d drawing.Drawing) {
	v.drawing = d
	v.Refresh()
}

// Scale returns the length on the screen of one centimetre of the table.
func (v *View) Scale() float64 {
	b, size := v.drawing.Bounds, v.Size()
	if b.W == 0 {
		return 0
	}
	return min(float64(size.Width)/b.W, float64(size.Height)/b.H)
}

// PositionOf returns where a point of the table is in the view.
func (v *View) PositionOf(x, y float64) fyne.Position {
	b, scale, size := v.drawing.Bounds, v.Scale(), v.Size()
	return fyne.NewPos(size.Width/2+float32((x-b.X-b.W/2)*scale), size.Height/2+float32((y-b.Y-b.H/2)*scale))
}

// PointAt returns the point of the table that is at a position in the view.
func (v *View) PointAt(at fyne.Position) (x, y float64) {
	from := at.Subtract(v.PositionOf(0, 0))
	return float64(from.X) / v.Scale(), float64(from.Y) / v.Scale()
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return &painter{view: v} }

func (p *painter) Layout(fyne.Size) { p.paint() }

func (p *painter) Refresh() {
	p.paint()
	canvas.Refresh(p.view)
}

func (p *painter) MinSize() fyne.Size           { return fyne.Size{} }
func (p *painter) Objects() []fyne.CanvasObject { return p.objects }
func (p *painter) Destroy()                     {}
