package swiss

import (
	"slices"

	"arbitro/tournament/internal/matching"
)

// A floor is a [matching.Dense] in two halves of equal size. First come the games,
// and a blank for each spare table; then the tables.
type floor struct {
	games     [][2]Guest
	size      int
	wishes    []wishes // by game or blank
	pinned    []bool   // by table
	scenario  []int    // by table, renumbered from 0
	scenarios int
}

// wishes is what a game wants of a table.
type wishes struct {
	pins []int
	// By scenario, how many of the two have played it. Counting from the fewest
	// takes the same from every seating, and makes a game's best tables free.
	repeats []byte
	kind    int // shared by games with the same repeats and number of pins; 0 for a blank
}

func newFloor(games [][2]Guest, scenarioOf []int) *floor {
	n, inUse := len(scenarioOf), slices.Compact(slices.Sorted(slices.Values(scenarioOf)))
	h := &floor{
		games: games, size: n, scenarios: len(inUse),
		wishes: make([]wishes, n), pinned: make([]bool, n), scenario: make([]int, n),
	}
	for t, s := range scenarioOf {
		h.scenario[t], _ = slices.BinarySearch(inUse, s)
	}
	kinds := map[string]int{}
	for g := range h.wishes {
		w := &h.wishes[g]
		w.repeats = make([]byte, len(inUse))
		if g >= len(games) {
			continue
		}
		h.listen(w, games[g], inUse)
		if kinds[string(w.repeats)] == 0 {
			kinds[string(w.repeats)] = len(kinds) + 1
		}
		w.kind = 3*kinds[string(w.repeats)] + len(w.pins)
	}
	return h
}

// listen takes down a game's wishes. A pin to a table that is not there is none.
func (h *floor) listen(w *wishes, game [2]Guest, inUse []int) {
	for _, p := range game {
		if p.Pin >= 0 && p.Pin < h.size {
			w.pins, h.pinned[p.Pin] = append(w.pins, p.Pin), true
		}
		for i, s := range inUse {
			w.repeats[i] += byte(count(slices.Contains(p.Scenarios, s)))
		}
	}
	fewest := slices.Min(w.repeats)
	for i := range w.repeats {
		w.repeats[i] -= fewest
	}
}

func (h *floor) edge(game, table int) matching.Edge { return edgeOf(h, game, h.size+table) }

// missedPin outweighs the use of every pinned table in the largest hall.
const missedPin = 1 << 16

// Floor takes it that every pin is missed, since pins are among the likely edges,
// and that nobody has played on the table.
func (h *floor) Floor(u, v int) matching.Cost {
	g, t := min(u, v), max(u, v)-h.size
	switch {
	case g >= h.size || t < 0:
		return matching.Never
	case g >= len(h.games):
		return matching.Cost{}
	}
	w := &h.wishes[g]
	return matching.Cost{
		First: missedPin*int64(len(w.pins)) + count(h.pinned[t]),
		Third: int64(w.repeats[h.scenario[t]]),
	}
}

func (h *floor) Cost(u, v int) matching.Cost {
	c := h.Floor(u, v)
	if g, t := min(u, v), max(u, v)-h.size; g < len(h.games) && t >= 0 {
		for i := range h.games[g] {
			p := &h.games[g][i]
			c.First -= missedPin * count(p.Pin == t)
			c.Second += count(slices.Contains(p.Tables, t))
		}
	}
	return c
}

// Class needs no levels: a hall has few kinds of game, and of table.
func (h *floor) Class(v int) matching.Class {
	if t := v - h.size; t >= 0 {
		return matching.Class{Kind: -1 - 2*h.scenario[t] - int(count(h.pinned[t]))}
	}
	return matching.Class{Kind: h.wishes[v].kind}
}
