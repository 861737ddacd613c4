package swiss

import (
	"slices"

	"arbitro/tournament/internal/matching"
)

// A planner searches for schedules of clean rounds. That is edge colouring, for
// which no quick method is known, so it backtracks. It keeps the bottleneck behind
// each dead end: seeing it close many rounds earlier saves trying those between.
type planner struct {
	effort      int // what is left, roughly in edges handed to the matcher
	bottlenecks []bottleneck
}

// schedule returns so many clean rounds with no game in common. It returns false
// if there are none, or if the effort runs out first.
func (p *planner) schedule(open unplayed, rounds int) ([][]int, bool) {
	if rounds == 0 {
		return nil, true
	}
	if _, choices := open.tightest(); choices < rounds || !p.hopeful(open, rounds) {
		return nil, false
	}
	if !open.hasSurplus(rounds) {
		return p.search(open, rounds)
	}
	if t := newTrimming(open, rounds, p.edges(open, rounds)); t.size <= largestTrimming {
		p.effort -= t.size
		trimmed, ok := t.apply(open)
		if !ok {
			return nil, false
		}
		if all, ok := p.search(trimmed, rounds); ok {
			return all, true
		}
		for _, b := range p.bottlenecks {
			if b.slack(trimmed, rounds) >= 0 {
				continue
			}
			p.effort -= t.size
			if t.mustClose(b, open, rounds) {
				return nil, false
			}
		}
	}
	return p.search(open, rounds)
}

// search settles one game at a time. The order of the rounds is free, so that
// game is either in the first round, or in none.
func (p *planner) search(open unplayed, rounds int) ([][]int, bool) {
	for u, choices := open.tightest(); choices >= rounds && p.hopeful(open, rounds); choices-- {
		edges := p.edges(open, rounds)
		first, ok := matching.Solve(len(open), edges)
		if !ok {
			barrier, _ := matching.FindBarrier(len(open), edges)
			p.bottlenecks = append(p.bottlenecks, newBottleneck(len(open), barrier))
			break
		}
		if later, ok := p.schedule(open.after(first), rounds-1); ok {
			return append(later, first), true
		}
		if all, ok := p.scheduleWith(open, rounds, u, first); ok {
			return all, true
		}
		open = slices.Clone(open)
		open.toggle(u, first[u])
	}
	return nil, false
}

// scheduleWith tries the other first rounds that give u the same game as one that failed.
func (p *planner) scheduleWith(open unplayed, rounds, u int, failed []int) ([][]int, bool) {
	if !p.hopeful(open, rounds) {
		return nil, false
	}
	edges := slices.DeleteFunc(p.edges(open, rounds), func(e matching.Edge) bool {
		return (e.U == u || e.V == u) && failed[e.U] != e.V
	})
	for first := range matching.Ranked(len(open), edges) {
		if !slices.Equal(first, failed) {
			if later, ok := p.schedule(open.after(first), rounds-1); ok {
				return append(later, first), true
			}
		}
		p.chargeRanking(len(open), edges)
		if !p.hopeful(open, rounds) {
			break
		}
	}
	return nil, false
}

// chargeRanking pays for one more matching from [matching.Ranked].
func (p *planner) chargeRanking(n int, edges []matching.Edge) { p.effort -= len(edges) * n / 4 }

// hopeful reports that there is effort left, and no bottleneck in sight.
func (p *planner) hopeful(open unplayed, rounds int) bool {
	p.effort -= len(open) + len(p.bottlenecks)
	return p.effort > 0 &&
		!slices.ContainsFunc(p.bottlenecks, func(b bottleneck) bool { return b.slack(open, rounds) < 0 })
}

// edges prices the unplayed games so that the likeliest first round is cheapest.
// It spares the narrow bottlenecks; then it prefers players with many choices in
// common, which uses up crowded corners and saves the games between them.
func (p *planner) edges(open unplayed, rounds int) []matching.Edge {
	var edges []matching.Edge
	for u := range open {
		for v := u + 1; v < len(open); v++ {
			if open[u].has(v) {
				cost := matching.Cost{Second: int64(len(open) - open[u].shared(&open[v]))}
				edges = append(edges, matching.Edge{U: u, V: v, Cost: cost})
			}
		}
	}
	p.effort -= len(edges)
	for _, b := range p.bottlenecks {
		if slack := b.slack(open, rounds); slack < len(open) {
			weight := int64(len(open) / (1 + slack))
			for i, e := range edges {
				edges[i].Cost.First += weight * b.use(e)
			}
		}
	}
	return edges
}
