package pdf

import (
	"image/color"

	"arbitro/internal/drawing"
	"arbitro/internal/paper"
)

// planStrip sets a drawing at a width, in the middle of a room.
func (b book) planStrip(d drawing.Drawing, width, room float64) paper.Strip {
	scale := width / d.Bounds.W
	return paper.Strip{Height: d.Bounds.H * scale, Draw: func(x, y float64) {
		x += (room - width) / 2
		p := painter{b.Canvas, x - d.Bounds.X*scale, y - d.Bounds.Y*scale, scale}
		for _, shape := range d.Shapes {
			p.draw(shape)
		}
	}}
}

// painter turns a table's centimetres into the page's millimetres.
type painter struct {
	canvas    *paper.Canvas
	left, top float64 // where the table's North-West corner is
	scale     float64
}

func (p painter) x(cm float64) float64 { return p.left + cm*p.scale }
func (p painter) y(cm float64) float64 { return p.top + cm*p.scale }

func (p painter) draw(shape drawing.Shape) {
	c := p.canvas
	switch s := shape.(type) {
	case drawing.Rect:
		c.Rect(paper.Box{X: p.x(s.X), Y: p.y(s.Y), W: s.W * p.scale, H: s.H * p.scale}, s.Radius*p.scale, p.paint(s.Paint))
	case drawing.Circle:
		c.Circle(p.x(s.X), p.y(s.Y), s.Radius*p.scale, p.paint(s.Paint))
	case drawing.Line:
		c.Line(p.x(s.X1), p.y(s.Y1), p.x(s.X2), p.y(s.Y2), paper.Pen(s.Stroke.Color(), s.Weight*p.scale))
	case drawing.Text:
		// Small type in a colour comes out dotted on a black-and-white printer, so it is a plain grey.
		ink, _ := color.GrayModel.Convert(s.Ink.Color()).(color.Gray)
		style := paper.Style{Size: s.Size * p.scale / paper.Point, Bold: s.Bold, Ink: ink, Align: paper.Alignment(s.Anchor)}
		c.Letter(c.Clean(s.Text), p.x(s.X), p.y(s.Y), style)
	}
}

func (p painter) paint(from drawing.Paint) (to paper.Paint) {
	if from.Fill != drawing.None {
		to.Fill = from.Fill.Color()
	}
	if from.Stroke != drawing.None {
		to.Stroke, to.Weight = from.Stroke.Color(), from.Weight*p.scale
	}
	return to
}
