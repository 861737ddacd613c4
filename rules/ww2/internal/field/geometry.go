// Package field lays out and measures the battlefield. It works in whole millimetres, so that a seed
// gives the same table on every processor.
package field

import (
	"math"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Length is a distance in millimetres.
type Length int64

const cm Length = 10

// The table, and the six squares into which the pack divides it.
const (
	Width   = 180 * cm
	Height  = 120 * cm
	square  = 60 * cm
	Squares = 6
)

// Cm converts whole centimetres.
func Cm(n int) Length { return Length(n) * cm }

// FromCm converts centimetres, to the nearest millimetre. Whatever is not a sensible distance comes
// out far off the table.
func FromCm(v float64) Length {
	const far = 10_000
	if math.IsNaN(v) {
		v = far
	}
	return Length(math.Round(max(-far, min(v, far)) * float64(cm)))
}

// InCm returns the length in centimetres.
func (l Length) InCm() float64 { return float64(l) / float64(cm) }

// Text writes a length that is not negative in centimetres, without the unit.
func (l Length) Text() msg.Text {
	if l%cm == 0 {
		return msg.Number(int(l / cm))
	}
	return msg.Key("ww2.tenths").Int("Whole", int(l/cm)).Int("Tenths", int(l%cm))
}

// floor rounds a length that is not negative down to a whole centimetre.
func (l Length) floor() Length { return l - l%cm }

func (l Length) ceil() Length { return (l + cm - 1).floor() }

func abs(l Length) Length { return max(l, -l) }

// box is a rectangle, by its North-West corner and its size.
type box struct{ x, y, w, h Length }

var wholeTable = box{0, 0, Width, Height}

func boxOf(r rules.Rect) box { return box{FromCm(r.X), FromCm(r.Y), FromCm(r.W), FromCm(r.H)} }

func (b box) rect() rules.Rect {
	return rules.Rect{X: b.x.InCm(), Y: b.y.InCm(), W: b.w.InCm(), H: b.h.InCm()}
}

func (b box) right() Length  { return b.x + b.w }
func (b box) bottom() Length { return b.y + b.h }
func (b box) midX() Length   { return b.x + b.w/2 }
func (b box) midY() Length   { return b.y + b.h/2 }
func (b box) centre() box    { return box{x: b.midX(), y: b.midY()} }

// transposed swaps the two axes, so that code written for one direction serves the other.
func (b box) transposed() box { return box{b.y, b.x, b.h, b.w} }

func (b box) transposedIf(so bool) box {
	if so {
		return b.transposed()
	}
	return b
}

func (b box) grown(dx, dy Length) box { return box{b.x - dx, b.y - dy, b.w + 2*dx, b.h + 2*dy} }

func (b box) contains(o box) bool {
	return o.x >= b.x && o.y >= b.y && o.right() <= b.right() && o.bottom() <= b.bottom()
}

// overlaps is false for boxes that only touch.
func (b box) overlaps(o box) bool {
	return b.x < o.right() && o.x < b.right() && b.y < o.bottom() && o.y < b.bottom()
}

// within returns the part of b that lies in o, which has no size if there is none.
func (b box) within(o box) box {
	if !b.overlaps(o) {
		return box{}
	}
	x, y := max(b.x, o.x), max(b.y, o.y)
	return box{x, y, min(b.right(), o.right()) - x, min(b.bottom(), o.bottom()) - y}
}

// gap2 returns the square of the distance between the nearest edges.
func (b box) gap2(o box) Length {
	dx := max(b.x-o.right(), o.x-b.right(), 0)
	dy := max(b.y-o.bottom(), o.y-b.bottom(), 0)
	return dx*dx + dy*dy
}

// root rounds down. IEEE 754 fixes the square root to the last bit, so it is the same everywhere.
func root(squared Length) Length { return Length(math.Sqrt(float64(squared))) }

// piece is a piece of terrain on the table.
type piece struct {
	kind rules.KindID
	box
}
