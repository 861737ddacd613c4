package swiss

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomHall(rng *rand.Rand, games, spare, rounds int, pins float64) ([][2]Guest, []int) {
	scenarioOf, scenarios := make([]int, games+spare), 1+rng.IntN(5)
	for t := range scenarioOf {
		scenarioOf[t] = t % scenarios
	}
	all := make([][2]Guest, games)
	for i := range 2 * games {
		guest := Guest{Pin: NoPin}
		if rng.Float64() < pins {
			guest.Pin = rng.IntN(len(scenarioOf))
		}
		for range rounds {
			t := rng.IntN(len(scenarioOf))
			guest.Tables, guest.Scenarios = append(guest.Tables, t), append(guest.Scenarios, scenarioOf[t])
		}
		all[i/2][i%2] = guest
	}
	return all, scenarioOf
}

// faultsOf counts, in rank order: pins missed, pinned tables in use, repeated
// tables, repeated scenarios, and table numbers weighted towards the leaders.
func faultsOf(t *testing.T, games [][2]Guest, scenarioOf, tables []int) []int64 {
	t.Helper()
	if len(slices.Compact(slices.Sorted(slices.Values(tables)))) != len(games) {
		t.Fatalf("%d games do not have a table each: %v", len(games), tables)
	}
	faults := make([]int64, 5)
	for g, table := range tables {
		for _, p := range games[g] {
			faults[0] += count(p.Pin != NoPin && p.Pin != table)
			faults[2] += count(slices.Contains(p.Tables, table))
			faults[3] += count(slices.Contains(p.Scenarios, scenarioOf[table]))
		}
		faults[1] += count(slices.ContainsFunc(games, func(o [2]Guest) bool { return o[0].Pin == table || o[1].Pin == table }))
		faults[4] += int64((len(games) - g) * table)
	}
	return faults
}

func everySeating(games int, free []int) [][]int {
	if games == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for i, table := range free {
		for _, rest := range everySeating(games-1, slices.Concat(free[:i], free[i+1:])) {
			all = append(all, append(rest, table))
		}
	}
	return all
}

func TestNoSeatingBeatsTheChosenOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for trial := range 500 {
		games, scenarioOf := randomHall(rng, rng.IntN(6), rng.IntN(3), rng.IntN(4), rng.Float64()/2)
		got := faultsOf(t, games, scenarioOf, Seat(games, scenarioOf))
		for _, other := range everySeating(len(games), upTo(len(scenarioOf))) {
			if faults := faultsOf(t, games, scenarioOf, other); slices.Compare(faults, got) < 0 {
				t.Fatalf("trial %d: faults %v, but %v has %v", trial, got, other, faults)
			}
		}
	}
}
