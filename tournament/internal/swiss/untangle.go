package swiss

import "arbitro/tournament/internal/matching"

// A tangle is a cheapest matching of vertices that have places on a line, in the
// order of their indexes. Its edges should also be short, which the costs leave out.
type tangle struct {
	cost  func(u, v int) matching.Cost
	mate  []int
	place []int

	// An edge of length d counts d × (d + linear). At 0 that is the square; a
	// large value makes it the length, and the square only breaks ties.
	linear int64

	paid []matching.Cost // by vertex: what its edge costs
}

// untangle shortens edges by trading mates, never at a cost. Like a comb sort it
// tries long strides first, so that the end of a long edge need not crawl home.
func (t *tangle) untangle(sweeps int) {
	t.paid = make([]matching.Cost, len(t.mate))
	for u, v := range t.mate {
		t.paid[u] = t.cost(u, v)
	}
	for range sweeps {
		longest := 0
		for u := range t.mate {
			longest = max(longest, t.reach(u))
		}
		for stride := longest; stride > 0; stride = stride * 4 / 5 {
			t.comb(stride)
		}
	}
}

// reach is how far after u its mate is; negative if before.
func (t *tangle) reach(u int) int { return t.place[t.mate[u]] - t.place[u] }

// comb takes each vertex whose mate is at least a stride away, and offers it the
// vertex one stride in that direction, or else that vertex's mate.
func (t *tangle) comb(stride int) {
	for u := range t.mate {
		v := -1
		if reach := t.reach(u); reach >= stride {
			v = u + stride
		} else if reach <= -stride {
			v = u - stride
		}
		if v >= 0 && v < len(t.mate) && v != t.mate[u] && !t.trade(u, t.mate[v]) {
			t.trade(u, v)
		}
	}
}

// trade lets u and v exchange mates, if that is shorter and costs no more.
func (t *tangle) trade(u, v int) bool {
	x, y := t.mate[u], t.mate[v]
	if t.length(u, y)+t.length(v, x) >= t.length(u, x)+t.length(v, y) {
		return false
	}
	before, first := t.paid[u].Add(t.paid[v]), t.cost(u, y)
	if first == matching.Never || before.Less(first) { // no edge costs less than nothing
		return false
	}
	second := t.cost(v, x)
	if before.Less(first.Add(second)) {
		return false
	}
	t.paid[u], t.paid[y], t.paid[v], t.paid[x] = first, first, second, second
	t.mate[u], t.mate[y], t.mate[v], t.mate[x] = y, u, x, v
	return true
}

func (t *tangle) length(u, v int) int64 {
	d := distance(t.place[u], t.place[v])
	return d * (d + t.linear)
}
