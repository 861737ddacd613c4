package drawing

import (
	"math"

	"arbitro/rules"
)

// frame draws on a piece in the piece's own terms, so that a symbol turns with it: u runs along its
// length, and v across its breadth.
type frame struct {
	sketch          *sketch
	at              rules.Rect
	length, breadth float64
}

func frameOf(s *sketch, at rules.Rect) frame { return frame{s, at, max(at.W, at.H), min(at.W, at.H)} }

func (f frame) point(u, v float64) (x, y float64) {
	if f.at.H > f.at.W {
		u, v = v, u
	}
	return f.at.X + u, f.at.Y + v
}

func (f frame) line(u1, v1, u2, v2 float64, ink Ink, weight float64) {
	x1, y1 := f.point(u1, v1)
	x2, y2 := f.point(u2, v2)
	f.sketch.add(Line{x1, y1, x2, y2, ink, weight})
}

func (f frame) circle(u, v, radius float64, p Paint) {
	x, y := f.point(u, v)
	f.sketch.add(Circle{x, y, radius, p})
}

// inner draws a rounded outline some way inside the piece's own.
func (f frame) inner(by float64, p Paint) {
	r := grown(f.at, -by)
	f.sketch.add(Rect{r.X, r.Y, r.W, r.H, min(r.W, r.H) / 2, p})
}

// spread returns the middles of the equal parts of a span, each about step long. There are never
// more than most, which keeps a plan light enough to redraw while a piece is dragged.
func spread(span, step float64, most int) []float64 {
	middles := make([]float64, max(1, min(most, int(math.Round(span/step)))))
	for i := range middles {
		middles[i] = span * (float64(i) + 0.5) / float64(len(middles))
	}
	return middles
}
