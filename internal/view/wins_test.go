package view_test

import (
	"reflect"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/rules/ww2"
	"arbitro/tournament"
)

func TestWinsCountOnlyTheGamesThatWerePlayed(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	e, err := tournament.New(ww2.Game(), 1, rules.Values{"scenario_list": "radio"})
	check(err)
	for _, name := range "ABCDEFGHIJ" {
		_, err := e.AddPlayer(tournament.Profile{Name: "Sample " + string(name)})
		check(err)
	}
	check(e.Pair(tournament.AskAboutAbsentees))
	// Written with the Axis in seat A. The fifth table stays open.
	results := []rules.Answers{{"vp_a": "20", "vp_b": "10"}, {"vp_a": "15", "vp_b": "15"}, {"retreat": "b"}, {"forfeit": "a"}}
	attackersWins := 0
	for i, answers := range results {
		g, axis := e.Games(1)[i], rules.A
		if g.Seats[rules.A].Faction != "axis" {
			answers, axis = answers.Mirrored(), rules.B
		}
		_, err := e.Record(1, g.Table, tournament.Result{Answers: answers})
		check(err)
		if axisWins := i == 0 || i == 2; axisWins && g.Attacker.Includes(axis) {
			attackersWins++
		}
	}

	wins := view.New(e, i18n.English).Wins()
	const vp, lead = 20 + 10 + 15 + 15 + 36, 10 + 0 + 36 // a retreat is worth 36 to either role
	want := view.Wins{
		Factions: []view.WinRecord{
			{ID: "axis", Name: "Axis", Games: 3, Wins: 2, Draws: 1},
			{ID: "allies", Name: "Allies", Games: 3, Draws: 1, Losses: 2},
		},
		Sides: []view.WinRecord{
			{ID: "attacker", Name: "Attacker", Games: 3, Wins: attackersWins, Draws: 1, Losses: 2 - attackersWins},
			{ID: "defender", Name: "Defender", Games: 3, Wins: 2 - attackersWins, Draws: 1, Losses: attackersWins},
		},
		Scenarios: []view.ScenarioStory{{
			ID: "radio", Name: "Radio station", Games: 3, Draws: 1, WinsBy: map[rules.Faction]int{"axis": 2}, MeanVP: vp / 6.0, MeanLead: lead / 3.0,
		}},
		Endings: []view.Ending{{Name: "Retreat", Games: 1, WinsBy: map[rules.Faction]int{"axis": 1}}},
		Turns:   []view.Ending{},
	}
	if !reflect.DeepEqual(wins, want) {
		t.Errorf("got  %+v\nwant %+v", wins, want)
	}
}
