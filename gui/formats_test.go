package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

func TestALeaguesGameIsRecordedFromTheKeyboard(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Kind: "league", Seed: 1, Players: 4, Rounds: 3, Language: i18n.English})
	o.sees("Record a game")
	for _, keys := range []string{"brav\ndelt\n", "alfa\nbrav\n"} {
		o.ctrl(fyne.KeyReturn)
		o.types(keys)
		o.types("17\n12\n")
	}
	league, _ := o.event().League()
	first := league.Games()[0]
	if first.Seats[rules.A].Player != 2 || o.event().Outcome(first).VP != [2]int{17, 12} || len(league.Games()) != 2 {
		t.Fatalf("got %+v\n%s", league.Games(), o.text())
	}
	o.sees("Played: 2 of 2", "Game 2: Alfa Sample 17–12 Bravo Sample")

	o.types("1\n")
	o.clicks("More")
	o.clicks("Change the dates…")
	o.types("3/2/2020\n")
	o.sees("3 February 2020")
}

func TestTheStandingsOpenAtTheFirstGroup(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Kind: "groups", Seed: 1, Players: 16, Rounds: 3, Played: 2, Language: i18n.English})
	o.frame.Show(host.Standings)
	o.sees("Group A · Standings after round 2")
}
