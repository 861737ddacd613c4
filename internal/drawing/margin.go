package drawing

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
)

// The room round the table.
const (
	marginLeft   = 9.0
	marginTop    = 7.5
	marginRight  = 15.0
	marginBottom = 9.0

	offset = 4.0 // from the table's edge to a line of measures
	tick   = 1.0
)

func (s *sketch) figure(cm float64) string { return s.say.Decimal(cm, 1) }

// borders returns where the zones begin and end, from West to East and from North to South. Both
// lists start and finish with the table's edges.
func (s *sketch) borders() (xs, ys []float64) {
	xs, ys = []float64{0, s.plan.W}, []float64{0, s.plan.H}
	for _, z := range s.plan.Zones {
		xs, ys = append(xs, z.X, z.X+z.W), append(ys, z.Y, z.Y+z.H)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	return slices.Compact(xs), slices.Compact(ys)
}

// zoneBorders draws a dashed line on each side of a zone that is not the table's edge.
func (s *sketch) zoneBorders() {
	for _, z := range s.plan.Zones {
		for _, x := range []float64{z.X, z.X + z.W} {
			if x > 0 && x < s.plan.W {
				s.dashed(x, z.Y, 0, z.H)
			}
		}
		for _, y := range []float64{z.Y, z.Y + z.H} {
			if y > 0 && y < s.plan.H {
				s.dashed(z.X, y, z.W, 0)
			}
		}
	}
}

func (s *sketch) dashed(x, y, w, h float64) {
	span := w + h
	dashes := spread(span, 10, 18)
	for _, middle := range dashes {
		from, to := (middle-0.65*dashes[0])/span, (middle+0.65*dashes[0])/span
		s.add(Line{x + w*from, y + h*from, x + w*to, y + h*to, Black, 1.4 * normal})
	}
}

// zoneDepths measures the zones, and the ground between them, along the North or the West edge.
func (s *sketch) zoneDepths() {
	xs, ys := s.borders()
	for i := 1; i < len(xs) && len(xs) > 2; i++ {
		s.across(xs[i-1], xs[i], -offset, s.figure(xs[i]-xs[i-1]))
	}
	for i := 1; i < len(ys) && len(ys) > 2; i++ {
		s.down(-offset, ys[i-1], ys[i], s.figure(ys[i]-ys[i-1]))
	}
}

func (s *sketch) tableSize() {
	cm := func(length float64) string { return s.say.Text(msg.Key("drawing.cm").Str("Length", s.figure(length))) }
	s.across(0, s.plan.W, s.plan.H+offset, cm(s.plan.W))
	s.down(s.plan.W+marginRight/2, 0, s.plan.H, cm(s.plan.H))
}

// across draws a level line of measure, broken by its figure.
func (s *sketch) across(from, to, y float64, figure string) {
	middle, gap := (from+to)/2, textWidth(figure, typeSize)/2+tick
	s.add(
		Line{from, y - tick, from, y + tick, Grey, fine}, Line{from, y, middle - gap, y, Grey, fine},
		Text{middle, y, figure, typeSize, false, Middle, Black},
		Line{middle + gap, y, to, y, Grey, fine}, Line{to, y - tick, to, y + tick, Grey, fine},
	)
}

// down draws an upright line of measure, broken by its figure.
func (s *sketch) down(x, from, to float64, figure string) {
	middle := (from + to) / 2
	s.add(
		Line{x - tick, from, x + tick, from, Grey, fine}, Line{x, from, x, middle - typeSize, Grey, fine},
		Text{x, middle, figure, typeSize, false, Middle, Black},
		Line{x, middle + typeSize, x, to, Grey, fine}, Line{x - tick, to, x + tick, to, Grey, fine},
	)
}

// north draws a compass on the line that measures the table's depth.
func (s *sketch) north() {
	const radius, barb = 5.4, 1.4
	x, y := s.plan.W+marginRight/2, 2*radius
	s.add(
		Circle{x, y, radius, Paint{Paper, Black, fine}},
		Line{x, y, x, y - 4.2, Black, 1.5 * normal},
		Line{x - barb, y - 2.2, x, y - 4.2, Black, 1.5 * normal}, Line{x + barb, y - 2.2, x, y - 4.2, Black, 1.5 * normal},
		Text{x, y + 2.4, s.say.Key("drawing.north"), typeSize, true, Middle, Black},
	)
}

// legend shows the symbol of each kind on the table, in rows from y down, and returns where it ends.
func (s *sketch) legend(y float64) float64 {
	const rowH, space, longestName = 7.5, 1.8, 40
	x := 0.0
	// entry writes a name, and returns the room for its symbol.
	entry := func(name string, width float64) rules.Rect {
		name = plaintext.Shorten(name, plaintext.AtMost(longestName))
		whole := width + space + textWidth(name, typeSize)
		if x > 0 && x+whole > s.plan.W+marginRight {
			x, y = 0, y+rowH
		}
		s.add(Text{x + width + space, y + rowH/2, name, typeSize, false, Start, Black})
		sample := rules.Rect{X: x, Y: y + (rowH-sampleH)/2, W: width, H: sampleH}
		x += whole + 2*space
		return sample
	}
	if slices.ContainsFunc(s.plan.Pieces, func(p rules.Placed) bool { return p.Objective > 0 }) {
		x, y := centre(entry(s.say.Key("drawing.objective"), 2*discRadius))
		s.disc(x, y, 1)
	}
	shown := map[rules.KindID]bool{}
	for _, p := range s.plan.Pieces {
		if shown[p.Kind] {
			continue
		}
		shown[p.Kind] = true
		s.sample(p.Kind, entry(s.say.Text(p.Name), sampleW))
	}
	if len(s.plan.Zones) > 0 {
		z := entry(s.say.Key("drawing.zone"), sampleW)
		s.add(Rect{z.X, z.Y, z.W, z.H, 0, Paint{Fill: Zone}})
		s.dashed(z.X, z.Y+z.H, z.W/2, 0)
		s.dashed(z.X+z.W/2, z.Y+z.H, z.W/2, 0)
	}
	return y + rowH
}
