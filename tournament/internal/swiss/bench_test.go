package swiss

import (
	"fmt"
	"testing"
)

func BenchmarkPair(b *testing.B) {
	for _, players := range []int{128, 256, 1024, 2048, 10_000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) { benchmarkPair(b, usual, players) })
	}
}

func BenchmarkPairAwkward(b *testing.B) {
	for _, s := range samples[1:] {
		for _, players := range []int{2048, 10_000} {
			b.Run(fmt.Sprint(s.name, "/", players), func(b *testing.B) { benchmarkPair(b, s, players) })
		}
	}
}

func benchmarkPair(b *testing.B, s sample, players int) {
	b.Helper()
	field := s.play(players, 1).Field
	b.ReportAllocs()
	for b.Loop() {
		Pair(field)
	}
}

func BenchmarkSeat(b *testing.B) {
	for _, players := range []int{128, 256, 1024, 2048, 10_000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			e := usual.play(players, 1)
			games := e.guestsOf(Pair(e.Field))
			b.ReportAllocs()
			for b.Loop() {
				Seat(games, e.scenarioOf)
			}
		})
	}
}
