package desk

import (
	"testing"

	"arbitro/rules"
)

func beforeRoundFive(b *testing.B) cup {
	b.Helper()
	c := newCup(b, 256, rules.Values{"rounds": "8"})
	c.play(4)
	return c
}

// BenchmarkPairRoundFive pairs 256 players, seats them, and saves the round.
func BenchmarkPairRoundFive(b *testing.B) {
	c := beforeRoundFive(b)
	for b.Loop() {
		c.pair()
		b.StopTimer()
		c.must(c.Undo(b.Context(), c.Snapshot().Undo))
		b.StartTimer()
	}
}

// BenchmarkSaveResult saves one result of round 5, and ranks the 256 players afresh.
func BenchmarkSaveResult(b *testing.B) {
	c := beforeRoundFive(b)
	c.pair()
	for b.Loop() {
		g := c.Event().Games(5)[0]
		c.must(c.EnterResult(b.Context(), g, totalsFor(g)))
		c.Event().Standings(5)
		b.StopTimer()
		c.must(c.Undo(b.Context(), c.Snapshot().Undo))
		b.StartTimer()
	}
}
