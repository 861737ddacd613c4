package matching

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"
)

func countMatchings(n int, edges []Edge, used uint) (count int) {
	lowest := bits.TrailingZeros(^used)
	if lowest == n {
		return 1
	}
	for _, e := range edges {
		if ends := uint(1)<<e.U | 1<<e.V; min(e.U, e.V) == lowest && used&ends == 0 {
			count += countMatchings(n, edges, used|ends)
		}
	}
	return count
}

func TestRankedYieldsEveryMatchingOnceInOrderOfCost(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for trial := range 200 {
		n := rng.IntN(11)
		edges, seen := randomEdges(rng, n), map[string]bool{}
		var before Cost
		for mate := range Ranked(n, edges) {
			total := totalOf(t, mate, edges)
			if total.Less(before) || seen[fmt.Sprint(mate)] {
				t.Fatalf("trial %d: %v is out of order, or comes twice", trial, mate)
			}
			before, seen[fmt.Sprint(mate)] = total, true
		}
		if want := countMatchings(n, edges, 0); len(seen) != want {
			t.Fatalf("trial %d: %d matchings, want %d", trial, len(seen), want)
		}
	}
}
