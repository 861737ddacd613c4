package swiss

import "arbitro/tournament/internal/matching"

// exactPositions is the largest field in which Position is exact too. Above it,
// leaving Position out of the matching makes most players interchangeable,
// which is what keeps a large field quick.
const exactPositions = 128

// Pair returns the best round by the criteria, among those that let the most
// planned rounds follow without a rematch or a second bye.
func Pair(f Field) Round {
	g := newGraph(f)
	if len(f.Players) > exactPositions {
		return g.round(newLargeField(g).solve())
	}
	edges := g.allEdges()
	best, _ := matching.Solve(g.size, edges) // a complete graph of even size has one
	g.shorten(best, func(u, v int) matching.Cost { return g.edge(u, v).Cost })
	mate := g.lookAhead(edges, best)
	r := g.round(mate)
	r.LookedAhead = g.total(best).Less(g.total(mate))
	return r
}

// A graph has a vertex for each player and, in an odd field, one more for the bye.
type graph struct {
	Field
	size     int
	cheapest int // the player whose bye would cost least
}

func newGraph(f Field) *graph {
	g := &graph{Field: f, size: len(f.Players) + len(f.Players)%2}
	for i, p := range f.Players {
		if c := f.Players[g.cheapest]; p.Byes < c.Byes || p.Byes == c.Byes && p.Points <= c.Points {
			g.cheapest = i
		}
	}
	return g
}

func (g *graph) isBye(v int) bool { return v == len(g.Players) }

// price fills in the cost of an edge. It counts a bye from the cheapest one, which
// takes the same from every round, and leaves no edge below zero.
func (g *graph) price(c *Cost, u, v int) {
	u, v = min(u, v), max(u, v)
	if !g.isBye(v) {
		c.setGame(&g.Field, u, v)
		return
	}
	*c = g.Cost(u, NoBye)
	c[SecondBye] -= int64(g.Players[g.cheapest].Byes)
	c[ByePoints] -= int64(g.Players[g.cheapest].Points)
}

func (g *graph) edge(u, v int) matching.Edge {
	var c Cost
	g.price(&c, u, v)
	return matching.Edge{U: u, V: v, Cost: c.packed()}
}

func (g *graph) allEdges() []matching.Edge {
	edges := make([]matching.Edge, 0, g.size*g.size/2)
	for u := range g.size {
		for v := u + 1; v < g.size; v++ {
			edges = append(edges, g.edge(u, v))
		}
	}
	return edges
}

// shorten lowers Position where that costs nothing. Among equals it evens out the
// games, which Position cannot tell apart: 1–3 and 2–4, rather than 1–4 and 2–3.
func (g *graph) shorten(mate []int, cost func(u, v int) matching.Cost) {
	t := tangle{cost: cost, mate: mate, place: make([]int, g.size), linear: 1 << 30}
	for v := range t.place {
		t.place[v] = min(v, len(g.Players)-1)
	}
	t.untangle(2)
}

func (g *graph) total(mate []int) (sum matching.Cost) {
	for u, v := range mate {
		if u < v {
			sum = sum.Add(g.edge(u, v).Cost)
		}
	}
	return sum
}

func (g *graph) round(mate []int) Round {
	r := Round{Bye: NoBye}
	for u, v := range mate[:len(g.Players)] {
		if g.isBye(v) {
			r.Bye = u
		} else if u < v {
			r.Games = append(r.Games, [2]int{u, v})
		}
	}
	return r
}
