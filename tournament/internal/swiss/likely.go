package swiss

import (
	"slices"

	"arbitro/tournament/internal/matching"
)

// These were tuned on the benchmarks. They affect the speed, and never criteria
// that are exact.
const (
	draftWindow = 8 // waiting players that the draft tries for each player
	neighbours  = 3 // edges from each player to the next in position
	leaps       = 2 // edges from each player to anywhere in the points group
	leapTries   = 4 // candidates for each of those
)

// likelyEdges guesses at the few edges that the best round needs.
func (l *largeField) likelyEdges() []matching.Edge {
	edges := l.appendDraft(make([]matching.Edge, 0, (1+neighbours+leaps)*l.size))
	for u := range l.size {
		for v := u + 1; v <= u+neighbours && v < l.size; v++ {
			edges = append(edges, edgeOf(l, u, v))
		}
	}
	var s scatter
	for from, to := 0, 0; from < len(l.Players); from = to {
		for to < len(l.Players) && l.Players[to].Points == l.Players[from].Points {
			to++
		}
		edges = l.appendLeaps(edges, from, to, &s)
	}
	return edges
}

// appendDraft pairs down the field as one would by hand, in faultless games only,
// and then chains those left over. The matcher starts from these first edges.
func (l *largeField) appendDraft(edges []matching.Edge) []matching.Edge {
	var waiting []int
	if l.size > len(l.Players) {
		edges = append(edges, edgeOf(l, l.cheapest, l.size-1))
	}
	for v := range l.Players {
		start := max(0, len(waiting)-draftWindow)
		i := slices.IndexFunc(waiting[start:], func(u int) bool { return l.Cost(u, v) == matching.Cost{} })
		if i < 0 {
			waiting = append(waiting, v)
			continue
		}
		edges = append(edges, matching.Edge{U: waiting[start+i], V: v})
		waiting = slices.Delete(waiting, start+i, start+i+1)
	}
	for i := 1; i < len(waiting); i++ {
		edges = append(edges, edgeOf(l, waiting[i-1], waiting[i]))
	}
	return edges
}

// appendLeaps joins players across one points group. With neighbours alone, paths
// would be long, and a surplus at one end could not meet a shortage at the other.
func (l *largeField) appendLeaps(edges []matching.Edge, from, to int, s *scatter) []matching.Edge {
	if to-from <= neighbours+1 {
		return edges
	}
	for u := from; u < to; u++ {
		for range leaps {
			best := matching.Edge{Cost: matching.Never}
			for try := 0; try < leapTries && best.Cost != (matching.Cost{}); try++ {
				v := from + s.below(to-from-1)
				if v >= u {
					v++
				}
				if e := edgeOf(l, u, v); e.Cost.Less(best.Cost) {
					best = e
				}
			}
			edges = append(edges, best)
		}
	}
	return edges
}

func edgeOf(g matching.Dense, u, v int) matching.Edge {
	return matching.Edge{U: u, V: v, Cost: g.Cost(u, v)}
}

// A scatter is a fixed sequence of well-spread numbers: Knuth's linear
// congruential generator, always started at zero.
type scatter uint64

func (s *scatter) below(n int) int {
	*s = *s*6364136223846793005 + 1442695040888963407
	return int(uint64(*s>>32) * uint64(n) >> 32)
}
