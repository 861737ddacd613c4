package swiss

import (
	"slices"

	"arbitro/tournament/internal/matching"
)

// NoPin is the Pin of a player who can sit anywhere.
const NoPin = -1

// Guest is what seating needs to know about one player.
type Guest struct {
	Pin       int   // the table that the player needs, or NoPin
	Tables    []int // tables played on
	Scenarios []int // scenarios played
}

// exactTables is the largest hall in which the order of the tables is exact too.
const exactTables = 64

// Seat returns each game's table. Games come leaders first, and scenarioOf has
// an entry for each table, of which there must be enough.
//
// The seating is the best possible by these criteria, in rank order: pins
// honoured; a pinned table that its player cannot have left free; fewest players
// on a table that they have played on; fewest on a scenario that they have
// played; leaders on low numbers. In a large hall the last is only close.
func Seat(games [][2]Guest, scenarioOf []int) []int {
	h := newFloor(games, scenarioOf)
	t := tangle{cost: h.Cost, place: make([]int, 2*h.size)}
	for i := range h.size {
		// With every blank placed after the last game, spares are the high numbers.
		t.place[i], t.place[h.size+i] = min(i, len(games)), i
	}
	if h.size > exactTables {
		t.mate, _ = matching.SolveDense(2*h.size, h, h.likelyEdges()) // the draft seats every game
		t.untangle(4)
	} else {
		t.mate, _ = matching.Solve(2*h.size, h.allEdges(t.length)) // any game fits any table
	}
	tables := t.mate[:len(games)]
	for g := range tables {
		tables[g] -= h.size
	}
	return tables
}

func (h *floor) allEdges(length func(u, v int) int64) []matching.Edge {
	edges := make([]matching.Edge, 0, h.size*h.size)
	for g := range h.size {
		for t := range h.size {
			e := h.edge(g, t)
			e.Cost.Fourth = length(e.U, e.V)
			edges = append(edges, e)
		}
	}
	return edges
}

// tableLeaps is the number of edges from each game to anywhere in the hall.
const tableLeaps = 3

// likelyEdges is a draft, the pins, and some tables with each game's best scenarios.
func (h *floor) likelyEdges() []matching.Edge {
	tablesOf := make([][]int, h.scenarios)
	for t, s := range h.scenario {
		tablesOf[s] = append(tablesOf[s], t)
	}
	edges := h.appendDraft(make([]matching.Edge, 0, (2+tableLeaps)*h.size), slices.Clone(tablesOf))
	var spread scatter
	for g := range h.size {
		for _, pin := range h.wishes[g].pins {
			edges = append(edges, h.edge(g, pin))
		}
		for left, s := tableLeaps, spread.below(h.scenarios); left > 0; s = (s + 1) % h.scenarios {
			if h.wishes[g].repeats[s] == 0 {
				edges = append(edges, h.edge(g, tablesOf[s][spread.below(len(tablesOf[s]))]))
				left--
			}
		}
	}
	return edges
}

// appendDraft gives each game in turn the lowest free table among those with its
// best scenarios. It uses up free, which lists the tables of each scenario.
func (h *floor) appendDraft(edges []matching.Edge, free [][]int) []matching.Edge {
	for g := range h.size {
		best, repeats := -1, h.wishes[g].repeats
		for s, tables := range free {
			if len(tables) == 0 {
				continue
			}
			if best < 0 || repeats[s] < repeats[best] || repeats[s] == repeats[best] && tables[0] < free[best][0] {
				best = s
			}
		}
		edges = append(edges, h.edge(g, free[best][0]))
		free[best] = free[best][1:]
	}
	return edges
}
