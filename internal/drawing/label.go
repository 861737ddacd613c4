package drawing

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"arbitro/rules"
)

const discRadius = 2.9

// textWidth is a generous guess, since each painter has its own font.
func textWidth(text string, size float64) (width float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune("fijlrtI .,", r):
			width += 0.36 * size
		case strings.ContainsRune("mwMW", r):
			width += 0.97 * size
		case unicode.IsUpper(r) || r > unicode.MaxLatin1:
			width += 0.75 * size
		default:
			width += 0.61 * size
		}
	}
	return width
}

// spot is a point of the table.
type spot struct{ x, y float64 }

// reserve finds room on the table for a label, centred on one of some spots. It takes the first that
// is clear, or else the one that hides least: a piece rather than another label.
func (s *sketch) reserve(w, h float64, spots []spot) rules.Rect {
	const labelsMatterMore = 1000
	best, least := rules.Rect{}, math.Inf(1)
	for _, at := range spots {
		room := rules.Rect{X: max(0, min(at.x-w/2, s.plan.W-w)), Y: max(0, min(at.y-h/2, s.plan.H-h)), W: w, H: h}
		hidden := 0.0
		for _, label := range s.labels {
			hidden += labelsMatterMore * overlap(room, label)
		}
		for _, p := range s.plan.Pieces {
			hidden += overlap(room, p.Rect)
		}
		if hidden < least-0.01 {
			best, least = room, hidden
		}
	}
	s.labels = append(s.labels, best)
	return best
}

func overlap(a, b rules.Rect) float64 {
	return max(0, min(a.X+a.W, b.X+b.W)-max(a.X, b.X)) * max(0, min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y))
}

// outwards lists spots on a line, from its middle to its ends.
func outwards(from, to spot) []spot {
	const steps = 12
	var spots []spot
	for i := range 2*steps - 1 {
		share := 0.5 + float64((i+1)/2*(1-i%2*2))/(2*steps)
		spots = append(spots, spot{from.x + share*(to.x-from.x), from.y + share*(to.y-from.y)})
	}
	return spots
}

// objectives numbers each objective on a disc at one of its corners, clear of its symbol.
func (s *sketch) objectives() {
	for _, p := range s.plan.Pieces {
		if p.Objective > 0 {
			r := grown(p.Rect, discRadius/4)
			corners := []spot{{r.X + r.W, r.Y}, {r.X, r.Y}, {r.X + r.W, r.Y + r.H}, {r.X, r.Y + r.H}}
			x, y := centre(s.reserve(2*discRadius, 2*discRadius, corners))
			s.disc(x, y, p.Objective)
		}
	}
}

func (s *sketch) disc(x, y float64, number int) {
	s.add(Circle{x, y, discRadius, Paint{Black, Paper, normal}}, Text{x, y, strconv.Itoa(number), 1.25 * typeSize, true, Middle, Paper})
}

// zoneNames writes each side's name in its zone, as near to the table's edge as there is room.
func (s *sketch) zoneNames() {
	for _, z := range s.plan.Zones {
		name := s.say.Text(z.Side.Name())
		w, h := textWidth(name, typeSize)+1, 1.6*typeSize
		var spots []spot
		for _, depth := range []float64{0.5, 0.3, 0.7, 0.12, 0.88} {
			if z.W > z.H {
				spots = append(spots, outwards(spot{z.X, z.Y + z.H*depth}, spot{z.X + z.W, z.Y + z.H*depth})...)
			} else if x := z.W * depth; depth == 0.5 || min(x, z.W-x) > w/2 {
				spots = append(spots, outwards(spot{z.X + x, z.Y}, spot{z.X + x, z.Y + z.H})...)
			}
		}
		s.plate(name, typeSize, s.reserve(w, h, spots), Paint{Fill: Zone}, Grey)
	}
}

// plate writes a text on a ground that hides the lines behind it.
func (s *sketch) plate(text string, size float64, room rules.Rect, ground Paint, ink Ink) {
	x, y := centre(room)
	s.add(Rect{room.X, room.Y, room.W, room.H, size / 4, ground}, Text{x, y, text, size, true, Middle, ink})
}
