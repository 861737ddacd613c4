package swiss

import (
	"slices"

	"arbitro/tournament/internal/matching"
)

// A trimming chooses games to go unplayed, so that everyone is left with one for
// each round. After a late entry that may be impossible, which a search round by
// round would take very long to find.
//
// Tutte turned it into a matching. Each vertex has a slot for every game that it
// must lose. Each game has two ends, which are either matched to each other, or
// to a slot on either side.
type trimming struct {
	games []matching.Edge // those that both sides could lose
	slots []int           // vertex v has those from slots[v] up to slots[v+1]
	size  int             // edges in the matching problem
}

// largestTrimming is exceeded only with so many games to spare that the search
// does well without.
const largestTrimming = 3000

func newTrimming(open unplayed, rounds int, games []matching.Edge) trimming {
	t := trimming{slots: make([]int, len(open)+1)}
	for v := range open {
		t.slots[v+1] = t.slots[v] + open[v].len() - rounds
	}
	for _, g := range games {
		if u, v := open[g.U].len()-rounds, open[g.V].len()-rounds; u > 0 && v > 0 {
			t.games, t.size = append(t.games, g), t.size+1+u+v
		}
	}
	return t
}

// hasSurplus reports that someone has more games left than rounds to play them in.
func (open unplayed) hasSurplus(rounds int) bool {
	return slices.ContainsFunc(open, func(s set) bool { return s.len() > rounds })
}

// apply takes out the cheapest games that will do, if any will.
func (t trimming) apply(open unplayed) (unplayed, bool) {
	firstEnd := t.slots[len(open)]
	edges := make([]matching.Edge, 0, t.size)
	for i, g := range t.games {
		end := firstEnd + 2*i
		edges = append(edges, matching.Edge{U: end, V: end + 1})
		for side, v := range [...]int{g.U, g.V} {
			for slot := t.slots[v]; slot < t.slots[v+1]; slot++ {
				edges = append(edges, matching.Edge{U: end + side, V: slot, Cost: g.Cost})
			}
		}
	}
	mate, ok := matching.Solve(firstEnd+2*len(t.games), edges)
	if !ok {
		return nil, false
	}
	left := slices.Clone(open)
	for i, g := range t.games {
		if mate[firstEnd+2*i] < firstEnd {
			left.toggle(g.U, g.V)
		}
	}
	return left, true
}

// mustClose reports that even the trimming that spares b most leaves it too narrow.
func (t trimming) mustClose(b bottleneck, open unplayed, rounds int) bool {
	t.games = slices.Clone(t.games)
	for i, g := range t.games {
		t.games[i].Cost = matching.Cost{First: b.use(g)}
	}
	trimmed, ok := t.apply(open)
	return !ok || b.slack(trimmed, rounds) < 0
}
