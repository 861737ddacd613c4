package matching

import (
	"container/heap"
	"iter"
	"slices"
)

// Ranked yields every perfect matching once, cheapest first. The caller must
// not change them, and no two edges may have the same ends.
//
// This is Murty's method. Any matching other than the best first differs from
// it at some vertex, which splits the rest into one part for each vertex. The
// next matching is the best of the best of all parts so far.
func Ranked(n int, edges []Edge) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var waiting parts
		waiting.offer(n, edges, part{})
		for len(waiting) > 0 {
			p := heap.Pop(&waiting).(part)
			if !yield(p.mate) {
				return
			}
			for v := p.from; v < n; v++ {
				if p.mate[v] < v {
					continue
				}
				banned := []int{p.mate[v]}
				if v == p.from {
					banned = append(banned, p.banned...)
				}
				waiting.offer(n, edges, part{mate: p.mate, from: v, banned: banned})
			}
		}
	}
}

// A part is the matchings that agree with mate on the vertices before from, and
// give that vertex none of the banned mates.
type part struct {
	mate   []int
	from   int
	banned []int
	cost   Cost
}

func (p *part) allows(e Edge) bool {
	u, v := min(e.U, e.V), max(e.U, e.V)
	if u < p.from {
		return p.mate[u] == v
	}
	return u > p.from || !slices.Contains(p.banned, v)
}

// parts is a heap of parts, each with its cheapest matching as mate.
type parts []part

func (ps parts) Len() int           { return len(ps) }
func (ps parts) Less(i, j int) bool { return ps[i].cost.Less(ps[j].cost) }
func (ps parts) Swap(i, j int)      { ps[i], ps[j] = ps[j], ps[i] }
func (ps *parts) Push(p any)        { *ps = append(*ps, p.(part)) }

func (ps *parts) Pop() any {
	last := (*ps)[len(*ps)-1]
	*ps = (*ps)[:len(*ps)-1]
	return last
}

// offer adds p, unless it holds no matching.
func (ps *parts) offer(n int, edges []Edge, p part) {
	edges = slices.DeleteFunc(slices.Clone(edges), func(e Edge) bool { return !p.allows(e) })
	var ok bool
	p.mate, ok = Solve(n, edges)
	if !ok {
		return
	}
	for _, e := range edges {
		if p.mate[e.U] == e.V {
			p.cost = p.cost.Add(e.Cost)
		}
	}
	heap.Push(ps, p)
}
