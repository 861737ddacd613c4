package tournament

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"arbitro/rules"
	"arbitro/rules/ww2"
)

// BenchmarkPair2048 pairs and seats round 5 for the same players: each for themselves, and in 256 teams of 8.
func BenchmarkPair2048(b *testing.B) {
	for _, size := range []string{"", "8"} {
		e, err := New(ww2.Game(), 1, rules.Values{"rounds": "7", "team_size": size})
		check := func(more error) {
			if err != nil || more != nil {
				b.Fatal(err, more)
			}
		}
		list, rng := make([]Entrant, 2048), rand.New(rand.NewPCG(1, 1))
		for i := range list {
			list[i].Profile = Profile{Name: fmt.Sprint("Sample ", i), Faction: []rules.Faction{"", "", "axis", "allies"}[rng.IntN(4)]}
			if size != "" {
				list[i].Team = fmt.Sprint("Sample Team ", i/8)
			}
		}
		check(nil)
		_, err = e.AddPlayers(list)
		for round := 1; round <= 4; round++ {
			check(e.Pair(PairAbsentees))
			for _, g := range e.Games(round) {
				_, err := e.Record(round, g.Table, Result{Answers: rules.Answers{"vp_a": strconv.Itoa(rng.IntN(30)), "vp_b": strconv.Itoa(rng.IntN(30))}})
				check(err)
			}
		}
		b.Run(map[string]string{"": "singles", "8": "teams"}[size], func(b *testing.B) {
			for b.Loop() {
				check(e.Clone().Pair(PairAbsentees))
			}
		})
	}
}
