package swiss

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// tangledField has far more history and constraints than a real event.
func tangledField(rng *rand.Rand, n int) Field {
	f := Field{Players: make([]Player, n), Strict: rng.IntN(2) == 0}
	spread, clubs := 1<<rng.IntN(7), 1+rng.IntN(5)
	for i := range f.Players {
		f.Players[i] = Player{
			Points: rng.IntN(spread) - 3, Club: rng.IntN(clubs),
			Fixed: Faction(rng.IntN(3)), Due: Faction(rng.IntN(3)), Byes: rng.IntN(5) / 2, Floats: rng.IntN(3),
		}
	}
	slices.SortStableFunc(f.Players, func(p, q Player) int { return q.Points - p.Points })
	for range rng.IntN(4*n + 1) {
		switch a, b := rng.IntN(n), rng.IntN(n); {
		case a == b:
		case rng.IntN(6) == 0:
			f.Players[a].Apart, f.Players[b].Apart = append(f.Players[a].Apart, b), append(f.Players[b].Apart, a)
		default:
			meet(f, a, b)
		}
	}
	return f
}

func meet(f Field, a, b int) {
	f.Players[a].Met = append(f.Players[a].Met, b)
	f.Players[b].Met = append(f.Players[b].Met, a)
}

// costOf also checks that the round seats everyone once, in order.
func costOf(t *testing.T, f Field, r Round) Cost {
	t.Helper()
	var total Cost
	var seated []int
	for i, g := range r.Games {
		if g[0] >= g[1] || i > 0 && r.Games[i-1][0] >= g[0] {
			t.Fatalf("games out of order: %v", r.Games)
		}
		total = total.Add(f.Cost(g[0], g[1]))
		seated = append(seated, g[0], g[1])
	}
	if r.Bye != NoBye {
		total = total.Add(f.Cost(r.Bye, NoBye))
		seated = append(seated, r.Bye)
	}
	slices.Sort(seated)
	if !slices.Equal(seated, upTo(len(f.Players))) {
		t.Fatalf("not everyone is seated once: %+v", r)
	}
	return total
}

func upTo(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// everyRound lists all the ways to pair the players.
func everyRound(players []int) []Round {
	if len(players) == 0 {
		return []Round{{Bye: NoBye}}
	}
	var rounds []Round
	if len(players)%2 == 1 {
		for _, r := range everyRound(players[1:]) {
			rounds = append(rounds, Round{Games: r.Games, Bye: players[0]})
		}
	}
	for i := 1; i < len(players); i++ {
		for _, r := range everyRound(slices.Concat(players[1:i], players[i+1:])) {
			r.Games = append([][2]int{{players[0], players[i]}}, r.Games...)
			rounds = append(rounds, r)
		}
	}
	return rounds
}

func TestNoRoundBeatsThePairedOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for trial := range 1000 {
		f := tangledField(rng, rng.IntN(11))
		got := costOf(t, f, Pair(f))
		for _, other := range everyRound(upTo(len(f.Players))) {
			if order, by := costOf(t, f, other).Compare(got); order < 0 {
				t.Fatalf("trial %d: %+v is better on criterion %d", trial, other, by)
			}
		}
	}
}

func TestEachCriterionCountsWhatItNames(t *testing.T) {
	f := Field{Strict: true, Players: []Player{
		{Points: 9, Club: 1, Fixed: 1, Met: []int{1, 1}, Floats: 2},
		{Points: 6, Club: 1, Fixed: 1, Met: []int{0, 0}, Floats: 1},
		{Points: 6, Due: 1, Apart: []int{3}, Floats: 1},
		{Points: -2, Due: 2, Apart: []int{2}, Byes: 2},
	}}
	for game, want := range map[[2]int]Cost{
		{0, 1}:     {Rematch: 2, KeptApart: 1, StrictMirror: 1, PointGap: 9, Mirror: 1, SameDue: 1, Float: 2, Position: 1},
		{1, 2}:     {SameDue: 1, Position: 1},
		{3, 2}:     {KeptApart: 1, PointGap: 64, Float: 1, Position: 1},
		{3, NoBye}: {SecondBye: 2, ByePoints: -2},
		{1, NoBye}: {ByePoints: 6, Position: 2},
	} {
		if got := f.Cost(game[0], game[1]); got != want {
			t.Errorf("%v costs %v, want %v", game, got, want)
		}
	}
}

func TestAmongEqualsFirstMeetsSecondAndTheLastHasTheBye(t *testing.T) {
	for _, n := range []int{1, 7, 127, 129, 9999} {
		r := Pair(Field{Players: make([]Player, n)})
		if c := costOf(t, Field{Players: make([]Player, n)}, r); r.Bye != n-1 || c[Position] != int64(n/2) {
			t.Errorf("%d players: bye %d, positions differ by %d", n, r.Bye, c[Position])
		}
	}
}

func TestSomeoneElseIsPairedDownNextTime(t *testing.T) {
	f := Field{Players: []Player{{Points: 3}, {Points: 3}, {Points: 3, Floats: 1}, {}, {}, {}}}
	if r := Pair(f); !slices.Equal(r.Games, [][2]int{{0, 2}, {1, 3}, {4, 5}}) {
		t.Errorf("games %v", r.Games)
	}
}
