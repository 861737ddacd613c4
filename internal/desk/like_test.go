package desk

import (
	"fmt"
	"path/filepath"
	"testing"

	"arbitro/rules"
	"arbitro/tournament"
)

func (c cup) another() cup {
	c.tb.Helper()
	d, err := CreateLike(c.tb.Context(), filepath.Join(c.tb.TempDir(), "next"+Extension), Window, Likeness{Model: c.Snapshot(), Seed: 2, WithPlayers: true})
	c.must(Receipt{}, err)
	c.tb.Cleanup(func() { _ = d.Close() })
	return cup{d, c.tb}
}

func TestALeagueLikeAClosedOneIsOpen(t *testing.T) {
	c := newCup(t, 2, rules.Values{"format": "league", "league_meetings": "3", "league_state": "closed"})
	like := c.another().Event()
	meetings := like.Settings().Values["league_meetings"]
	if league, is := like.League(); !is || league.Closed() || meetings != "3" {
		t.Errorf("it is a league: %t, closed: %t, with %s meetings", is, league.Closed(), meetings)
	}
}

func TestAPairThatWasReplacedComesOverAsDropped(t *testing.T) {
	c := newCup(t, 0, rules.Values{"doubles": "yes"})
	for _, name := range []string{"Ann & Bob", "Ann & Cy", "Ann & Di", "Ed & Flo"} {
		c.adds(name)
		c.must(c.Drop(t.Context(), c.player(name)))
	}
	c.must(c.Return(t.Context(), c.player("Ann & Cy")))
	var active []bool
	for _, p := range c.another().Event().Players() {
		active = append(active, p.Active())
	}
	if got := fmt.Sprint(active); got != "[false true false true]" {
		t.Errorf("active: %s", got)
	}
}

func TestTeamsComeOverWithTheirOrderAndCaptains(t *testing.T) {
	c := newCup(t, 0, rules.Values{"team_size": "3"})
	for _, name := range []string{"Ann", "Bob", "Cy"} {
		c.joins(name, "Reds")
	}
	c.must(c.OrderTeam(t.Context(), c.Event().State().Teams[0], []tournament.Player{c.player("Cy")}))
	c.must(c.NameCaptain(t.Context(), c.player("Bob")))
	next := c.another().Event()
	squad := next.Teams().Squads()[0]
	if got := fmt.Sprint([]string{squad.Players[0].Name, squad.Players[1].Name, next.Player(squad.Captain).Name}); got != "[Cy Ann Bob]" {
		t.Errorf("the first two and the captain are %s", got)
	}
}
