package matching

import "slices"

// Dense is a graph with too many edges to list.
type Dense interface {
	// Cost returns the cost of the edge between two vertices, or Never.
	Cost(u, v int) Cost
	// Class tells which vertices are alike.
	Class(v int) Class
	// Floor returns a cost that no edge between the classes of u and v is below,
	// the likely ones excepted. The closer it is to Cost, the quicker the proof.
	Floor(u, v int) Cost
}

// Class is a set of vertices that have the same Floor to every other. Levels
// follow the order of the vertices: from any vertex back through the earlier
// ones of one kind, Floor never falls.
type Class struct{ Kind, Level int }

// Never is the cost of an edge that is not there.
var Never = Cost{First: 1 << 61}

// SolveDense returns each vertex's mate in a cheapest perfect matching of the
// whole graph. The likely edges must hold some perfect matching; beyond that
// they only affect the speed, and which of several best answers is given.
func SolveDense(n int, g Dense, likely []Edge) (mate []int, ok bool) {
	for edges := likely; ; {
		m := newMatcher(n, edges)
		if !m.run() {
			return nil, false
		}
		known := len(edges)
		edges = appendBargains(edges, g, m.cohorts(g))
		if len(edges) == known {
			return m.mate, true
		}
	}
}

// newEdgesPerVertex limits what one pass adds. Prices that are far out make
// bargains of nearly all edges, and a few of those are enough to correct them.
const newEdgesPerVertex = 8

// appendBargains adds edges that cost less than the proof allows: at least one,
// if there is any.
func appendBargains(edges []Edge, g Dense, cohorts []*cohort) []Edge {
	var kinds [][]*cohort // the cohorts so far; a slice, as their order must not vary
	for _, c := range cohorts {
		c.room, c.peak = newEdgesPerVertex*len(c.members), c.price
		k := slices.IndexFunc(kinds, func(kind []*cohort) bool { return kind[0].kind == c.kind })
		if k < 0 {
			k, kinds = len(kinds), append(kinds, nil)
		} else if last := kinds[k][len(kinds[k])-1]; c.peak.Less(last.peak) {
			c.peak = last.peak
		}
		kinds[k] = append(kinds[k], c)
		for _, kind := range kinds {
			edges = c.appendBargainsWith(edges, g, kind)
		}
	}
	return edges
}

// appendBargainsWith looks back through the cohorts of one kind, for as long as
// the dearest of those left could still be a bargain.
func (c *cohort) appendBargainsWith(edges []Edge, g Dense, kind []*cohort) []Edge {
	for i := len(kind) - 1; i >= 0 && c.room > 0; i-- {
		d := kind[i]
		floor := g.Floor(c.members[0], d.members[0])
		if !undercuts(floor, c.price.Add(d.peak)) {
			break
		}
		if d.room <= 0 || !undercuts(floor, c.price.Add(d.price)) {
			continue
		}
		if limit := c.limit(d.standing); undercuts(floor, limit) {
			edges = appendBetween(edges, g, c, d, limit)
		}
	}
	return edges
}

// undercuts compares a cost with a sum of prices, which are in half units.
func undercuts(cost, limit Cost) bool { return cost.times(2).Less(limit) }

// appendBetween gives each member of the smaller cohort one edge to the larger
// that undercuts the limit, if it has any.
func appendBetween(edges []Edge, g Dense, small, large *cohort, limit Cost) []Edge {
	if len(small.members) > len(large.members) {
		small, large = large, small
	}
	for _, u := range small.members {
		for range large.members {
			v := large.deal()
			if u == v {
				continue
			}
			if cost := g.Cost(u, v); undercuts(cost, limit) {
				edges = append(edges, Edge{u, v, cost})
				small.room--
				large.room--
				break
			}
		}
	}
	return edges
}
