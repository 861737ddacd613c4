package field

import "arbitro/rules"

// The pack asks for this many ordinary pieces on a table.
const (
	FewestPieces = 12
	MostPieces   = 24
)

// rim is left bare around the table, where terrain would be knocked off and be of no use.
const rim = 3 * cm

// furnish adds the ordinary pieces. Each half of the table gets the same cover at about the same
// depth, but anywhere along the front, so the table is even without looking mirrored.
func (l *landscape) furnish() {
	l.most = MostPieces
	l.layRoads()
	if !l.hasRiver() && !l.oneIn(3) {
		l.plantOnMiddle(l.pick(1, hill, wood, ruin))
	}
	country := countries[l.rng.IntN(len(countries))]
	for _, kind := range country.patches[:len(country.patches)-l.rng.IntN(2)] {
		if l.spare(kind) < 2 {
			kind = l.pick(2, wood, hill, ruin, crops)
		}
		l.plantPair(kind, kind)
	}
	l.fillBareSquares()
	target := MostPieces - l.rng.IntN(6)
	for range 3 {
		n := min(2+l.rng.IntN(3)/2, (target-len(l.ordinary()))/2)
		if kind := l.pick(2*n, country.lines...); kind != "" && n > 0 {
			l.try(func() bool { return l.lineIn(0, kind, n) && l.lineIn(1, kind, n) })
		}
	}
	l.makeUpNumbers()
}

// countries are the kinds of landscape: the pairs of pieces that each has, and its boundaries.
var countries = []struct{ patches, lines []rules.KindID }{
	{[]rules.KindID{wood, crops, hill, crops, ruin}, []rules.KindID{hedge, hedge, wall}}, // farmland
	{[]rules.KindID{wood, wood, hill, crops, wood}, []rules.KindID{hedge, wall}},         // forest
	{[]rules.KindID{hill, wood, hill, ruin, crops}, []rules.KindID{wall, wall, hedge}},   // upland
	{[]rules.KindID{wood, ruin, ruin, crops, hill}, []rules.KindID{wall, wall, hedge}},   // outskirts
}

func (l *landscape) inner(half int) box { return l.half(half).within(l.table.grown(-rim, -rim)) }

func (l *landscape) lineIn(half int, kind rules.KindID, n int) bool {
	return l.line(kind, n, l.half(half).within(l.table.grown(-3*rim, -3*rim)), bordered(kind), true)
}

func (l *landscape) plantOnMiddle(kind rules.KindID) bool {
	middle := box{l.table.w / 6, l.table.h / 2, l.table.w * 2 / 3, 0}
	return kind != "" && l.try(func() bool { return l.plant(kind, middle, l.table) && l.isEven() })
}

// plantPair puts one piece in each half, at about the same distance from the middle.
func (l *landscape) plantPair(first, second rules.KindID) bool {
	const play = 6 * cm
	if first == "" || second == "" {
		return false
	}
	for try := range 4 {
		half := l.rng.IntN(2)
		aim := func(area box) box {
			if try < 2 {
				return l.emptiest(area)
			}
			return area
		}
		if l.try(func() bool {
			if !l.plant(first, aim(l.half(half)), l.inner(half)) {
				return false
			}
			opposite := box{0, l.table.h - l.pieces[len(l.pieces)-1].midY() - play, l.table.w, 2 * play}
			return l.spare(second) > 0 && l.plant(second, aim(opposite), l.inner(1-half)) && l.isEven()
		}) {
			return true
		}
	}
	return false
}

// fillBareSquares gives each square that still has no terrain something that hardly counts as cover.
func (l *landscape) fillBareSquares() {
	for i := range Squares {
		sq := squareAt(l.table, i)
		for _, kind := range [...]rules.KindID{crops, ruin, hedge, wall} {
			if l.spare(kind) > 0 && l.crowd(sq) == 0 {
				l.try(func() bool { return l.plant(kind, sq.grown(-cm, -cm), l.table.grown(-rim, -rim)) && l.isEven() })
			}
		}
	}
}

func (l *landscape) isEven() bool {
	return coverGauge.fair(coverIn(l.pieces, l.half(0)), coverIn(l.pieces, l.half(1))) &&
		linesGauge.fair(linesIn(l.pieces, l.half(0)), linesIn(l.pieces, l.half(1)))
}

// makeUpNumbers brings a table that is short of stock or of room up to the pack's least number,
// with whatever is left that keeps it even.
func (l *landscape) makeUpNumbers() {
	for failures := 0; len(l.ordinary()) < FewestPieces && failures < 24; {
		if !l.addAny() {
			failures++
		}
	}
}

func (l *landscape) addAny() bool {
	half := l.rng.IntN(2)
	switch kind := l.pick(1, wood, hedge, hill, wall, ruin, crops, road); kind {
	case "":
		return false
	case road:
		return l.laySideRoad(Width) || !l.hasRiver() && l.pave(l.throughRoad(l.oneIn(2), false)...)
	case wall, hedge:
		return l.try(func() bool {
			if !l.lineIn(half, kind, 1) {
				return false
			}
			other := l.pick(1, wall, hedge)
			return l.isEven() || other != "" && l.lineIn(1-half, other, 1) && l.isEven()
		})
	default:
		return l.plantPair(kind, kind) || l.plantPair(kind, l.pick(1, wood, hill, ruin)) || l.plantOnMiddle(kind) ||
			l.try(func() bool { return l.plant(kind, l.emptiest(l.half(half)), l.inner(half)) && l.isEven() })
	}
}
