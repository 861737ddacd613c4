package matching

// An arc is an edge with a direction.
type arc struct{ from, to int }

func (a arc) reversed() arc { return arc{a.to, a.from} }

// attach puts an outermost blossom in a tree, below the one where via starts.
func (m *matcher) attach(b *blossom, l label, tree int, via arc) {
	b.tree, b.via = tree, via
	m.trees[tree] = append(m.trees[tree], b)
	m.relabel(b, l)
}

// above returns the next blossom towards the root, or nil at the root.
func (m *matcher) above(b *blossom) *blossom {
	if b.via.from == none {
		return nil
	}
	return m.top(b.via.from)
}

// grow adds the idle blossom at the end of a, and its mate, to the tree.
func (m *matcher) grow(a arc) {
	tree, b := m.top(a.from).tree, m.top(a.to)
	m.attach(b, inner, tree, a)
	mate := m.mate[b.base]
	m.attach(m.top(mate), outer, tree, arc{b.base, mate})
}

// augment matches a, which joins two trees, and with it both their roots. The
// other trees stay as they are, which saves growing them all again.
func (m *matcher) augment(a arc) {
	for _, end := range [...]arc{a, a.reversed()} {
		tree := m.top(end.from).tree
		m.flip(end)
		m.fell(tree)
	}
	m.unmatched -= 2
}

// flip matches the outer vertex a.from to a.to, and swaps matched and unmatched
// edges from there up to the root.
func (m *matcher) flip(a arc) {
	for {
		b := m.top(a.from)
		m.rebase(b, a.from)
		m.mate[a.from] = a.to
		parent := m.above(b)
		if parent == nil {
			return
		}
		a = parent.via
		m.rebase(parent, a.to)
		m.mate[a.to] = a.from
	}
}

// fell makes a whole tree idle.
func (m *matcher) fell(tree int) {
	for _, b := range m.trees[tree] {
		if b.label != idle && b.tree == tree {
			m.relabel(b, idle)
		}
	}
	m.trees[tree] = nil
}

// fork returns the lowest blossom on the paths from both a and b to their root.
// The two climb by turns, so that neither goes far beyond it.
func (m *matcher) fork(a, b *blossom) *blossom {
	m.visit++
	for ; ; a, b = b, a {
		if a == nil {
			continue
		}
		if a.visit == m.visit {
			return a
		}
		a.visit = m.visit
		a = m.above(a)
	}
}
