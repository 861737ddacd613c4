package captains

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"arbitro/rules"
	"arbitro/tournament"
)

// lineups numbers the first team's players from 1, and the second's from 21.
func lineups(a, b int) (players [2][]tournament.PlayerID, tables []int) {
	for side, count := range []int{a, b} {
		for i := range count {
			players[side] = append(players[side], tournament.PlayerID(20*side+i+1))
		}
	}
	for i := range max(a, b) {
		tables = append(tables, 101+i)
	}
	return players, tables
}

func anyChoice(s State, side rules.Seat, rng *rand.Rand) Choice {
	options := s.Options(side)
	rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	options = append(options[:s.Picks()], 0, 0)
	c := Choice{Step: s.Step, Side: side, First: options[0], Second: options[1]}
	if s.AsksTable() {
		c.Table = s.Tables[rng.IntN(2)]
	}
	return c
}

func TestAnyChoicesStaySecretAndGiveEveryoneOneBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 12 * 12 * 3 {
		players, tables := lineups(1+n%12, 1+n/12%12)
		var choices []Choice
		s := Replay(players, tables, nil)
		for s.Question != Done {
			side := rules.Seat(rng.IntN(2))
			if !s.Waiting[side] {
				continue
			}
			choices = append(choices, anyChoice(s, side, rng))
			next := Replay(players, tables, choices)
			s.Waiting[side] = false
			if s.Waiting[side.Other()] && !reflect.DeepEqual(s, next) {
				t.Fatalf("one choice changed %+v into %+v", s, next)
			}
			s = next
		}
		seen := map[int]bool{}
		for _, b := range s.Boards {
			seen[int(b.Players[0])], seen[int(b.Players[1])], seen[b.Table] = true, true, true
			if !slices.Contains(players[0], b.Players[0]) || !slices.Contains(players[1], b.Players[1]) || !slices.Contains(tables, b.Table) {
				t.Fatalf("%v has the board %v", players, b)
			}
		}
		if boards := min(len(players[0]), len(players[1])); len(s.Boards) != boards || len(seen) != 3*boards {
			t.Fatalf("%v have the boards %v", players, s.Boards)
		}
	}
}

func TestTheRefusedAttackersMeetAndThenTheLastPair(t *testing.T) {
	players, tables := lineups(4, 4)
	choices := []Choice{
		{1, rules.A, 2, 0, 0},
		{1, rules.B, 24, 0, 0},
		{2, rules.A, 1, 4, 0},
		{2, rules.B, 21, 22, 0},
		{3, rules.A, 22, 0, 103},
		{3, rules.B, 1, 0, 103},
	}
	if s := Replay(players, tables, choices); s.Question != Table || s.Waiting != [2]bool{true, false} || slices.Contains(s.Tables, 103) {
		t.Fatalf("after both asked for one table: %+v", s)
	}
	got := Replay(players, tables, append(choices, Choice{4, rules.A, 0, 0, 101})).Boards
	board := func(a, b tournament.PlayerID, table int) tournament.Board {
		return tournament.Board{Players: [2]tournament.PlayerID{a, b}, Table: table}
	}
	if want := []tournament.Board{board(1, 24, 103), board(2, 22, 101), board(4, 21, 102), board(3, 23, 104)}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAChoiceMustAnswerTheStep(t *testing.T) {
	players, tables := lineups(5, 5)
	s := Replay(players, tables, []Choice{{1, rules.A, 1, 0, 0}, {1, rules.B, 21, 0, 0}})
	for name, c := range map[string]Choice{
		"an earlier step": {1, rules.A, 2, 0, 0}, "the defender": {2, rules.A, 1, 2, 0}, "one attacker": {2, rules.A, 2, 0, 0},
		"one player twice": {2, rules.A, 2, 2, 0}, "the other team": {2, rules.A, 22, 23, 0}, "a table": {2, rules.A, 2, 3, 101},
		"no side": {2, 7, 2, 3, 0},
	} {
		if s.Check(c) == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}
