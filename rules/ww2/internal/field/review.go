package field

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Review measures a layout against the scenario's distances and against common sense.
func (g *Ground) Review(l rules.Layout) rules.Review {
	r := review{Ground: g, pieces: make([]piece, len(l.Pieces))}
	for i, p := range l.Pieces {
		r.pieces[i] = piece{p.Kind, boxOf(p.Rect)}
		if p.Kind == g.Kind {
			r.own = append(r.own, i)
		}
	}
	r.checkCount(g.Kind, g.Count)
	r.checkEdges()
	r.checkDistances()
	r.checkRiver()
	r.checkOverlaps()
	return rules.Review{Breaches: r.breaches, Balance: g.balance(r.pieces, l.Deployment)}
}

type review struct {
	*Ground
	pieces   []piece
	own      []int // the scenario's own pieces
	breaches []rules.Breach
}

// breach notes a broken rule. Its sentence takes the first piece as Piece, and the second as Other.
func (r *review) breach(text msg.Text, pieces ...int) {
	for n, i := range pieces {
		name := r.nameOf(r.pieces[i].kind)
		if number := slices.Index(r.own, i) + 1; number > 0 && len(r.own) > 1 {
			name = Numbered(name, number)
		}
		text = text.With([...]string{"Piece", "Other"}[n], name)
	}
	r.breaches = append(r.breaches, rules.Breach{Text: text, Pieces: pieces})
}

// tape gives the latest breach the shortest line between two boxes, which lie a distance apart.
func (r *review) tape(a, b box, distance Length) {
	x1, x2 := nearest(a.x, a.right(), b.x, b.right())
	y1, y2 := nearest(a.y, a.bottom(), b.y, b.bottom())
	r.breaches[len(r.breaches)-1].Gap = &rules.Gap{X1: x1.InCm(), Y1: y1.InCm(), X2: x2.InCm(), Y2: y2.InCm(), Cm: distance.InCm()}
}

// nearest returns the closest points of two spans: the middle of what they share, if they overlap.
func nearest(aFrom, aTo, bFrom, bTo Length) (a, b Length) {
	switch {
	case aTo < bFrom:
		return aTo, bFrom
	case bTo < aFrom:
		return aFrom, bTo
	}
	middle := (max(aFrom, bFrom) + min(aTo, bTo)) / 2
	return middle, middle
}

// Numbered names one of several objectives: "House 2".
func Numbered(name msg.Text, number int) msg.Text {
	return msg.Key("ww2.numbered").With("Piece", name).Int("Number", number)
}

func (r *review) all(kind rules.KindID) []int {
	var found []int
	for i, p := range r.pieces {
		if p.kind == kind {
			found = append(found, i)
		}
	}
	return found
}

func (r *review) checkCount(kind rules.KindID, want int) {
	if found := r.all(kind); len(found) != want {
		text := msg.Key("ww2.breach.count").With("Piece", r.nameOf(kind)).Int("Found", len(found)).Int("Want", want)
		r.breaches = append(r.breaches, rules.Breach{Text: text, Pieces: found})
	}
}

// fromEdge returns the distance from a box to an edge of the table, negative if it sticks out.
func fromEdge(b box, edge rules.Side) Length {
	switch edge {
	case rules.North:
		return b.y
	case rules.South:
		return Height - b.bottom()
	case rules.West:
		return b.x
	default:
		return Width - b.right()
	}
}

