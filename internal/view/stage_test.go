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

func TestARoundWithAGameForThirdPlaceIsNotJustTheFinal(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	game, err := games.Find("generic")
	check(err)
	e, err := tournament.New(game, 1, rules.Values{"rounds": "1", "cut": "4", "third_place": "yes"})
	check(err)
	for i := range 4 {
		_, err := e.AddPlayer(tournament.Profile{Name: "Sample " + strconv.Itoa(i)})
		check(err)
	}
	for round := 1; round <= 3; round++ {
		check(e.Pair(tournament.PairAbsentees))
		for _, g := range e.Games(round) {
			_, err := e.Record(round, g.Table, tournament.Result{Answers: rules.Answers{"vp_a": strconv.Itoa(9 + g.Table), "vp_b": "1"}})
			check(err)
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
