package field

import (
	"math/rand/v2"
	"slices"

	"arbitro/rules"
)

// landscape is a table being furnished. It may be held transposed, so that its code can always take
// the river and the front to run along x.
type landscape struct {
	*Brief
	rng        *rand.Rand
	allowance  map[rules.KindID]int
	transposed bool
	table      box
	pieces     []piece // the scenario's own, and then the ordinary ones
	own        int     // how many are the scenario's
	most       int     // ordinary pieces
	aprons     []box   // the ground around the scenario's pieces that only roads may take
}

func (b *Brief) newLandscape(own []piece, transposed bool, rng *rand.Rand) *landscape {
	const apron = 4 * cm
	l := &landscape{Brief: b, rng: rng, transposed: transposed, table: wholeTable.transposedIf(transposed), pieces: own, own: len(own)}
	for i, p := range own {
		own[i].box = p.transposedIf(transposed)
		switch p.kind {
		case River:
		case Bridge:
			l.aprons = append(l.aprons, own[i].grown(apron, bridgehead))
		default:
			l.aprons = append(l.aprons, own[i].grown(apron, apron))
		}
	}
	return l
}

// finish returns the pieces the right way round.
func (l *landscape) finish() []piece {
	for i := range l.pieces {
		l.pieces[i].box = l.pieces[i].transposedIf(l.transposed)
	}
	return l.pieces
}

func (l *landscape) ordinary() []piece { return l.pieces[l.own:] }

// spare returns how many more pieces of a kind the table may take.
func (l *landscape) spare(kind rules.KindID) int {
	room := l.most - len(l.ordinary())
	if allowed, limited := l.allowance[kind]; limited {
		return min(room, allowed-l.count(kind))
	}
	return room
}

func (l *landscape) count(kind rules.KindID) (n int) {
	for _, p := range l.ordinary() {
		if p.kind == kind {
			n++
		}
	}
	return n
}

// pick draws one of the kinds of which n pieces are to spare, or returns "".
func (l *landscape) pick(n int, kinds ...rules.KindID) rules.KindID {
	first := l.rng.IntN(len(kinds))
	for i := range kinds {
		if kind := kinds[(first+i)%len(kinds)]; l.spare(kind) >= n {
			return kind
		}
	}
	return ""
}

func (l *landscape) oneIn(n int) bool { return l.rng.IntN(n) == 0 }

// isFree reports whether a piece could go there, leaving a gap to everything but roads.
func (l *landscape) isFree(b box, gap Length) bool {
	if !l.table.contains(b) || slices.ContainsFunc(l.aprons, b.overlaps) {
		return false
	}
	wide := b.grown(gap, gap)
	for i := range l.pieces {
		if p := &l.pieces[i]; p.overlaps(wide) && (p.kind != road || p.overlaps(b)) {
			return false
		}
	}
	return true
}

// try keeps the pieces that change adds only if it succeeds.
func (l *landscape) try(change func() bool) bool {
	before := len(l.pieces)
	if change() {
		return true
	}
	l.pieces = l.pieces[:before]
	return false
}

// draw chooses one of the pieces that suit, if there is one.
func (l *landscape) draw(suits func(piece) bool) (chosen piece, found bool) {
	n := 0
	for _, p := range l.pieces {
		if suits(p) {
			n++
			if l.oneIn(n) {
				chosen = p
			}
		}
	}
	return chosen, n > 0
}

// half returns the first or the second half of the table, counting along y.
func (l *landscape) half(i int) box {
	return box{0, Length(i) * l.table.h / 2, l.table.w, l.table.h / 2}
}

// squareAt returns one of the six squares of a table, in reading order.
func squareAt(table box, i int) box {
	columns := int(table.w / square)
	return box{Length(i%columns) * square, Length(i/columns) * square, square, square}
}
