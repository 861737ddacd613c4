package matching

import (
	"math/rand/v2"
	"testing"
)

// A town has houses along a road, in three colours. An edge costs the distance
// squared, something for the colours, and now and then a surcharge.
type town struct {
	classes   []Class
	colours   [3][3]int64
	surcharge map[[2]int]Cost
}

func randomTown(rng *rand.Rand, n int) town {
	w, level, step := town{surcharge: map[[2]int]Cost{}}, 0, 1+rng.IntN(12)
	for range n {
		if rng.IntN(step) == 0 {
			level += rng.IntN(4)
		}
		w.classes = append(w.classes, Class{rng.IntN(3), level})
	}
	for i := range 9 {
		w.colours[i/3][i%3] = rng.Int64N(3)
	}
	for range rng.IntN(n * n) {
		w.surcharge[[2]int{rng.IntN(n), rng.IntN(n)}] = Cost{First: rng.Int64N(2), Fourth: rng.Int64N(9)}
	}
	return w
}

func (w town) Class(v int) Class { return w.classes[v] }
func (w town) Cost(u, v int) Cost {
	return w.Floor(u, v).Add(w.surcharge[[2]int{min(u, v), max(u, v)}])
}

func (w town) Floor(u, v int) Cost {
	a, b := w.classes[u], w.classes[v]
	d := int64(a.Level - b.Level)
	return Cost{Second: w.colours[min(a.Kind, b.Kind)][max(a.Kind, b.Kind)], Third: d * d}
}

func TestSolveDenseFindsTheBestFromThePoorestStart(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for trial := range 300 {
		n := 2 + 2*rng.IntN(40)
		w := randomTown(rng, n)
		var all, likely []Edge
		for u := range n {
			for v := range u {
				all = append(all, Edge{u, v, w.Cost(u, v)})
				if u+v == n-1 {
					likely = append(likely, all[len(all)-1])
				}
			}
		}
		best, _ := Solve(n, all)
		mate, _ := SolveDense(n, w, likely)
		if got, want := totalOf(t, mate, all), totalOf(t, best, all); got != want {
			t.Fatalf("trial %d: cost %v, best %v", trial, got, want)
		}
	}
}
