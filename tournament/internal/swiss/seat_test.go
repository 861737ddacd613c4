package swiss

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arbitro/tournament/internal/matching"
)

func randomFloor(rng *rand.Rand, games, spare, rounds int, pins float64) ([][2]Guest, []int) {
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
	faults, pinned := make([]int64, 5), map[int]bool{}
	for _, game := range games {
		pinned[game[0].Pin], pinned[game[1].Pin] = true, true
	}
	for g, table := range tables {
		for _, p := range games[g] {
			faults[0] += count(p.Pin != NoPin && p.Pin != table)
			faults[2] += count(slices.Contains(p.Tables, table))
			faults[3] += count(slices.Contains(p.Scenarios, scenarioOf[table]))
		}
		faults[1] += count(pinned[table])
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
		games, scenarioOf := randomFloor(rng, rng.IntN(6), rng.IntN(3), rng.IntN(4), rng.Float64()/2)
		got := faultsOf(t, games, scenarioOf, Seat(games, scenarioOf))
		for _, other := range everySeating(len(games), upTo(len(scenarioOf))) {
			if faults := faultsOf(t, games, scenarioOf, other); slices.Compare(faults, got) < 0 {
				t.Fatalf("trial %d: faults %v, but %v has %v", trial, got, other, faults)
			}
		}
	}
}

func TestALargeHallHasTheFewestFaultsThatAnyTableCouldGive(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for trial := range 40 {
		pins := []float64{0, 0.02, 0.6}[trial%3]
		games, scenarioOf := randomFloor(rng, 65+rng.IntN(60), trial%2*rng.IntN(30), rng.IntN(2<<(trial%6)), pins)
		h := newFloor(games, scenarioOf)
		best, _ := matching.Solve(2*h.size, h.allEdges(func(_, _ int) int64 { return 0 }))
		for g := range games {
			best[g] -= h.size
		}
		got, want := faultsOf(t, games, scenarioOf, Seat(games, scenarioOf)), faultsOf(t, games, scenarioOf, best[:len(games)])
		if !slices.Equal(got[:4], want[:4]) {
			t.Fatalf("trial %d: faults %v, best %v", trial, got[:4], want[:4])
		}
	}
}

func TestWithNoHistoryGamesTakeTheTablesInOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, n := range []int{0, 1, 9, 64, 65, 5000} {
		for _, spare := range []int{0, 7} {
			if tables := Seat(randomFloor(rng, n, spare, 0, 0)); !slices.Equal(tables, upTo(n)) {
				t.Errorf("%d games and %d spare tables are out of order", n, spare)
			}
		}
	}
}

func TestInALargeHallGamesSitNearTheirRank(t *testing.T) {
	e := usual.play(2048, 1)
	tables := Seat(e.guestsOf(Pair(e.Field)), e.scenarioOf)
	var total int64
	for g, table := range tables {
		total += distance(g, table)
	}
	if mean := total / int64(len(tables)); mean > 10 || slices.Max(tables[:5]) > 30 {
		t.Errorf("games are %d tables from their rank on average, and the leaders are on %v", mean, tables[:5])
	}
}

func TestWhenTwoPinnedPlayersMeetTheOtherTableStaysFree(t *testing.T) {
	free := Guest{Pin: NoPin}
	tables := Seat([][2]Guest{{free, free}, {{Pin: 0}, {Pin: 1}}, {free, free}}, make([]int, 4))
	if tables[1] > 1 || tables[0] != 2 || tables[2] != 3 {
		t.Errorf("tables %v", tables)
	}
}

func TestAPinnedPlayerKeepsTheirTableEveryRound(t *testing.T) {
	free, pinned := Guest{Pin: NoPin}, Guest{Pin: 0, Tables: []int{0, 0}, Scenarios: []int{0, 0}}
	if tables := Seat([][2]Guest{{free, free}, {free, pinned}}, []int{0, 1}); tables[1] != 0 {
		t.Errorf("tables %v", tables)
	}
}
