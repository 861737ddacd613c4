package matching

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// cheapestByTrial tries every way to match the lowest vertex of every subset.
func cheapestByTrial(n int, edges []Edge) (Cost, bool) {
	best := map[uint]Cost{0: {}}
	for range n / 2 {
		next := map[uint]Cost{}
		for used, total := range best {
			lowest := bits.TrailingZeros(^used)
			for _, e := range edges {
				ends := uint(1)<<e.U | 1<<e.V
				if min(e.U, e.V) != lowest || used&ends != 0 {
					continue
				}
				if old, ok := next[used|ends]; !ok || total.Add(e.Cost).Less(old) {
					next[used|ends] = total.Add(e.Cost)
				}
			}
		}
		best = next
	}
	total, ok := best[1<<n-1]
	return total, ok
}

func totalOf(t *testing.T, mate []int, edges []Edge) Cost {
	t.Helper()
	var total Cost
	used := 0
	for _, e := range edges {
		if mate[e.U] == e.V && mate[e.V] == e.U {
			total = total.Add(e.Cost)
			used++
		}
	}
	if 2*used != len(mate) {
		t.Fatalf("%v is not a perfect matching", mate)
	}
	return total
}

// randomEdges mixes many ties with few, and one tier with all four.
func randomEdges(rng *rand.Rand, n int) []Edge {
	density, spread, tiers := 0.15+rng.Float64(), int64(2)<<rng.IntN(10), rng.Int64N(3)+1
	var edges []Edge
	for u := range n {
		for v := range u {
			if rng.Float64() < density {
				cost := Cost{rng.Int64N(tiers), rng.Int64N(tiers), rng.Int64N(spread), rng.Int64N(tiers) << 50}
				edges = append(edges, Edge{u, v, cost})
			}
		}
	}
	rng.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	return edges
}

func TestSolveCostsTheSameAsTryingEveryMatching(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for trial := range 6000 {
		n := rng.IntN(15)
		edges := randomEdges(rng, n)
		want, possible := cheapestByTrial(n, edges)
		mate, ok := Solve(n, edges)
		if ok != possible {
			t.Fatalf("trial %d: found a matching: %v, one exists: %v", trial, ok, possible)
		}
		if !ok {
			continue
		}
		if got := totalOf(t, mate, edges); got != want {
			t.Fatalf("trial %d: cost %v, best %v", trial, got, want)
		}
	}
}
