package seasondesk

import (
	"fmt"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/entries"
	"arbitro/internal/sample"
	"arbitro/internal/season"
	"arbitro/rules"
	"arbitro/tournament"
)

var firstWins = tournament.Result{Answers: rules.Answers{"vp_a": "1", "vp_b": "0"}}

// entered returns an event that has its players, and no game yet.
func (c *club) entered(settings rules.Values, names ...string) *desk.Desk {
	c.t.Helper()
	plan := desk.Plan{Game: "generic", Seed: desk.RandomSeed(), Settings: settings}
	d, err := desk.Create(c.t.Context(), c.in(fmt.Sprint(plan.Seed, desk.Extension)), desk.CommandLine, plan)
	check(c.t, err)
	c.t.Cleanup(func() { _ = d.Close() })
	for _, name := range names {
		c.must(d.AddPlayer(c.t.Context(), tournament.Profile{Name: name}))
	}
	return d
}

func (c *club) playRound(d *desk.Desk) tournament.Game {
	c.t.Helper()
	c.must(d.Pair(c.t.Context(), d.Event().LastRound()+1, tournament.PairAbsentees))
	g := d.Event().Games(d.Event().LastRound())[0]
	c.must(d.EnterResult(c.t.Context(), g, firstWins))
	return g
}

func TestATeamEventCountsByItsPlayersGames(t *testing.T) {
	c := newClub(t, season.Values{"rating": "area", "points": "points"})
	d := c.event("Teams", "2027-01-10", sample.Plan{Game: "generic", Kind: "teams", Seed: 1, Players: 16, Rounds: 2, Played: 2})
	c.add(d.Path())
	s, e := c.Snapshot(), d.Event()
	for _, want := range e.Standings(2).Rows {
		row := s.Known(e.Player(want.Player).Name)
		if row.Scores[0].Place != want.Place || row.Points != float64(want.Points) || row.Wins != want.Totals().Wins || len(s.Meetings(row)) != 2 {
			t.Errorf("got %+v, want %+v", row, want)
		}
	}
	if len(s.Rows) != 16 {
		t.Errorf("%d people are ranked", len(s.Rows))
	}
}

func TestDoublesCountForBothPeople(t *testing.T) {
	c := newClub(t, season.Values{"rating": "area"})
	d := c.entered(rules.Values{"doubles": "yes", "rounds": "1"}, "Ann & Bob", "Cy & Di")
	winners := d.Event().Player(c.playRound(d).Seats[rules.A].Player).Name
	c.add(d.Path())
	for _, name := range []string{"Ann", "Bob", "Cy", "Di"} {
		want := "3 50 4900 2"
		if strings.Contains(winners, name) {
			want = "1 100 5100 2"
		}
		row := c.Snapshot().Known(name)
		if got := fmt.Sprint(row.Place, row.Points, row.Rating, len(season.Rivals(c.Snapshot().Meetings(row)))); got != want {
			t.Errorf("%s has %s, want %s", name, got, want)
		}
	}
}

func TestALeaguesGamesAreRatedOnTheirOwnDays(t *testing.T) {
	c := newClub(t, season.Values{"rating": "area"})
	league := c.entered(rules.Values{"format": "league", "name": "League"}, "Ann", "Bob", "Cy")
	for _, game := range []tournament.Arrangement{
		{Players: [2]tournament.PlayerID{1, 2}, Played: "2020-03-01"}, {Players: [2]tournament.PlayerID{3, 1}, Played: "2020-01-01"},
	} {
		c.must(league.RecordGame(t.Context(), game, firstWins))
	}
	cup := c.entered(rules.Values{"name": "Cup", "date": "2020-02-01", "rounds": "1"}, "Ann", "Di")
	c.playRound(cup)
	c.must(c.Confirmed().Add(t.Context(), league.Path(), season.Terms{}))
	c.add(cup.Path())

	s, got := c.Snapshot(), ""
	for _, m := range s.Meetings(s.Known("Ann")) {
		got += fmt.Sprint(m.Date, " ", m.Opponents[0].Name, " ", m.Round, "; ")
	}
	if want := "2020-01-01 Cy 0; 2020-02-01 Di 1; 2020-03-01 Bob 0; "; got != want || s.Event(1).Date != "2020-03-01" || s.Event(1).Rounds != 2 {
		t.Errorf("got %s and %+v, want %s", got, s.Event(1), want)
	}
}

func TestTheSameAddressSuggestsOnePersonAndIsNotCopied(t *testing.T) {
	c := newClub(t, nil)
	for _, name := range []string{"Robert", "Bob"} {
		d := c.entered(rules.Values{"rounds": "1"}, name, "Ann")
		c.must(d.FillEntries(t.Context(), d.Event().Players()[:1], entries.With(entries.Email, "sample@example.org")))
		c.playRound(d)
		c.add(d.Path())
	}
	found := c.Snapshot().Suggestions()
	if len(found) != 1 || found[0].Reason != season.SameMail || strings.Contains(string(c.bytesOf(c.Path())), "example.org") {
		t.Errorf("got %v, or the file has the address", found)
	}
}