func (r *review) checkEdges() {
	margins := [...]Length{r.FromNorthSouth, r.FromNorthSouth, r.FromEastWest, r.FromEastWest}
	for i, p := range r.pieces {
		if p.w <= 0 || p.h <= 0 {
			r.breach(msg.Key("ww2.breach.size"), i)
			continue
		}
		for e, edge := range [...]rules.Side{rules.North, rules.South, rules.East, rules.West} {
			if out := -fromEdge(p.box, edge); out > 0 {
				r.breach(msg.Key("ww2.breach.off").With("Edge", edge.Name()).With("Distance", out.Text()), i)
			} else if d := fromEdge(measured(p.box, r.FromCentres), edge); p.kind == r.Kind && d < margins[e] {
				r.breach(msg.Key("ww2.breach.margin").With("Edge", edge.Name()).With("Distance", d.Text()).With("Least", margins[e].Text()), i)
				r.tape(measured(p.box, r.FromCentres), band(edge, 0), d)
			}
		}
	}
}

func (r *review) checkDistances() {
	for n, i := range r.own {
		for _, j := range r.own[n+1:] {
			gap := root(measured(r.pieces[i].box, r.FromCentres).gap2(measured(r.pieces[j].box, r.FromCentres)))
			if gap < r.Apart {
				r.breach(msg.Key("ww2.breach.gap").With("Distance", gap.Text()).With("Least", r.Apart.Text()), i, j)
				r.tape(measured(r.pieces[i].box, r.FromCentres), measured(r.pieces[j].box, r.FromCentres), gap)
			}
		}
	}
}

func (r *review) checkRiver() {
	if !r.hasRiver() {
		return
	}
	r.checkCount(River, 1)
	rivers := r.all(River)
	if len(rivers) != 1 {
		return
	}
	northSouth := r.pieces[rivers[0]].h > r.pieces[rivers[0]].w
	river, table := r.pieces[rivers[0]].transposedIf(northSouth), wholeTable.transposedIf(northSouth)
	if short := table.w - river.within(table).w; short > 0 {
		r.breach(msg.Key("ww2.breach.river_short").With("Distance", short.Text()), rivers[0])
	}
	if off := abs(river.midY() - table.midY()); off > cm/2 { // a river of odd breadth may lie on whole centimetres
		r.breach(msg.Key("ww2.breach.river_off").With("Distance", off.Text()), rivers[0])
	}
	for _, i := range r.own {
		bridge := r.pieces[i].transposedIf(northSouth)
		if short := max(bridge.y-river.y, river.bottom()-bridge.bottom()); short > 0 {
			r.breach(msg.Key("ww2.breach.bridge_off").With("Distance", short.Text()), i)
			continue
		}
		way := bridge.grown(0, bridgehead).transposedIf(northSouth)
		for j, p := range r.pieces {
			if j != i && p.kind != River && p.kind != road && p.overlaps(way) && !p.overlaps(r.pieces[i].box) {
				r.breach(msg.Key("ww2.breach.blocked").With("Distance", root(p.gap2(r.pieces[i].box)).Text()).With("Least", bridgehead.Text()), i, j)
			}
		}
	}
}

// bridgehead is the clear ground at each end of a bridge: room for a tank to drive off it.
const bridgehead = 10 * cm

func (r *review) checkOverlaps() {
	for i, p := range r.pieces {
		for j := i + 1; j < len(r.pieces); j++ {
			if q := r.pieces[j]; p.overlaps(q.box) && !r.mayLieOn(p, q) && !r.mayLieOn(q, p) {
				shared := p.within(q.box)
				r.breach(msg.Key("ww2.breach.overlap").With("Distance", min(shared.w, shared.h).Text()), i, j)
			}
		}
	}
}

// mayLieOn reports whether one piece can be put on top of another on a real table.
func (r *review) mayLieOn(top, under piece) bool {
	switch under.kind {
	case River:
		return top.kind == Bridge || top.kind == road && slices.ContainsFunc(r.pieces, func(p piece) bool {
			return p.kind == Bridge && p.contains(top.within(under.box))
		})
	case road:
		return top.kind == road || top.kind == Bridge
	case hill:
		return top.kind != hill && top.kind != River && top.kind != Bridge && under.contains(top.box)
	case crops:
		return top.kind == wall || top.kind == hedge || top.kind == r.Kind && under.contains(top.box)
	default:
		return false
	}
}
