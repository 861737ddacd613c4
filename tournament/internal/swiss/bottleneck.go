package swiss

import (
	"slices"

	"arbitro/tournament/internal/matching"
)

// A bottleneck is a kind of game that every round needs. Split ten players into
// two fives, say: each round has at least one game between them, so there can be
// no more rounds than such games are left.
type bottleneck struct {
	through []set // by vertex: the opponents that count
	need    int   // players who must meet such an opponent in each round
}

// newBottleneck counts the ways round a barrier: each odd set that no hub serves
// must send a player to someone else outside it.
func newBottleneck(n int, barrier matching.Barrier) bottleneck {
	b := bottleneck{make([]set, n), len(barrier.OddSets) - len(barrier.Hubs)}
	for _, odd := range barrier.OddSets {
		others := setOf(slices.Concat(odd, barrier.Hubs)...).complement()
		for _, v := range odd {
			b.through[v] = others
		}
	}
	return b
}

// slack is what would be left after so many rounds. Below zero, they cannot be played.
func (b bottleneck) slack(open unplayed, rounds int) int {
	left := 0
	for v := range open {
		left += open[v].shared(&b.through[v])
	}
	return left - rounds*b.need
}

// use is how much of the bottleneck one game takes.
func (b bottleneck) use(game matching.Edge) int64 {
	return count(b.through[game.U].has(game.V)) + count(b.through[game.V].has(game.U))
}
