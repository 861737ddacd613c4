// Package drawing turns a table's plan into plain shapes, which the PDFs, the window and SVG paint
// alike. Each kind of terrain has a symbol of its own, so that a plan reads in black and white.
package drawing

import (
	"slices"

	"arbitro/internal/i18n"
	"arbitro/rules"
)

// Drawing is a plan as shapes, in the order in which they are painted. It keeps the table's own
// coordinates, so the table's North-West corner is (0, 0) and the margins begin below zero.
type Drawing struct {
	Bounds rules.Rect
	Shapes []Shape
}

// Options says what a drawing is for.
type Options struct {
	Measures bool // for building the table: rulers, a grid, each piece's Tag, the objectives' distances
}

// The weights of lines, and the sizes of type.
const (
	fine   = 0.16
	normal = 0.28
	bold   = 0.6

	typeSize      = 3.1
	smallTypeSize = 2.7
)

// sketch is a drawing in the making.
type sketch struct {
	plan    rules.Plan
	say     *i18n.Printer
	symbols map[rules.KindID]symbol
	shapes  []Shape
	labels  []rules.Rect // the room that text has taken on the table
}

func newSketch(plan rules.Plan, say *i18n.Printer) *sketch {
	return &sketch{plan: plan, say: say, symbols: symbolsOf(plan)}
}

// Of draws a plan with its margins and its legend.
func Of(plan rules.Plan, say *i18n.Printer, o Options) Drawing {
	s := newSketch(plan, say)
	s.ground()
	if o.Measures {
		s.grid()
	}
	s.terrain()
	s.edge(bold)
	if o.Measures {
		s.measures()
	} else {
		s.zoneDepths()
		s.objectives()
	}
	s.zoneNames()
	s.tableSize()
	s.north()
	bottom := s.legend(plan.H + marginBottom)
	return Drawing{rules.Rect{X: -marginLeft, Y: -marginTop, W: marginLeft + plan.W + marginRight, H: marginTop + bottom}, s.shapes}
}

func (s *sketch) add(shapes ...Shape) { s.shapes = append(s.shapes, shapes...) }

func (s *sketch) table() rules.Rect { return rules.Rect{W: s.plan.W, H: s.plan.H} }

func (s *sketch) ground() {
	s.add(Rect{W: s.plan.W, H: s.plan.H, Paint: Paint{Fill: Paper}})
	for _, z := range s.plan.Zones {
		s.add(Rect{z.X, z.Y, z.W, z.H, 0, Paint{Fill: Zone}})
	}
}

func (s *sketch) edge(weight float64) {
	s.add(Rect{W: s.plan.W, H: s.plan.H, Paint: Paint{Stroke: Black, Weight: weight}})
}

// inLayers lists the pieces from the lowest up, so that a bridge lies on its road and its river.
func (s *sketch) inLayers() []rules.Placed {
	pieces := slices.Clone(s.plan.Pieces)
	slices.SortStableFunc(pieces, func(a, b rules.Placed) int { return s.symbols[a.Kind].layer - s.symbols[b.Kind].layer })
	return pieces
}

// terrain draws the pieces. The zones' borders lie over roads and rivers, which could hide them from
// end to end, but under the rest.
func (s *sketch) terrain() {
	pieces := s.inLayers()
	for ; len(pieces) > 0 && s.symbols[pieces[0].Kind].layer < 0; pieces = pieces[1:] {
		s.piece(pieces[0].Kind, pieces[0].Rect)
	}
	s.zoneBorders()
	for _, p := range pieces {
		s.piece(p.Kind, p.Rect)
	}
}

func (s *sketch) piece(kind rules.KindID, at rules.Rect) {
	symbol := s.symbols[kind]
	s.add(symbol.outline(at, normal))
	if at.W > 0 && at.H > 0 {
		symbol.marks(frameOf(s, at))
	}
}

func centre(r rules.Rect) (x, y float64) { return r.X + r.W/2, r.Y + r.H/2 }

func grown(r rules.Rect, by float64) rules.Rect {
	return rules.Rect{X: r.X - by, Y: r.Y - by, W: r.W + 2*by, H: r.H + 2*by}
}
