package rules

import "arbitro/internal/msg"

// Judging is a game that weighs a result beyond its totals. Its Score is given bare totals too, and
// refuses them where they leave the outcome open.
type Judging interface {
	// NamesWinner reports whether Score.Named says who won each game, whatever points each player takes.
	NamesWinner() bool
	// AwardsPoints reports whether Score.Points takes the place of the event's bands.
	AwardsPoints() bool
}

// AwardsPoints reports whether a game gives the points towards the ranking itself.
func AwardsPoints(r Rules) bool {
	judging, ok := r.(Judging)
	return ok && judging.AwardsPoints()
}

// DecidesWins reports whether a game's own rule says who won, and not who took more points.
func DecidesWins(r Rules) bool {
	judging, ok := r.(Judging)
	return ok && (judging.NamesWinner() || judging.AwardsPoints())
}

// MostJudgedVP bounds a total in a game that is Judging, above zero and below.
const MostJudgedVP = 9_999_999

// Counting is a game with figures of its own, which are summed over the rounds.
type Counting interface {
	// Counters lists them in the order of Counts.
	Counters() []Counter
}

// Counter is a column of the standings, and a tie-break by its id.
type Counter struct {
	ID          string
	Name, Short msg.Text
	Bye         int // what a bye adds to it
}

// MostCounters is as many as the standings have room for.
const MostCounters = 8

// Counts holds a value for each of a game's counters.
type Counts [MostCounters]int

// CountersOf returns the counters of a game, which may be none.
func CountersOf(r Rules) []Counter {
	if counting, ok := r.(Counting); ok {
		return counting.Counters()
	}
	return nil
}
