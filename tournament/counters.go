package tournament

import (
	"slices"

	"arbitro/internal/ranking"
	"arbitro/rules"
)

// counterCriterion is how a tie-break that is one of a game's counters is worked out.
func counterCriterion(counters []rules.Counter, kind TieBreak) (c ranking.Criterion, known bool) {
	at := slices.IndexFunc(counters, func(c rules.Counter) bool { return c.ID == string(kind) })
	return ranking.Count(at), at >= 0
}

// withCounters adds the game's counters to the choices of a list of tie-breaks.
func (e *Event) withCounters(tieBreaks rules.Setting) rules.Setting {
	for _, c := range rules.CountersOf(e.rules) {
		tieBreaks.Choices = append(tieBreaks.Choices, rules.Choice{ID: c.ID, Label: c.Name})
	}
	return tieBreaks
}

// byeCounts returns what a bye adds to each counter, or nil in a game that has none.
func byeCounts(counters []rules.Counter) *rules.Counts {
	if len(counters) == 0 {
		return nil
	}
	var counts rules.Counts
	for i, c := range counters {
		counts[i] = c.Bye
	}
	return &counts
}

// Counts sums up each of the game's counters over the row's rounds.
func (s Standing) Counts() (sums rules.Counts) {
	for _, line := range s.Lines {
		for i, count := range line.counted() {
			sums[i] += count
		}
	}
	return sums
}

func (l Line) counted() []int {
	if l.counts == nil {
		return nil
	}
	return l.counts[:]
}
