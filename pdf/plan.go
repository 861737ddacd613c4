package pdf

import (
	"image/color"

	"arbitro/internal/drawing"
)

// planStrip sets a drawing at a width, in the middle of a room.
func (c *canvas) planStrip(d drawing.Drawing, width, room float64) strip {
	scale := width / d.Bounds.W
	return strip{height: d.Bounds.H * scale, draw: func(x, y float64) {
		x += (room - width) / 2
		p := painter{c, x - d.Bounds.X*scale, y - d.Bounds.Y*scale, scale}
		for _, shape := range d.Shapes {
			p.draw(shape)
		}
	}}
}

// painter turns a table's centimetres into the page's millimetres.
type painter struct {
	canvas    *canvas
	left, top float64 // where the table's North-West corner is
	scale     float64
}

func (p painter) x(cm float64) float64 { return p.left + cm*p.scale }
func (p painter) y(cm float64) float64 { return p.top + cm*p.scale }

func (p painter) draw(shape drawing.Shape) {
	c := p.canvas
	switch s := shape.(type) {
	case drawing.Rect:
		c.rect(box{p.x(s.X), p.y(s.Y), s.W * p.scale, s.H * p.scale}, s.Radius*p.scale, p.paint(s.Paint))
	case drawing.Circle:
		c.circle(p.x(s.X), p.y(s.Y), s.Radius*p.scale, p.paint(s.Paint))
	case drawing.Line:
		c.line(p.x(s.X1), p.y(s.Y1), p.x(s.X2), p.y(s.Y2), pen(s.Stroke.Color(), s.Weight*p.scale))
	case drawing.Text:
		// Small type in a colour comes out dotted on a black-and-white printer, so it is a plain grey.
		ink, _ := color.GrayModel.Convert(s.Ink.Color()).(color.Gray)
		c.letter(c.clean(s.Text), p.x(s.X), p.y(s.Y), style{s.Size * p.scale / point, s.Bold, ink, alignment(s.Anchor)})
	}
}

func (p painter) paint(from drawing.Paint) (to paint) {
	if from.Fill != drawing.None {
		to.fill = from.Fill.Color()
	}
	if from.Stroke != drawing.None {
		to.stroke, to.weight = from.Stroke.Color(), from.Weight*p.scale
	}
	return to
}
