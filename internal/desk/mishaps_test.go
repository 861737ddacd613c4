package desk

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"arbitro/rules"
	"arbitro/tournament"
)

// chance picks what a change is about. What it picks may not exist, as with a careless organiser.
type chance struct {
	*tournament.Event
	*rand.Rand
}

func (c chance) player() tournament.PlayerID {
	return tournament.PlayerID(1 + c.IntN(int(c.State().LastPlayer)+1))
}
func (c chance) round() int { return 1 + c.IntN(max(1, c.LastRound())) }
func (c chance) table() int { return 1 + c.IntN(max(1, c.TableCount())) }

func (c chance) report(round, table int) error {
	answers := rules.Answers{"vp_a": strconv.Itoa(c.IntN(6)), "vp_b": strconv.Itoa(c.IntN(6))}
	if c.IntN(10) == 0 {
		answers = rules.Answers{rules.FieldForfeit: []string{"a", "b", "both"}[c.IntN(3)]}
	}
	_, err := c.Record(round, table, tournament.Result{Answers: answers})
	return err
}

// nextRound finishes what is open and pairs. An error of its own making has no code, and fails the test.
func (c chance) nextRound() error {
	for round := 1; round <= c.LastRound(); round++ {
		for _, table := range c.OpenTables(round) {
			if err := c.report(round, table); err != nil {
				return err
			}
		}
	}
	if err := c.Pair(tournament.PairAbsentees); err != nil {
		return err
	}
	for _, p := range c.Players() {
		away := slices.Contains(c.State().Leaves, tournament.Leave{Round: c.LastRound(), Player: p.ID})
		if in := c.IsIn(c.LastRound(), p.ID); in == (!p.Active() || away) {
			return fmt.Errorf("%+v is in the new round: %t", p, in)
		}
	}
	return nil
}

var mishaps = []struct {
	name string
	make func(chance) error
}{
	{"entry", func(c chance) error {
		_, err := c.AddPlayer(tournament.Profile{Name: fmt.Sprint("Sample ", c.Uint32()), Club: strconv.Itoa(c.IntN(4))})
		return err
	}},
	{"pairing", chance.nextRound},
	{"pairing", chance.nextRound},
	{"pairing", chance.nextRound},
	{"result", func(c chance) error { return c.report(c.LastRound(), c.table()) }},
	{"correction", func(c chance) error { return c.report(c.round(), c.table()) }},
	{"clearing", func(c chance) error { return c.ClearResult(c.round(), c.table()) }},
	{"drop", func(c chance) error { return c.Drop(c.player()) }},
	{"disqualification", func(c chance) error { return c.Disqualify(c.player(), c.IntN(3) == 0) }},
	{"return", func(c chance) error { return c.Return(c.player()) }},
	{"deletion", func(c chance) error { return c.RemovePlayer(c.player()) }},
	{"swap", func(c chance) error { return c.Swap(c.round(), c.player(), c.player()) }},
	{"meeting", func(c chance) error { return c.Meet(c.round(), c.player(), c.player()) }},
	{"late seat", func(c chance) error { return c.SeatLate(c.round(), c.player()) }},
	{"unseating", func(c chance) error { return c.Unseat(c.round(), c.player()) }},
	{"move", func(c chance) error { return c.MoveGame(c.round(), c.table(), c.table()) }},
	{"leave", func(c chance) error {
		return c.GrantLeave(tournament.Leave{Round: c.LastRound() + 1, Player: c.player(), Bye: c.IntN(2) == 0})
	}},
	{"bonus", func(c chance) error { return c.Adjust(c.player(), c.IntN(7)-3, "Painting") }},
	{"redraw", func(c chance) error { return c.Redraw() }},
}
