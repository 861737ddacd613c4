package desk

import (
	"fmt"
	"testing"

	"arbitro/internal/captains"
	"arbitro/rules"
	"arbitro/tournament"
)

// everyTeamFeature plays a team event that leaves something in every column that only such an event uses.
func everyTeamFeature(t *testing.T) cup {
	t.Helper()
	ctx, c := t.Context(), newCup(t, 0, rules.Values{"team_size": "4", "format": "round-robin", "team_ranking": "match_points"})
	c.Desk = c.Confirmed()
	for i := range 12 {
		c.must(c.AddPlayer(ctx, tournament.Profile{Name: fmt.Sprint("Sample ", i+1)}, Membership(fmt.Sprint("Sample Team ", 1+i/4))))
	}
	teams := c.Event().State().Teams
	c.must(c.NameCaptain(ctx, c.player("Sample 2")))
	c.play(2)
	c.pair()
	bye := c.Event().Teams().Fixtures(3)[1].Teams[rules.A]
	c.must(c.SwapTeams(ctx, 3, c.Event().Teams().Team(bye), teams[bye%3]))
	for _, g := range c.Event().Games(3) {
		c.must(c.EnterResult(ctx, g, tournament.Result{Answers: rules.Answers{"vp_a": "9", "vp_b": "9"}}))
	}
	for _, row := range c.Event().Teams().Standings(3) {
		c.must(c.AdjustTeam(ctx, teams[row.Team-1], 10-row.MatchPoints, "Sample reason"))
	}
	c.must(c.RecordTeamPlayoff(ctx, teams))
	c.must(c.Set(ctx, rules.Values{"boards": "captains"}))
	c.must(c.Cut(ctx, 2, false))
	for range 5 { // both defenders, all attackers, and then one opponent and a table
		p := c.Snapshot().Hall.Procedure(c.Event(), c.Event().Teams().Fixtures(4)[0])
		choice := captains.Choice{Step: p.Step, Side: rules.B}
		if !p.Waiting[rules.B] {
			choice.Side = rules.A
		}
		choice.First = p.Options(choice.Side)[0]
		if p.Picks() == 2 {
			choice.Second = p.Options(choice.Side)[1]
		}
		if p.AsksTable() {
			choice.Table = p.Tables[0]
		}
		c.must(c.Choose(ctx, p, choice))
	}
	return c
}

func TestTheBoardsOfARoundThatAnotherWasPairedOnCannotBeReverted(t *testing.T) {
	ctx, c := t.Context(), newCup(t, 0, rules.Values{"team_size": "2", "boards": "captains"})
	c.Desk = c.Confirmed()
	for i := range 6 {
		c.joins(fmt.Sprint("Sample ", i+1), Membership(fmt.Sprint("Sample Team ", 1+i/2)))
	}
	c.pair()
	match := c.Event().Teams().Fixtures(1)[0]
	c.must(c.DropTeam(ctx, c.Event().Teams().Team(match.Teams[rules.B]), true))
	forfeited := c.entryOf(c.SetBoards(ctx, match, nil))
	c.pair()
	_, err := c.Revert(ctx, forfeited)
	c.refusesWith("round 2 was paired on its result", err)
}
