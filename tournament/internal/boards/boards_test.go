package boards

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"arbitro/tournament/internal/swiss"
)

// eachOrder visits every order of the numbers below n.
func eachOrder(n int, visit func([]int)) {
	var extend func(order []int)
	extend = func(order []int) {
		if len(order) == n {
			visit(order)
		}
		for i := range n {
			if !slices.Contains(order, i) {
				extend(append(order, i))
			}
		}
	}
	extend(nil)
}

func mirrors(teams [2][]Player, boards [][2]int) (count int) {
	for _, b := range boards {
		if f := teams[0][b[0]].Faction; f != 0 && f == teams[1][b[1]].Faction {
			count++
		}
	}
	return count
}

func keepsRanks(teams [2][]Player, boards [][2]int) bool {
	for i, b := range boards {
		if teams[0][b[0]].Rank != teams[0][i].Rank || teams[1][b[1]].Rank != teams[1][i].Rank {
			return false
		}
	}
	return true
}

func TestBoardsKeepTheRanksWithTheFewestGamesWithinAFaction(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		var teams [2][]Player
		for side := range teams {
			rank := 0
			for range 1 + rng.IntN(4) {
				rank += rng.IntN(3) / 2
				teams[side] = append(teams[side], Player{Rank: rank, Faction: rng.IntN(3)})
			}
		}
		got, least := Set(teams), math.MaxInt
		eachOrder(len(teams[0]), func(a []int) {
			eachOrder(len(teams[1]), func(b []int) {
				boards := make([][2]int, min(len(a), len(b)))
				for i := range boards {
					boards[i] = [2]int{a[i], b[i]}
				}
				if keepsRanks(teams, boards) {
					least = min(least, mirrors(teams, boards))
				}
			})
		})
		if !keepsRanks(teams, got) || mirrors(teams, got) != least {
			t.Fatalf("%v gives %v, but %d such games are enough", teams, got, least)
		}
	}
}

// trouble counts missed pins, repeated tables and repeated scenarios, each outranking the next.
func trouble(m Match, tables, scenarioOf []int) (sum int) {
	for board, guests := range m {
		for _, g := range guests {
			if g.Pin != swiss.NoPin && g.Pin != tables[board] {
				sum += 10_000
			}
			if slices.Contains(g.Tables, tables[board]) {
				sum += 100
			}
			if slices.Contains(g.Scenarios, scenarioOf[tables[board]]) {
				sum++
			}
		}
	}
	return sum
}

func randomMatch(rng *rand.Rand, size int, scenarioOf []int) Match {
	m := make(Match, size-rng.IntN(4)/3)
	for board := range m {
		for s := range 2 {
			g := swiss.Guest{Pin: swiss.NoPin}
			if rng.IntN(15) == 0 {
				g.Pin = rng.IntN(len(scenarioOf))
			}
			for range rng.IntN(4) {
				table := rng.IntN(len(scenarioOf))
				g.Tables, g.Scenarios = append(g.Tables, table), append(g.Scenarios, scenarioOf[table])
			}
			m[board][s] = g
		}
	}
	return m
}

func TestSeatingIsTheBestThatRunsOfTablesAllow(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		size, runs := 2+rng.IntN(3), 1+rng.IntN(4)
		scenarioOf := make([]int, size*runs+rng.IntN(size))
		for i := range scenarioOf {
			scenarioOf[i] = rng.IntN(3)
		}
		matches := make([]Match, 1+rng.IntN(runs))
		for i := range matches {
			matches[i] = randomMatch(rng, size, scenarioOf)
		}
		got, used := 0, map[int]bool{}
		for i, seating := range Seat(matches, size, scenarioOf) {
			got += trouble(matches[i], seating.Tables, scenarioOf)
			for n, table := range slices.Sorted(slices.Values(seating.Tables)) {
				if table != seating.First+n || used[table] {
					t.Fatalf("match %d is at %v", i, seating)
				}
				used[table] = true
			}
		}
		if least := leastTrouble(matches, size, scenarioOf); got != least {
			t.Fatalf("got %d, and %d is possible", got, least)
		}
	}
}

func leastTrouble(matches []Match, size int, scenarioOf []int) int {
	least := math.MaxInt
	eachOrder(len(scenarioOf)/size, func(runs []int) {
		sum := 0
		for i, m := range matches {
			best := math.MaxInt
			eachOrder(len(m), func(order []int) {
				tables := slices.Clone(order)
				for board := range tables {
					tables[board] += runs[i] * size
				}
				best = min(best, trouble(m, tables, scenarioOf))
			})
			sum += best
		}
		least = min(least, sum)
	})
	return least
}

func TestWithNothingToAvoidLeadersAndBoardsSitInOrder(t *testing.T) {
	free := swiss.Guest{Pin: swiss.NoPin}
	m := Match{{free, free}, {free, free}, {free, free}}
	for i, seating := range Seat([]Match{m, m, m}, 3, make([]int, 12)) {
		if want := []int{3 * i, 3*i + 1, 3*i + 2}; !slices.Equal(seating.Tables, want) {
			t.Errorf("match %d is at %v", i, seating.Tables)
		}
	}
}
