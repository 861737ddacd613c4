package view_test

import (
	"strconv"
	"testing"

	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventOfFour(t *testing.T, settings rules.Values) *tournament.Event {
	t.Helper()
	game, err := games.Find("generic")
	must(t, err)
	e, err := tournament.New(game, 1, settings)
	must(t, err)
	for i := range 4 {
		_, err := e.AddPlayer(tournament.Profile{Name: "Sample " + strconv.Itoa(i)})
		must(t, err)
	}
	return e
}

func TestARoundWithAGameForThirdPlaceIsNotJustTheFinal(t *testing.T) {
	e := eventOfFour(t, rules.Values{"rounds": "1", "cut": "4", "third_place": "yes"})
	for round := 1; round <= 3; round++ {
		must(t, e.Pair(tournament.PairAbsentees))
		for _, g := range e.Games(round) {
			_, err := e.Record(round, g.Table, tournament.Result{Answers: rules.Answers{"vp_a": strconv.Itoa(9 + g.Table), "vp_b": "1"}})
			must(t, err)
		}
	}
	r := view.New(e, i18n.English)
	got := [3]string{r.RoundTitle(3)}
	for _, g := range e.Games(3) {
		got[g.Slot] = r.GameTitle(g)
	}
	if want := [3]string{"Final and third place", "Final", "Game for third place"}; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAGameCountsNoRoundsInAFormatThatPlansNone(t *testing.T) {
	lives := eventOfFour(t, rules.Values{"lives": "2"})
	must(t, lives.Pair(tournament.PairAbsentees))
	undated := eventOfFour(t, rules.Values{"format": "league"})
	league, _ := undated.League()
	_, err := league.Add(tournament.Arrangement{Players: [2]tournament.PlayerID{1, 2}})
	must(t, err)
	for want, e := range map[string]*tournament.Event{"Round 1": lives, "League": undated} {
		if got := view.New(e, i18n.English).GameTitle(e.Games(1)[0]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
