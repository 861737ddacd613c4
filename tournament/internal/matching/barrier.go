package matching

import "slices"

// Barrier is Tutte's proof that a graph has no perfect matching. Each odd set
// must match one vertex outside itself, its edges lead only to hubs, and there
// are fewer hubs than odd sets.
type Barrier struct {
	OddSets [][]int
	Hubs    []int
}

// FindBarrier returns a barrier, or false if there is a perfect matching.
func FindBarrier(n int, edges []Edge) (Barrier, bool) {
	m := newMatcher(n, edges)
	if m.run() {
		return Barrier{}, false
	}
	// The trees can grow no further, so outer blossoms touch only inner vertices,
	// and each tree has one more of them.
	var b Barrier
	for v := range n {
		if top := m.top(v); top.label == inner {
			b.Hubs = append(b.Hubs, v)
		} else if top.label == outer && top.base == v {
			b.OddSets = append(b.OddSets, slices.Collect(m.members(top)))
		}
	}
	return b, true
}
