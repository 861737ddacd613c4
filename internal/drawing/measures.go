package drawing

import (
	"slices"

	"arbitro/rules"
)

// gridStep is the distance between the lines of the grid.
const gridStep = 20.0

// Tag returns the letters that stand for a plan's piece in a list of measures: A to Z, then AA.
func Tag(piece int) string {
	const letters = "ABCDFGHJKLMPQRTUVXYZ" // none that could be read as a digit or a compass point
	last := string(letters[piece%len(letters)])
	if piece < len(letters) {
		return last
	}
	return Tag(piece/len(letters)-1) + last
}

// measures draws every line before any label, so that none is struck through.
func (s *sketch) measures() {
	gaps := s.objectiveGaps()
	s.tapes(gaps, DeepWater, fine)
	s.rulers()
	s.tags()
	s.objectives()
	s.readings(gaps, smallTypeSize, Paint{Fill: Paper}, DeepWater)
}

func (s *sketch) tapes(gaps []rules.Gap, ink Ink, weight float64) {
	for _, g := range gaps {
		s.add(Line{g.X1, g.Y1, g.X2, g.Y2, ink, weight})
	}
}

// readings writes each gap's length on its line.
func (s *sketch) readings(gaps []rules.Gap, size float64, ground Paint, ink Ink) {
	for _, g := range gaps {
		figure := s.figure(g.Cm)
		room := s.reserve(textWidth(figure, size)+size/2, 1.4*size, outwards(spot{g.X1, g.Y1}, spot{g.X2, g.Y2}))
		s.plate(figure, size, room, ground, ink)
	}
}

func (s *sketch) grid() {
	for x := gridStep; x < s.plan.W; x += gridStep {
		s.add(Line{x, 0, x, s.plan.H, Faint, fine})
	}
	for y := gridStep; y < s.plan.H; y += gridStep {
		s.add(Line{0, y, s.plan.W, y, Faint, fine})
	}
}

// rulers numbers the grid from the North-West corner.
func (s *sketch) rulers() {
	for x := 0.0; x <= s.plan.W; x += gridStep {
		s.add(Text{x, -offset + tick, s.figure(x), typeSize, false, Middle, Grey})
	}
	for y := gridStep; y <= s.plan.H; y += gridStep {
		s.add(Text{-2 * tick, y, s.figure(y), typeSize, false, End, Grey})
	}
}

// tags puts each piece's letters on it, or against it if they would hide it.
func (s *sketch) tags() {
	for i, p := range s.plan.Pieces {
		tag := Tag(i)
		w, h := textWidth(tag, smallTypeSize)+2, 1.4*smallTypeSize
		x, y := centre(p.Rect)
		var spots []spot
		switch {
		case p.W*p.H < 5*w*h && p.W >= p.H:
			spots = []spot{{x, p.Y - h/2}, {x, p.Y + p.H + h/2}, {p.X - w/2, y}, {p.X + p.W + w/2, y}}
		case p.W*p.H < 5*w*h:
			spots = []spot{{p.X - w/2, y}, {p.X + p.W + w/2, y}, {x, p.Y - h/2}, {x, p.Y + p.H + h/2}}
		case p.W >= p.H:
			spots = outwards(spot{p.X + w/2, y}, spot{p.X + p.W - w/2, y})
		default:
			spots = outwards(spot{x, p.Y + h/2}, spot{x, p.Y + p.H - h/2})
		}
		s.plate(tag, smallTypeSize, s.reserve(w, h, spots), Paint{Paper, Black, fine}, Black)
	}
}

// objectiveGaps returns the lines from each of the scenario's own pieces to its two nearer edges, since
// the rules are strict about where those lie.
func (s *sketch) objectiveGaps() (gaps []rules.Gap) {
	for _, p := range s.plan.Pieces {
		if p.Kind == s.plan.Own {
			gaps = append(gaps, s.edgeGaps(p.Rect)...)
		}
	}
	return gaps
}

// edgeGaps returns the lines from a piece to its two nearer edges, unless it touches them.
func (s *sketch) edgeGaps(p rules.Rect) []rules.Gap {
	x, y := centre(p)
	across, down := Distances(s.plan, p)
	level, upright := rules.Gap{Y1: y, X2: p.X, Y2: y, Cm: across.Cm}, rules.Gap{X1: x, X2: x, Y2: p.Y, Cm: down.Cm}
	if across.Edge == rules.East {
		level.X1, level.X2 = p.X+p.W, s.plan.W
	}
	if down.Edge == rules.South {
		upright.Y1, upright.Y2 = p.Y+p.H, s.plan.H
	}
	return slices.DeleteFunc([]rules.Gap{level, upright}, func(g rules.Gap) bool { return g.Cm <= 0 })
}

// Distance is the gap between a piece and an edge of the table.
type Distance struct {
	Edge rules.Side
	Cm   float64
}

// Distances measures a piece from the nearer of the West and East edges, and the nearer of the North
// and South ones: the two from which it is easiest to reach with a tape.
func Distances(plan rules.Plan, piece rules.Rect) (across, down Distance) {
	across, down = Distance{rules.West, piece.X}, Distance{rules.North, piece.Y}
	if east := plan.W - piece.X - piece.W; east < across.Cm {
		across = Distance{rules.East, east}
	}
	if south := plan.H - piece.Y - piece.H; south < down.Cm {
		down = Distance{rules.South, south}
	}
	return across, down
}
