package matching

// Edge joins two different vertices at a cost of zero or more.
type Edge struct {
	U, V int
	Cost Cost
}

// Solve returns each vertex's mate in a cheapest perfect matching of the
// vertices 0 to n-1, or false if the edges allow no perfect matching. The same
// edges in the same order always give the same answer.
func Solve(n int, edges []Edge) (mate []int, ok bool) {
	m := newMatcher(n, edges)
	if !m.run() {
		return nil, false
	}
	return m.mate, true
}

const none = -1

// A label is a place in the trees, and also the rate at which the price moves.
type label int8

const (
	inner label = -1
	idle  label = 0 // matched, and in no tree
	outer label = 1
)

type vertex struct {
	// The price is price + label × now, so running the clock touches no vertex.
	// Prices count half units of cost, which keeps them whole.
	price  Cost
	label  label
	queued bool
	group  int32 // matcher.tops[group] is the outermost blossom around the vertex
	next   int32 // the following vertex of that blossom
}

// An exit is an edge as one of its ends sees it.
type exit struct{ to, edge int32 }

type matcher struct {
	edges     []Edge
	exits     [][]exit
	vertices  []vertex
	mate      []int
	unmatched int

	leaves []blossom    // each vertex as a blossom of one
	tops   []*blossom   // by group
	trees  [][]*blossom // by root: every blossom that has joined the tree
	visit  int          // the latest mark left on blossoms

	now    Cost
	queue  []int // vertices to scan before the clock runs on
	alarms alarms
}

func newMatcher(n int, edges []Edge) *matcher {
	m := &matcher{
		edges: edges, exits: exitsOf(n, edges), unmatched: n,
		vertices: make([]vertex, n), mate: make([]int, n),
		leaves: make([]blossom, n), tops: make([]*blossom, n), trees: make([][]*blossom, n),
	}
	for v := range n {
		m.mate[v] = none
		m.vertices[v].group = int32(v)
		m.leaves[v] = blossom{base: v, first: v, last: v, size: 1, group: int32(v)}
		m.tops[v] = &m.leaves[v]
	}
	return m
}

func exitsOf(n int, edges []Edge) [][]exit {
	degree := make([]int, n)
	for _, e := range edges {
		degree[e.U]++
		degree[e.V]++
	}
	exits, room := make([][]exit, n), make([]exit, 2*len(edges))
	for v, d := range degree {
		exits[v], room = room[:0:d], room[d:]
	}
	for i, e := range edges {
		exits[e.U] = append(exits[e.U], exit{int32(e.V), int32(i)})
		exits[e.V] = append(exits[e.V], exit{int32(e.U), int32(i)})
	}
	return exits
}

// run reports whether every vertex found a mate.
func (m *matcher) run() bool {
	// All prices start at zero, so edges that cost nothing are tight already.
	for _, e := range m.edges {
		if e.Cost == (Cost{}) && m.mate[e.U] == none && m.mate[e.V] == none {
			m.mate[e.U], m.mate[e.V] = e.V, e.U
			m.unmatched -= 2
		}
	}
	for v, mate := range m.mate {
		if mate == none {
			m.attach(&m.leaves[v], outer, v, arc{none, v})
		}
	}
	for m.unmatched > 0 {
		if len(m.queue) > 0 {
			m.scan(m.dequeue())
		} else if !m.advance() {
			return false
		}
	}
	return true
}

// scan acts on the edges of v that are tight, and sets an alarm for the next
// one to become so. A vertex is scanned whenever its price speeds up, so one
// end of every edge always has an alarm that rings in time.
func (m *matcher) scan(v int) {
	here := &m.vertices[v]
	if here.label == inner {
		return
	}
	var soonest Cost
	waiting := false
	for _, x := range m.exits[v] {
		there := &m.vertices[x.to]
		rate := here.label + there.label
		if rate <= 0 || here.group == there.group {
			continue
		}
		tightAt := m.edges[x.edge].Cost.times(2).sub(here.price).sub(there.price)
		if rate == 2 {
			// Tight edges tie all outer prices to the roots', so they share a parity.
			tightAt = tightAt.half()
		}
		if tightAt == m.now {
			m.follow(v, int(x.to))
			if here.label != outer {
				return
			}
		} else if !waiting || tightAt.Less(soonest) {
			soonest, waiting = tightAt, true
		}
	}
	if waiting {
		m.wake(&m.leaves[v], soonest)
	}
}

// follow acts on a tight edge of which one end is outer and neither is inner.
func (m *matcher) follow(v, w int) {
	switch a, b := m.top(v), m.top(w); {
	case a.label == idle:
		m.grow(arc{w, v})
	case b.label == idle:
		m.grow(arc{v, w})
	case a.tree == b.tree:
		m.shrink(arc{v, w})
	default:
		m.augment(arc{v, w})
	}
}
