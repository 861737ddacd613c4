package matching

import (
	"iter"
	"slices"
)

// A blossom is one vertex, or an odd cycle of smaller blossoms.
type blossom struct {
	parent *blossom
	cycle  []link // starts at the child that holds the base
	base   int    // the one vertex that is not matched within
	toll   Cost   // toll + label × now, like a price

	first, last, size int // the members, chained by vertex.next
	group             int32

	// Only an outermost blossom can be other than idle, and so in a tree.
	label label
	tree  int
	via   arc // from the blossom above it
	visit int

	alarm Cost // when it will next be looked at, if that is after now
}

// A link is a child of a blossom, with the edge to the next child. The links at
// odd places in the cycle are matched.
type link struct {
	child *blossom
	arc
}

func (m *matcher) top(v int) *blossom { return m.tops[m.vertices[v].group] }

func (m *matcher) members(b *blossom) iter.Seq[int] {
	return func(yield func(int) bool) {
		for v := b.first; yield(v) && v != b.last; {
			v = int(m.vertices[v].next)
		}
	}
}

// shrink makes an outer blossom of the cycle that a closes in its tree.
func (m *matcher) shrink(a arc) {
	left, right := m.top(a.from), m.top(a.to)
	fork := m.fork(left, right)
	cycle := append(make([]link, 0, 3), link{left, a})
	for c := left; c != fork; c = m.above(c) {
		cycle = append(cycle, link{m.above(c), c.via})
	}
	slices.Reverse(cycle)
	for c := right; c != fork; c = m.above(c) {
		cycle = append(cycle, link{c, c.via.reversed()})
	}

	b := &blossom{cycle: cycle, base: fork.base, first: fork.first, last: fork.last}
	largest := fork
	for _, l := range cycle {
		c := l.child
		m.relabel(c, outer)
		m.retoll(c, idle)
		c.parent = b
		b.size += c.size
		if c != fork {
			m.vertices[b.last].next, b.last = int32(c.first), c.last
		}
		if c.size > largest.size {
			largest = c
		}
	}
	// Taking over the largest child's group spares its members a visit. A blossom
	// that gains two vertices at a time would otherwise take quadratic time.
	b.group = largest.group
	m.tops[b.group] = b
	for _, l := range cycle {
		if l.child != largest {
			m.regroup(l.child, b.group)
		}
	}
	m.attach(b, outer, fork.tree, fork.via)
}

func (m *matcher) regroup(b *blossom, group int32) {
	for v := range m.members(b) {
		m.vertices[v].group = group
	}
}

// open replaces an inner blossom by its children. Those on the even way round
// from where the tree enters to the base stay in the tree; the rest are idle.
func (m *matcher) open(b *blossom) {
	b.label = idle
	for _, l := range b.cycle {
		c := l.child
		c.parent = nil
		m.tops[c.group] = c
		if c.group != b.group {
			m.regroup(c, c.group)
		}
	}
	entry := b.faceEvenWay(m.top(b.via.to))
	via, l := b.via, inner
	for i := entry; i >= 0; i-- {
		m.attach(b.cycle[i].child, l, b.tree, via)
		if i > 0 {
			via, l = b.cycle[i-1].reversed(), -l
		}
	}
	for _, rest := range b.cycle[entry+1:] {
		m.relabel(rest.child, idle)
	}
}

// rebase rematches the inside of b so that v is the vertex left over.
func (m *matcher) rebase(b *blossom, v int) {
	for c := &m.leaves[v]; c != b; c = c.parent {
		p := c.parent
		at := p.faceEvenWay(c)
		for i := 0; i < at; i += 2 {
			l := p.cycle[i]
			m.rebase(l.child, l.from)
			m.rebase(p.cycle[i+1].child, l.to)
			m.mate[l.from], m.mate[l.to] = l.to, l.from
		}
		slices.Reverse(p.cycle[:at]) // three reversals rotate c to the front
		slices.Reverse(p.cycle[at:])
		slices.Reverse(p.cycle)
		p.base = v
	}
}

// faceEvenWay returns the place of a child in the cycle, having turned the
// cycle to run the other way if that is needed to make the place even.
func (b *blossom) faceEvenWay(child *blossom) int {
	at := slices.IndexFunc(b.cycle, func(l link) bool { return l.child == child })
	if at%2 == 0 {
		return at
	}
	slices.Reverse(b.cycle)
	start := b.cycle[len(b.cycle)-1].child
	for i, l := range b.cycle {
		b.cycle[i], start = link{start, l.reversed()}, l.child
	}
	return len(b.cycle) - at
}
