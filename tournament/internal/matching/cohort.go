package matching

// A cohort is a set of vertices that neither the graph's floor nor the proof
// can tell apart, so one comparison clears all edges between two cohorts.
type cohort struct {
	standing
	kind    int
	members []int

	peak  Cost // the highest price among this and earlier cohorts of its kind
	room  int  // how many more edges it may gain in this pass
	dealt int  // the place of the member dealt last
}

// standing is all that the proof says about a vertex.
type standing struct {
	price Cost
	nest  *nest
}

// A nest is a blossom whose toll is above zero. The others prove nothing.
type nest struct {
	around *nest
	depth  int
	tolls  Cost // its own and those of the nests around it
}

// cohorts divides the vertices of a finished matching, in order of first member.
func (m *matcher) cohorts(g Dense) []*cohort {
	nests, world := make([]*nest, len(m.vertices)), &nest{}
	for v := range nests {
		if nests[v] == nil {
			findNests(m.top(v), world, nests)
		}
	}
	type key struct {
		Class
		standing
	}
	var cohorts []*cohort
	byKey := map[key]*cohort{}
	for v := range nests {
		// No tree is left, so prices and tolls are at rest.
		k := key{g.Class(v), standing{m.vertices[v].price, nests[v]}}
		c := byKey[k]
		if c == nil {
			c = &cohort{standing: k.standing, kind: k.Kind}
			byKey[k], cohorts = c, append(cohorts, c)
		}
		c.members = append(c.members, v)
	}
	return cohorts
}

// findNests records the innermost nest of each member of b.
func findNests(b *blossom, around *nest, nests []*nest) {
	if b.size == 1 {
		nests[b.base] = around
		return
	}
	if b.toll != (Cost{}) {
		around = &nest{around, around.depth + 1, around.tolls.Add(b.toll)}
	}
	for _, l := range b.cycle {
		findNests(l.child, around, nests)
	}
}

// limit is the least that an edge between two vertices may cost if the proof is
// to hold: both prices, without the tolls of the blossoms that it stays within.
func (s standing) limit(t standing) Cost {
	a, b := s.nest, t.nest
	for a != b {
		if a.depth < b.depth {
			a, b = b, a
		}
		a = a.around
	}
	return s.price.Add(t.price).sub(a.tolls.times(2))
}

// deal returns the members in turn, in an order that leaps about: edges between
// neighbours alone would make long paths. The stride is a prime above any
// cohort's size, so every member comes up once in each cycle.
func (c *cohort) deal() int {
	const stride = 1_000_003
	c.dealt = (c.dealt + stride) % len(c.members)
	return c.members[c.dealt]
}
