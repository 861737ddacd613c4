package drawing

import (
	"arbitro/internal/i18n"
	"arbitro/rules"
)

// Editing draws a plan that is being changed. The piece in hand, unless that is -1, is ringed and
// measured from its nearer edges, and shown the ground on which it may lie. Whatever breaks a rule is
// ringed too, with the distance that is too short.
// The bounds depend on the table alone, so the plan holds still while pieces come and go.
func Editing(plan rules.Plan, say *i18n.Printer, inHand int, breaches []rules.Breach) Drawing {
	s := newSketch(plan, say)
	s.ground()
	if r := plan.Within; inHand >= 0 && plan.Pieces[inHand].Kind == plan.Own && r.W > 0 {
		s.add(Rect{r.X, r.Y, r.W, r.H, 0, Paint{Allowed, Chosen, fine}})
	}
	s.grid()
	s.terrain()
	s.edge(bold)
	s.rulers()
	s.north()

	var held, short []rules.Gap
	for _, breach := range breaches {
		for _, i := range breach.Pieces {
			s.ring(plan.Pieces[i].Rect, 0.3, Alarm)
		}
		if breach.Gap != nil {
			short = append(short, *breach.Gap)
		}
	}
	if inHand >= 0 {
		s.ring(plan.Pieces[inHand].Rect, 1.1, Chosen)
		held = s.edgeGaps(plan.Pieces[inHand].Rect)
	}
	held = unmeasured(held, short)
	s.tapes(held, Chosen, normal)
	s.tapes(short, Alarm, bold)
	// These go first, or they would hop about to make room for the figures of a piece on the move.
	s.objectives()
	s.zoneNames()
	s.readings(short, typeSize, Paint{Fill: Alarm}, Paper)
	s.readings(held, typeSize, Paint{Fill: Chosen}, Paper)
	return Drawing{rules.Rect{X: -marginLeft, Y: -marginTop, W: marginLeft + plan.W + marginRight, H: marginTop + plan.H + offset}, s.shapes}
}

func (s *sketch) ring(piece rules.Rect, room float64, ink Ink) {
	r := grown(piece, room)
	s.add(Rect{r.X, r.Y, r.W, r.H, room, Paint{Stroke: ink, Weight: bold}})
}

// unmeasured leaves out the gaps that are among some others, whichever way round.
func unmeasured(gaps, others []rules.Gap) (left []rules.Gap) {
	const near = 0.5
	for _, g := range gaps {
		measured := false
		for _, o := range others {
			dx, dy := g.X1+g.X2-o.X1-o.X2, g.Y1+g.Y2-o.Y1-o.Y2
			measured = measured || dx*dx+dy*dy < near
		}
		if !measured {
			left = append(left, g)
		}
	}
	return left
}
