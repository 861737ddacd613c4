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
	for _, gap := range gaps {
		s.add(Line{gap[0].x, gap[0].y, gap[1].x, gap[1].y, DeepWater, fine})
	}
	s.rulers()
	s.tags()
	s.objectives()
	for _, gap := range gaps {
		figure := s.figure(gap[1].x - gap[0].x + gap[1].y - gap[0].y)
		room := s.reserve(textWidth(figure, smallTypeSize)+1, 1.4*smallTypeSize, outwards(gap[0], gap[1]))
		s.plate(figure, smallTypeSize, room, Paint{Fill: Paper}, DeepWater)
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

// objectiveGaps returns the lines from each objective to its two nearer edges, since the rules are
// strict about where objectives lie.
func (s *sketch) objectiveGaps() (gaps [][2]spot) {
	for _, p := range s.plan.Pieces {
		if p.Objective == 0 {
			continue
		}
		x, y := centre(p.Rect)
		level, upright := [2]spot{{0, y}, {p.X, y}}, [2]spot{{x, 0}, {x, p.Y}}
		across, down := Distances(s.plan, p.Rect)
		if across.Edge == rules.East {
			level = [2]spot{{p.X + p.W, y}, {s.plan.W, y}}
		}
		if down.Edge == rules.South {
			upright = [2]spot{{x, p.Y + p.H}, {x, s.plan.H}}
		}
		gaps = append(gaps, level, upright)
	}
	return slices.DeleteFunc(gaps, func(gap [2]spot) bool { return gap[0] == gap[1] })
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
