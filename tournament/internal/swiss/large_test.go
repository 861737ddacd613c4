package swiss

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"arbitro/tournament/internal/matching"
)

// bestOfAllGames is the cost of the best round on the complete graph. The sum of
// positions still fits its bits in a field of a few hundred.
func bestOfAllGames(t *testing.T, f Field) Cost {
	t.Helper()
	g := newGraph(f)
	mate, _ := matching.Solve(g.size, g.allEdges())
	return costOf(t, f, g.round(mate))
}

func TestALargeFieldIsPairedAsWellAsWithEveryGameListed(t *testing.T) {
	for i, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			f := s.play(250+i, 1).Field
			got, want := costOf(t, f, Pair(f)), bestOfAllGames(t, f)
			if _, by := got.Compare(want); by < Position || got[Position] > want[Position]*3/2 {
				t.Errorf("cost %v, best %v", got, want)
			}
		})
	}
}

func TestALargeTangledFieldIsExactOnAllButPosition(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for trial := range 60 {
		f := tangledField(rng, exactPositions+1+rng.IntN(60))
		got, want := costOf(t, f, Pair(f)), bestOfAllGames(t, f)
		if _, by := got.Compare(want); by < Position {
			t.Fatalf("trial %d: cost %v, best %v", trial, got, want)
		}
	}
}

func TestALargeFieldAlwaysPairsTheSameWay(t *testing.T) {
	e := samples[4].play(600, 1)
	first := Pair(e.Field)
	tables := Seat(e.guestsOf(first), e.scenarioOf)
	for range 5 {
		if !reflect.DeepEqual(Pair(e.Field), first) || !reflect.DeepEqual(Seat(e.guestsOf(first), e.scenarioOf), tables) {
			t.Fatal("the same field gave another round")
		}
	}
}

// Here the best round is known. One half of the field must meet the other, across
// the widest gap that 64 rounds of 20–0 allow, and in a mirror game every time.
func TestNoCriterionOverflowsInTheLargestField(t *testing.T) {
	const half, most = 4999, 64 * 20
	f := Field{Players: make([]Player, 2*half+1), Strict: true}
	for i := range f.Players {
		f.Players[i] = Player{Points: most, Club: 1, Fixed: 1, Floats: 1, Byes: 64}
		if i >= half {
			f.Players[i].Points, f.Players[i].Club = 0, 2
		}
	}
	f.Players[half].Byes = 63
	for i := range half {
		meet(f, i, half+1+i)
	}
	got := costOf(t, f, Pair(f))
	want := Cost{
		SecondBye: 63, StrictMirror: half, PointGap: half * most * most,
		Mirror: half, SameDue: half, Float: 2 * half, Position: got[Position],
	}
	if got != want {
		t.Errorf("cost %v, want %v", got, want)
	}
}
