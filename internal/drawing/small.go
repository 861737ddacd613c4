package drawing

import "arbitro/rules"

// Thumbnail draws just the table, with no text. Dots mark the objectives.
func Thumbnail(plan rules.Plan) Drawing {
	const margin, dot = 0.5, 2.6
	s := newSketch(plan, nil)
	s.add(Rect{W: plan.W, H: plan.H, Paint: Paint{Fill: Paper}})
	for _, z := range plan.Zones {
		s.add(Rect{z.X, z.Y, z.W, z.H, 0, Paint{Zone, Faint, bold}})
	}
	for _, p := range s.inLayers() {
		s.piece(p.Kind, p.Rect)
	}
	for _, p := range plan.Pieces {
		if p.Objective > 0 {
			s.add(Circle{min(p.X+p.W+dot/2, plan.W-dot), max(p.Y-dot/2, dot), dot, Paint{Black, Paper, normal}})
		}
	}
	s.edge(bold)
	return Drawing{grown(s.table(), margin), s.shapes}
}

// Symbol draws one kind of piece by itself, as the legend does.
func Symbol(kind rules.KindID) Drawing {
	s := newSketch(rules.Plan{Pieces: []rules.Placed{{Piece: rules.Piece{Kind: kind}}}}, nil)
	room := rules.Rect{W: sampleW, H: sampleH}
	s.sample(kind, room)
	return Drawing{grown(room, bold), s.shapes}
}

// The room for a kind's symbol, when it stands by itself.
const sampleW, sampleH = 9.0, 5.6

func (s *sketch) sample(kind rules.KindID, room rules.Rect) {
	const thinH = 2
	if s.symbols[kind].thin {
		room.Y, room.H = room.Y+(room.H-thinH)/2, thinH
	}
	s.piece(kind, room)
}
