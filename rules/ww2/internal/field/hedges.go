package field

import "arbitro/rules"

// line puts n walls or hedges end to end inside limits, along a side of a piece that suits. Where
// none has room they stand alone if they may, as the remains of a boundary.
func (l *landscape) line(id rules.KindID, n int, limits box, suits func(piece) bool, alone bool) bool {
	const tries = 16
	kind := l.Kinds.of(id)
	length := Length(n) * kind.W
	for try := range 2 * tries {
		run, gap := box{w: length, h: kind.H}, Length(0)
		upright := l.oneIn(2)
		if try < tries {
			anchor, found := l.draw(func(p piece) bool { return p.overlaps(limits) && suits(p) })
			if !found {
				continue
			}
			if anchor.kind == road {
				upright = anchor.h > anchor.w
			}
			run = l.alongside(run, anchor.within(limits).transposedIf(upright))
		} else if room := limits.transposedIf(upright); alone {
			run.x, run.y, gap = between(room.x, room.right()-run.w, l.rng), between(room.y, room.bottom()-run.h, l.rng), 3*cm
		} else {
			break
		}
		if b := run.transposedIf(upright); limits.contains(b) && l.isFree(b, gap) && !l.doubles(b) {
			for i := range Length(n) {
				l.pieces = append(l.pieces, piece{id, box{run.x + i*kind.W, run.y, kind.W, kind.H}.transposedIf(upright)})
			}
			return true
		}
	}
	return false
}

// alongside moves a run that lies along x to the top or bottom side of an anchor.
func (l *landscape) alongside(run, anchor box) box {
	last := anchor.right() - run.w
	run.x = between(min(anchor.x, last), max(anchor.x, last), l.rng)
	run.y = (anchor.bottom() + cm).ceil()
	if l.oneIn(2) {
		run.y = (anchor.y - cm - run.h).floor()
	}
	return run
}

// doubles reports whether a run would stand right behind another wall or hedge.
func (l *landscape) doubles(run box) bool {
	upright := run.h > run.w
	near := run.transposedIf(upright).grown(0, 4*cm).transposedIf(upright)
	for _, p := range l.ordinary() {
		if (p.kind == wall || p.kind == hedge) && (p.h > p.w) == upright && p.overlaps(near) {
			return true
		}
	}
	return false
}

// bordered returns a test for the pieces that a wall or a hedge would naturally run along.
func bordered(by rules.KindID) func(piece) bool {
	return func(p piece) bool { return p.kind == road || p.kind == crops || by == wall && p.kind == ruin }
}
