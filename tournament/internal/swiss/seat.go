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

// Seat returns each game's table. Games come leaders first, and scenarioOf has
// an entry for each table, of which there must be enough.
func Seat(games [][2]Guest, scenarioOf []int) []int {
	n := len(scenarioOf)
	pinned := map[int]bool{}
	for _, game := range games {
		pinned[game[0].Pin], pinned[game[1].Pin] = true, true
	}
	var edges []matching.Edge
	for g := range n {
		for t := range n {
			d := distance(min(g, len(games)), t)
			c := matching.Cost{Fourth: d * d}
			if g < len(games) {
				for _, p := range games[g] {
					c.First += count(p.Pin != NoPin && p.Pin != t) << 16
					c.Second += count(slices.Contains(p.Tables, t))
					c.Third += count(slices.Contains(p.Scenarios, scenarioOf[t]))
				}
				c.First += count(pinned[t])
			}
			edges = append(edges, matching.Edge{U: g, V: n + t, Cost: c})
		}
	}
	mate, _ := matching.Solve(2*n, edges)
	tables := make([]int, len(games))
	for g := range tables {
		tables[g] = mate[g] - n
	}
	return tables
}
