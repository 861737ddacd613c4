package swiss

import (
	"slices"

	"arbitro/tournament/internal/matching"
)

const (
	// exactLookAhead is the largest field whose search runs to its end.
	exactLookAhead = 16
	// The effort for each stage of the search. In a small field it is only a
	// guard, so that no history whatever can keep the organiser waiting.
	smallEffort, largeEffort = 8_000_000, 600_000
)

// lookAhead returns the cheapest round that leaves clean rounds for the rest of
// the event, or for as much of it as can be. Usually that is best itself.
func (g *graph) lookAhead(edges []matching.Edge, best []int) []int {
	open := g.unplayed()
	// If even the best round is not clean, then none is.
	if g.size == 0 || open.isRoomy(1+g.RoundsAfter) || !open.isClean(best) {
		return best
	}
	edges = slices.DeleteFunc(edges, func(e matching.Edge) bool { return !open[e.U].has(e.V) })
	l := lookout{graph: g, open: open}
	_, choices := open.tightest()
	for l.ahead = min(g.RoundsAfter, choices-1); l.ahead > 0; l.ahead-- {
		l.refresh()
		if l.allows(best) {
			break
		}
		l.refresh()
		if schedule, ok := l.schedule(open, 1+l.ahead); ok {
			return l.cheapestAllowed(edges, schedule)
		}
	}
	return best
}

// A lookout judges rounds by whether so many clean ones can follow.
type lookout struct {
	*graph
	planner
	open  unplayed
	ahead int
}

// refresh starts a stage of the search. The bottlenecks learnt so far are kept.
func (l *lookout) refresh() {
	l.effort = largeEffort
	if l.size <= exactLookAhead {
		l.effort = smallEffort
	}
}

func (l *lookout) allows(round []int) bool {
	_, ok := l.schedule(l.open.after(round), l.ahead)
	return ok
}

// cheapestAllowed tries the clean rounds in order of cost. If the effort runs out
// first, it falls back on a schedule, any round of which can be played first.
func (l *lookout) cheapestAllowed(edges []matching.Edge, schedule [][]int) []int {
	l.refresh()
	for round := range matching.Ranked(l.size, edges) {
		if l.allows(round) {
			return round
		}
		l.chargeRanking(l.size, edges)
		if l.effort <= 0 {
			break
		}
	}
	cheapest := schedule[0]
	for _, round := range schedule {
		if l.total(round).Less(l.total(cheapest)) {
			cheapest = round
		}
	}
	l.refresh()
	for improved := true; improved; {
		cheapest, improved = l.improve(cheapest, edges)
	}
	return cheapest
}

// improve looks for two games that can exchange players, and be cheaper and allowed.
func (l *lookout) improve(round []int, edges []matching.Edge) ([]int, bool) {
	improved := false
	for _, e := range edges {
		u, v, x, y := e.U, e.V, round[e.U], round[e.V]
		if x == v || !l.open[x].has(y) || !e.Cost.Add(l.edge(x, y).Cost).Less(l.edge(u, x).Cost.Add(l.edge(v, y).Cost)) {
			continue
		}
		other := slices.Clone(round)
		other[u], other[v], other[x], other[y] = v, u, y, x
		if l.allows(other) {
			round, improved = other, true
		}
	}
	return round, improved
}
