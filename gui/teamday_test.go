package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
)

func TestATeamEventsRoundsAreSuggestedByItsTeams(t *testing.T) {
	o := newOrganiser(t, i18n.English)
	o.ctrl(fyne.KeyN)
	o.Focus(o.creation.players)
	o.types("64")
	o.Focus(o.creation.kind.choice)
	o.types("t\t8")
	if got := o.creation.rounds.Text; got != "3" {
		t.Errorf("8 teams are offered %s rounds", got)
	}
}

func TestATeamsPlaceIsWorkedOutBesideTheStandings(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Kind: "teams", Seed: 1, Players: 16, Rounds: 2, Played: 2, Language: i18n.English})
	o.frame.Show(host.Standings)
	o.types("↓")
	o.sees("Opponents’ match points", " is above Sample Team")
}

func TestTheStandingsLeaveTheGroupsAtTheCut(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Kind: "groups", Seed: 1, Players: 16, Rounds: 3, Played: 3, Language: i18n.English})
	o.frame.Show(host.Standings)
	o.ctrl(fyne.KeyReturn)
	o.frame.Show(host.Standings)
	if o.event().CutSize() == 0 || strings.Contains(o.text(), "Group A · Standings") {
		t.Errorf("with a cut of %d:\n%s", o.event().CutSize(), o.text())
	}
}

func TestALeaguesScreensSpeakOfNoRound(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "twilight-struggle", Kind: "league-lists", Seed: 1, Players: 10, Rounds: 3, Played: 1, Language: i18n.English})
	for _, section := range []host.Section{host.Print, host.Hall, host.Referee} {
		o.frame.Show(section)
		for _, word := range []string{"Current round", "Round screen", "by table", "their tables", "the table"} {
			if strings.Contains(o.text(), word) {
				t.Errorf("%q is in\n%s", word, o.text())
			}
		}
	}
}
