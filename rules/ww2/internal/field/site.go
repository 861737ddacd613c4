package field

import (
	"arbitro/internal/msg"
)

// site is the room that a scenario's own pieces have, and ways in which they are known to fit.
type site struct {
	count       int
	apart       Length
	fromCentres bool
	river       box      // of no size if there is none
	stances     []stance // the ways round that a piece can lie
	fits        [][]box
	even        [2][][]box // the fairest of them between North and South, and between East and West
}

// stance is one way round for a piece, and where its North-West corner may then be.
type stance struct {
	w, h    Length
	corners box
}

func (s stance) at(x, y Length) box { return box{x, y, s.w, s.h} }

// allows reports whether a piece keeps the margins.
func (s *site) allows(b box) bool {
	for _, st := range s.stances {
		if st.w == b.w && st.h == b.h && st.corners.contains(box{x: b.x, y: b.y}) {
			return true
		}
	}
	return false
}

// measured returns the part of a piece from which distances are taken.
func measured(b box, fromCentres bool) box {
	if fromCentres {
		return b.centre()
	}
	return b
}

// room returns the square of the distance from a piece, put in place of all[i], to the nearest of
// the others. If they overlap, it is minus the depth of that.
func (s *site) room(all []box, i int, b box) Length {
	least := Width * Width * 2
	for j, other := range all {
		if j == i {
			continue
		}
		if shared := b.within(other); shared.w > 0 {
			least = min(least, -min(shared.w, shared.h))
		} else {
			least = min(least, measured(b, s.fromCentres).gap2(measured(other, s.fromCentres)))
		}
	}
	return least
}

func (s *site) tightest(all []box) Length {
	least := Width * Width * 2
	for i, b := range all {
		least = min(least, s.room(all, i, b))
	}
	return least
}

func (s *site) legal(all []box) bool {
	for _, b := range all {
		if !s.allows(b) {
			return false
		}
	}
	return s.tightest(all) >= s.apart*s.apart
}

// survey finds how the pieces can fit, or says by how much they cannot.
func (b Brief) survey(riverNorthSouth bool) (*site, error) {
	s, problem := b.fit(riverNorthSouth)
	if problem.IsZero() {
		return s, nil
	}
	cure := msg.Key("ww2.fit.smaller")
	b.FromCentres = true
	if !s.fromCentres {
		if _, still := b.fit(riverNorthSouth); still.IsZero() {
			cure = msg.Key("ww2.fit.centres")
		}
	}
	kind := b.Kinds.of(b.Kind)
	return nil, msg.Invalid(msg.Key("ww2.fit").With("Scenario", b.Name).With("Piece", b.PieceName).
		With("W", kind.W.Text()).With("H", kind.H.Text()).With("Problem", problem).With("Cure", cure))
}

func (b *Brief) fit(riverNorthSouth bool) (*site, msg.Text) {
	s := &site{count: b.Count, apart: b.Apart, fromCentres: b.FromCentres}
	kind := b.Kinds.of(b.Kind)
	ways := []box{{w: kind.W, h: kind.H}, {w: kind.H, h: kind.W}}
	if b.hasRiver() {
		breadth := b.Kinds.of(River).H
		if kind.W < breadth {
			return s, msg.Key("ww2.fit.span").With("Short", (breadth - kind.W).Text())
		}
		table := wholeTable.transposedIf(riverNorthSouth)
		s.river = box{0, (table.h - breadth) / 2, table.w, breadth}.transposedIf(riverNorthSouth)
		ways = []box{ways[1].transposedIf(riverNorthSouth)}
	}
	excess := Width
	for _, way := range ways {
		corners := b.corners(way, s.river)
		excess = min(excess, -min(corners.w, corners.h))
		if corners.w >= 0 && corners.h >= 0 {
			s.stances = append(s.stances, stance{way.w, way.h, corners})
		}
	}
	if len(s.stances) == 0 {
		return s, msg.Key("ww2.fit.margins").With("Short", excess.Text())
	}
	switch widest := s.spread(); {
	case len(s.fits) > 0:
		s.rank()
		return s, msg.Text{}
	case widest < 0:
		return s, msg.Key("ww2.fit.overlap").Count(b.Count).With("Short", (-widest).Text()).With("Least", b.Apart.Text())
	default:
		gap := root(widest)
		return s, msg.Key("ww2.fit.gap").With("Gap", gap.Text()).With("Least", b.Apart.Text()).With("Short", (b.Apart - gap).Text())
	}
}

// corners returns where the North-West corner of a piece may be. Its size is negative if the piece
// is too large.
func (b *Brief) corners(size, river box) box {
	x, lastX := b.span(size.w, b.FromEastWest, Width)
	y, lastY := b.span(size.h, b.FromNorthSouth, Height)
	switch {
	case river.w == Width:
		y, lastY = astride(size.h, river.y, river.h, y, lastY)
	case river.h == Height:
		x, lastX = astride(size.w, river.x, river.w, x, lastX)
	}
	return box{x, y, lastX - x, lastY - y}
}

// span returns the first and last place, along one axis, where a piece keeps its margin.
func (b *Brief) span(size, margin, table Length) (first, last Length) {
	if b.FromCentres {
		return max(b.clearance, margin-size/2), min(table-size-b.clearance, table-margin-size/2)
	}
	margin = max(margin, b.clearance)
	return margin, table - margin - size
}

// astride narrows a span to the one place where a bridge lies evenly across the river.
func astride(size, bank, breadth, first, last Length) (Length, Length) {
	at := bank - (size-breadth)/2
	if at.floor()+size >= bank+breadth {
		at = at.floor()
	}
	return max(first, at), min(last, at)
}
