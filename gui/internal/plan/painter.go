package plan

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"arbitro/internal/drawing"
)

// painter turns shapes into canvas objects. It uses the same objects again and again, since a plan
// is painted at each step of a drag, and a tile of the hall each time that it scrolls into sight.
type painter struct {
	view    *View
	objects []fyne.CanvasObject

	rects pool[canvas.Rectangle]
	lines pool[canvas.Line]
	texts pool[canvas.Text]

	inks   inks
	scale  float64
	origin fyne.Position // of the table's North-West corner
}

type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}

func (p *painter) paint() {
	p.objects, p.rects.used, p.lines.used, p.texts.used = p.objects[:0], 0, 0, 0
	p.inks, p.scale, p.origin = themeInks(), p.view.Scale(), p.view.PositionOf(0, 0)
	if p.scale <= 0 {
		return
	}
	for _, shape := range p.view.drawing.Shapes {
		switch s := shape.(type) {
		case drawing.Rect:
			p.rect(s)
		case drawing.Circle:
			p.rect(drawing.Rect{X: s.X - s.Radius, Y: s.Y - s.Radius, W: 2 * s.Radius, H: 2 * s.Radius, Radius: s.Radius, Paint: s.Paint})
		case drawing.Line:
			p.line(s)
		case drawing.Text:
			p.text(s)
		}
	}
}

func (p *painter) length(cm float64) float32 { return float32(cm * p.scale) }

func (p *painter) at(x, y float64) fyne.Position { return p.origin.AddXY(p.length(x), p.length(y)) }

func snap(at fyne.Position) fyne.Position {
	return fyne.NewPos(float32(math.Round(float64(at.X))), float32(math.Round(float64(at.Y))))
}

// pen returns a stroke. One that is finer than the screen can show is drawn paler instead.
func (p *painter) pen(ink drawing.Ink, weight float64) (color.Color, float32) {
	const palest = 0.4
	if ink == drawing.None {
		return color.Transparent, 0
	}
	c, width := p.inks(ink), p.length(weight)
	c.A = uint8(float32(c.A) * min(1, max(palest, width+0.15)))
	return c, max(1, float32(math.Round(float64(width))))
}

// rect makes up for Fyne's strokes, which lie inside a shape and not along its edge.
func (p *painter) rect(s drawing.Rect) {
	r := p.rects.next()
	r.FillColor = p.inks(s.Fill)
	r.StrokeColor, r.StrokeWidth = p.pen(s.Stroke, s.Weight)
	out := r.StrokeWidth / 2
	from, to := p.at(s.X, s.Y).SubtractXY(out, out), p.at(s.X+s.W, s.Y+s.H).AddXY(out, out)
	r.CornerRadius = 0
	if s.Radius > 0 {
		r.CornerRadius = p.length(s.Radius) + out
	} else {
		from, to = snap(from), snap(to) // so that pieces which touch share a line
	}
	r.Move(from)
	r.Resize(fyne.NewSize(to.X-from.X, to.Y-from.Y))
	p.objects = append(p.objects, r)
}

func (p *painter) line(s drawing.Line) {
	l := p.lines.next()
	l.StrokeColor, l.StrokeWidth = p.pen(s.Stroke, s.Weight)
	l.Position1, l.Position2 = p.at(s.X1, s.Y1), p.at(s.X2, s.Y2)
	p.objects = append(p.objects, l)
}

func (p *painter) text(s drawing.Text) {
	t := p.texts.next()
	t.Text, t.TextSize, t.TextStyle.Bold, t.Color = s.Text, p.length(s.Size), s.Bold, p.inks(s.Ink)
	size, baseline := fyne.CurrentApp().Driver().RenderedTextSize(t.Text, t.TextSize, t.TextStyle, nil)
	corner := p.at(s.X, s.Baseline()).SubtractXY(float32(s.Anchor)*size.Width, baseline)
	t.Move(snap(corner))
	t.Resize(size)
	p.objects = append(p.objects, t)
}
