package boards

import (
	"fmt"
	"slices"

	"arbitro/tournament/internal/swiss"
)

// Match is the players of each of its boards.
type Match [][2]swiss.Guest

// Seating is where a match is played.
type Seating struct {
	First  int   // the first table of its run
	Tables []int // by board
}

// What a seating is charged for. Each outweighs the sum of all below it, in the largest hall.
const (
	missedPin    = 1 << 51
	sameTable    = 1 << 37
	sameScenario = 1 << 23
)

// Seat divides the hall into runs of size tables, and gives each match one. Matches come leaders first,
// and scenarioOf has an entry for each table, of which there must be enough.
//
// The seating is the best possible by these criteria, in rank order: pins honoured; fewest players on a
// table that they have played on; fewest on a scenario that they have played; leaders on low numbers. A
// match with fewer boards takes the first tables of its run.
func Seat(matches []Match, size int, scenarioOf []int) []Seating {
	h := newHall(size, scenarioOf)
	prices := make([]price, len(matches))
	for i, m := range matches {
		prices[i] = h.priceOf(m)
	}
	row := make([]int64, len(h.kindOf))
	runs, _ := new(assigner).solve(len(matches), len(row), func(match int) []int64 {
		p := &prices[match]
		for run, kind := range h.kindOf {
			row[run] = p.byKind[kind]
		}
		for i, run := range p.known {
			row[run] = p.ofKnown[i]
		}
		for run := range row {
			row[run] += int64(max(run-match, match-run))
		}
		return row
	})
	seatings := make([]Seating, len(matches))
	for i, run := range runs {
		h.consider(matches[i])
		order, _ := h.arrange(run, true)
		seatings[i] = Seating{First: run * size, Tables: make([]int, len(order))}
		for board, offset := range order {
			seatings[i].Tables[board] = run*size + offset
		}
	}
	return seatings
}

// hall is the runs of tables. Those with the same scenarios in the same order are of one kind, and cost
// a match the same unless its players have been there.
type hall struct {
	size, scenarios int
	scenarioOf      []int
	kindOf          []int // by run
	example         []int // a run of each kind

	match   Match   // the one that is being considered
	repeats []int64 // what each of its boards is charged for each scenario
	costs   []int64
	solver  assigner
}

func newHall(size int, scenarioOf []int) *hall {
	h := &hall{size: size, scenarioOf: scenarioOf, costs: make([]int64, size*size)}
	kinds := map[string]int{}
	for run := range len(scenarioOf) / size {
		scenarios := scenarioOf[run*size : (run+1)*size]
		key := fmt.Sprint(scenarios)
		if _, known := kinds[key]; !known {
			kinds[key], h.example = len(h.example), append(h.example, run)
		}
		h.kindOf, h.scenarios = append(h.kindOf, kinds[key]), max(h.scenarios, slices.Max(scenarios)+1)
	}
	return h
}

// price is what each run costs one match.
type price struct {
	byKind  []int64
	known   []int // the runs in which its players have played, or are pinned
	ofKnown []int64
}

func (h *hall) priceOf(m Match) price {
	h.consider(m)
	p := price{byKind: make([]int64, len(h.example))}
	for kind, run := range h.example {
		_, p.byKind[kind] = h.arrange(run, false)
	}
	note := func(table int) {
		if run := table / h.size; table >= 0 && run < len(h.kindOf) && !slices.Contains(p.known, run) {
			_, cost := h.arrange(run, true)
			p.known, p.ofKnown = append(p.known, run), append(p.ofKnown, cost)
		}
	}
	for _, board := range m {
		for _, guest := range board {
			note(guest.Pin)
			for _, table := range guest.Tables {
				note(table)
			}
		}
	}
	return p
}

// consider makes a match the one that arrange seats. Every pin is charged as missed until it is met.
func (h *hall) consider(m Match) {
	h.match, h.repeats = m, zeroed(h.repeats, len(m)*h.scenarios)
	for i, board := range m {
		for _, guest := range board {
			for scenario := range h.scenarios {
				if slices.Contains(guest.Scenarios, scenario) {
					h.repeats[i*h.scenarios+scenario] += sameScenario
				}
				if guest.Pin != swiss.NoPin {
					h.repeats[i*h.scenarios+scenario] += missedPin
				}
			}
		}
	}
}

// arrange seats the boards on a run as well as can be, and otherwise in order. Unless it is to look at
// the tables themselves, it takes the run for any other of its kind.
func (h *hall) arrange(run int, theseTables bool) (offsets []int, cost int64) {
	count, first := len(h.match), run*h.size
	row := func(board int) []int64 { return h.costs[board*count : (board+1)*count] }
	for board, guests := range h.match {
		costs := row(board)
		for offset := range costs {
			costs[offset] = h.repeats[board*h.scenarios+h.scenarioOf[first+offset]]
		}
		if theseTables {
			chargeTables(costs, first, guests[0])
			chargeTables(costs, first, guests[1])
		}
	}
	return h.solver.solve(count, count, row)
}

func chargeTables(costs []int64, first int, guest swiss.Guest) {
	within := func(table int) bool { return table >= first && table < first+len(costs) }
	if within(guest.Pin) {
		costs[guest.Pin-first] -= missedPin
	}
	for i, table := range guest.Tables {
		if within(table) && !slices.Contains(guest.Tables[:i], table) {
			costs[table-first] += sameTable
		}
	}
}
