package field

import "arbitro/rules"

// plant puts a wood, hill, ruin or field inside limits, with its centre near aim. Of a few free
// places it takes the one furthest from other pieces, which spreads them without making a grid.
func (l *landscape) plant(id rules.KindID, aim, limits box) bool {
	const tries, enough = 24, 3
	kind := l.Kinds.of(id)
	best, bestRoom, found := box{}, Length(-1), 0
	for try := 0; try < tries && found < enough; try++ {
		b := box{w: kind.W, h: kind.H}.transposedIf(l.oneIn(2))
		b.x = l.within(aim.x-b.w/2, aim.right()-b.w/2, limits.x, limits.right()-b.w)
		b.y = l.within(aim.y-b.h/2, aim.bottom()-b.h/2, limits.y, limits.bottom()-b.h)
		if roadside := l.roadside(b); (id == crops || id == ruin) && aim.contains(roadside.centre()) {
			b = roadside
		}
		gap := 5 * cm // for a vehicle to pass
		if try >= tries/2 {
			gap = cm
		}
		if limits.contains(b) && l.isFree(b, gap) {
			if room := l.elbowRoom(b); room > bestRoom {
				best, bestRoom = b, room
			}
			found++
		}
	}
	if found > 0 {
		l.pieces = append(l.pieces, piece{id, best})
	}
	return found > 0
}

// within draws a place from first to last that is also from least to most, or as near as can be.
func (l *landscape) within(first, last, least, most Length) Length {
	return between(max(least, min(first, most)).floor(), max(least, min(last, most)), l.rng)
}

// roadside moves a piece up to a road that passes near it, leaving room for a hedge between them.
func (l *landscape) roadside(b box) box {
	const near, margin = 20 * cm, 4 * cm
	for _, p := range l.ordinary() {
		if p.kind != road {
			break // roads are laid first
		}
		upright := p.h > p.w
		way, moved := p.transposedIf(upright), b.transposedIf(upright)
		if !way.grown(0, near).overlaps(moved) {
			continue
		}
		if moved.midY() < way.midY() {
			moved.y = (way.y - margin - moved.h).floor()
		} else {
			moved.y = (way.bottom() + margin).ceil()
		}
		return moved.transposedIf(upright)
	}
	return b
}

// elbowRoom returns the square of the distance to the nearest piece that takes up ground, or to the
// table's edge counted at three times its length, or else everything would drift to the edges.
func (l *landscape) elbowRoom(b box) Length {
	edge := 3 * min(b.x, b.y, l.table.w-b.right(), l.table.h-b.bottom())
	least := edge * edge
	for i := range l.pieces {
		if p := &l.pieces[i]; p.kind != road && p.kind != River {
			least = min(least, p.gap2(b))
		}
	}
	return least
}

// emptiest returns the part of an area that lies in the square with the fewest ordinary pieces.
func (l *landscape) emptiest(area box) box {
	best, fewest := area, len(l.pieces)+1
	first := l.rng.IntN(Squares)
	for i := range Squares {
		sq := squareAt(l.table, (first+i)%Squares)
		if !sq.overlaps(area) {
			continue
		}
		if n := l.crowd(sq); n < fewest {
			best, fewest = sq.within(area).grown(-cm, -cm), n
		}
	}
	return best
}

// crowd counts the ordinary pieces, other than roads, whose centres are in an area.
func (l *landscape) crowd(area box) (n int) {
	for _, p := range l.ordinary() {
		if p.kind != road && area.contains(p.centre()) {
			n++
		}
	}
	return n
}
