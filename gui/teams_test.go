package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

func TestATeamEventIsMadeEnteredAndPairedFromTheKeyboard(t *testing.T) {
	o := newOrganiser(t, i18n.English)
	o.ctrl(fyne.KeyN)
	o.types("Team Cup")
	o.Focus(o.creation.kind.choice)
	o.types("t\t2\n")
	o.types("Alfa Sample\tRed\nBravo Sample\nCharlie Sample\tBlue\n")
	if teams := o.event().Teams(); teams.Size() != 2 || len(teams.Squads()) != 2 || teams.Of(2).Name != "Red" {
		t.Fatalf("got %+v", teams.Squads())
	}

	o.frame.Show(host.Teams)
	o.types("↓\n↓+c")
	if red := o.event().Teams().Squads()[0]; red.Players[0].Name != "Bravo Sample" || red.Captain != 2 {
		t.Errorf("got %+v", red)
	}
	o.ctrl(fyne.KeyReturn)
	o.sees("Blue (1 of 2) is short of players")
	o.clicks("Go ahead")
	o.frame.Show(host.Teams)
	o.sees("Results: 0 of 1", "No opponent")
}

func TestTheDeskAnswersForACaptainAndThenTypesTheBoards(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "operation-ww2", Kind: "teams", Seed: 1, Players: 8, Rounds: 2, Language: i18n.English})
	if _, err := o.elsewhere().Set(t.Context(), rules.Values{"boards": "captains"}); err != nil {
		t.Fatal(err)
	}
	o.notice()
	o.ctrl(fyne.KeyReturn)
	o.sees("Exchange 1 · Defenders", "Choosing")
	o.clicks("Choose for them…")
	o.types("\n")
	o.sees("Has chosen")

	o.frame.Focus()
	o.types("\n3\t2\n")
	match := o.event().Teams().Fixtures(1)[0]
	for side, number := range []int{3, 2} {
		if want := o.event().Teams().Squad(match.Teams[side]).Players[number-1].ID; len(match.Boards) != 4 || match.Boards[0].Seats[side].Player != want {
			t.Fatalf("got %+v", match.Boards)
		}
	}
}

func TestTheTeamsScreenComesAndGoesWithTheSetting(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 2, Language: i18n.English})
	for _, size := range []string{"2", ""} {
		if _, err := o.elsewhere().Set(t.Context(), rules.Values{"team_size": size}); err != nil {
			t.Fatal(err)
		}
		o.notice()
		if _, has := o.frame.rail.items[host.Teams]; has != (size != "") {
			t.Fatalf("with team_size=%s the rail has Teams: %t", size, has)
		}
		if size != "" {
			o.frame.Show(host.Teams)
			o.sees("No teams yet", "have no team")
		}
	}
}
