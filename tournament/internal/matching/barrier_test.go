package matching

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestABarrierProvesThatThereIsNoPerfectMatching(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for trial := range 2000 {
		n := 2 * rng.IntN(8)
		edges := slices.DeleteFunc(randomEdges(rng, n), func(Edge) bool { return rng.IntN(2) == 0 })
		b, found := FindBarrier(n, edges)
		if _, possible := cheapestByTrial(n, edges); found == possible || found && len(b.OddSets) <= len(b.Hubs) {
			t.Fatalf("trial %d: barrier %v, a matching exists: %v", trial, b, possible)
		}
		for _, odd := range b.OddSets {
			leaks := slices.ContainsFunc(edges, func(e Edge) bool {
				return slices.Contains(odd, e.U) != slices.Contains(odd, e.V) &&
					!slices.Contains(b.Hubs, e.U) && !slices.Contains(b.Hubs, e.V)
			})
			if leaks || len(odd)%2 == 0 {
				t.Fatalf("trial %d: %v is even, or has a way out", trial, odd)
			}
		}
	}
}
