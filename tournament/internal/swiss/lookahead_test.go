package swiss

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// replace puts a late entry in the place of a player who has dropped.
func replace(f Field, player int) {
	f.Players[player].Met, f.Players[player].Byes = nil, 0
	for i := range f.Players {
		f.Players[i].Met = slices.DeleteFunc(f.Players[i].Met, func(v int) bool { return v == player })
	}
}

// gamesOf has a bit for each game and bye in a round of up to eight players.
func gamesOf(r Round) (games uint64) {
	for _, g := range r.Games {
		games |= 1 << (8*g[0] + g[1])
	}
	if r.Bye != NoBye {
		games |= 1 << (9 * r.Bye)
	}
	return games
}

// mostRounds counts, up to limit, the rounds that can be chosen with no game twice.
func mostRounds(clean []Round, played uint64, limit int) (most int) {
	for i, r := range clean {
		if games := gamesOf(r); most < limit && games&played == 0 {
			most = max(most, 1+mostRounds(clean[i+1:], played|games, limit-1))
		}
	}
	return most
}

func TestLookAheadChoosesTheBestOfTheRoundsThatLastLongest(t *testing.T) {
	rng, lookedAhead := rand.New(rand.NewPCG(7, 7)), 0
	for trial := range 3000 {
		f := tangledField(rng, 5+rng.IntN(4))
		f.RoundsAfter = rng.IntN(5)
		replace(f, rng.IntN(len(f.Players)))
		clean := slices.DeleteFunc(everyRound(upTo(len(f.Players))), func(r Round) bool {
			c := costOf(t, f, r)
			return c[Rematch]+c[SecondBye] > 0
		})
		paired, beaten := Pair(f), false
		cost, lasts := costOf(t, f, paired), mostRounds(clean, gamesOf(paired), f.RoundsAfter)
		for _, other := range clean {
			order, _ := costOf(t, f, other).Compare(cost)
			beaten = beaten || order < 0
			if l := mostRounds(clean, gamesOf(other), f.RoundsAfter); l > lasts || l == lasts && order < 0 {
				t.Fatalf("trial %d: %+v lasts %d rounds, but %+v lasts %d", trial, paired, lasts, other, l)
			}
		}
		if paired.LookedAhead != beaten {
			t.Fatalf("trial %d: looked ahead: %v, passed over a cheaper round: %v", trial, paired.LookedAhead, beaten)
		}
		lookedAhead += int(count(beaten))
	}
	if lookedAhead < 100 {
		t.Errorf("only %d trials needed look-ahead", lookedAhead)
	}
}

// playOut returns how many rematches and second byes the rounds had.
func playOut(t *testing.T, e *event, rounds int) (faults int64) {
	t.Helper()
	for e.RoundsAfter = rounds - 1; e.RoundsAfter >= 0; e.RoundsAfter-- {
		r := Pair(e.Field)
		c := costOf(t, e.Field, r)
		faults += c[Rematch] + c[SecondBye]
		e.record(r, winDrawLoss)
	}
	return faults
}

func TestSmallEventsNeverReachADeadEnd(t *testing.T) {
	for _, c := range [][2]int{{4, 3}, {5, 5}, {6, 4}, {6, 5}, {7, 7}, {8, 6}, {10, 9}, {12, 11}, {15, 15}, {16, 15}, {24, 23}} {
		for seed := range uint64(20) {
			if faults := playOut(t, sample{round: 1, fixed: 0.3}.play(c[0], seed), c[1]); faults > 0 {
				t.Errorf("%d players, %d rounds, seed %d: %d rematches or second byes", c[0], c[1], seed, faults)
			}
		}
	}
}

// Left alone, two odd factions would use up the games between them, and then
// neither could pair within itself. With 18 the search has to fall back.
func TestTwoOddFactionsSaveGamesBetweenThemForTheLastRounds(t *testing.T) {
	for _, n := range []int{6, 10, 14, 18} {
		e := sample{round: 1, strict: true}.play(n, 1)
		for i := range e.Players {
			e.Players[i].Fixed = Faction(1 + i%2)
		}
		if faults := playOut(t, e, n-1); faults > 0 {
			t.Errorf("%d players: %d rematches", n, faults)
		}
	}
}

func TestALateEntryLeadsToNoDeadEnd(t *testing.T) {
	for seed := range uint64(20) {
		e := sample{round: 4, result: winDrawLoss}.play(13+int(seed%4), seed)
		replace(e.Field, int(seed%13))
		if faults := playOut(t, e, 10); faults > 0 {
			t.Errorf("seed %d: %d rematches or second byes", seed, faults)
		}
	}
}

func TestTheLastRoundOfFourIsWhatIsLeftWhateverThePoints(t *testing.T) {
	f := Field{Players: []Player{{Points: 6}, {Points: 6}, {}, {}}}
	for _, g := range [][2]int{{0, 1}, {2, 3}, {0, 2}, {1, 3}} {
		meet(f, g[0], g[1])
	}
	if r := Pair(f); !slices.Equal(r.Games, [][2]int{{0, 3}, {1, 2}}) {
		t.Errorf("games %v", r.Games)
	}
}

func TestSixWhoAreAlreadyStuckHaveExactlyOneRematch(t *testing.T) {
	f := Field{Players: make([]Player, 6), RoundsAfter: 1}
	for i := range 9 {
		meet(f, i/3, 3+i%3)
	}
	if r := Pair(f); costOf(t, f, r)[Rematch] != 1 || r.LookedAhead {
		t.Errorf("round %+v", r)
	}
}
