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

// atCaptainsRound has some teams of four paired, and no boards set.
func atCaptainsRound(t *testing.T, teams int) *organiser {
	t.Helper()
	o := atSample(t, sample.Plan{Game: "generic", Kind: "teams", Seed: 1, Players: 4 * teams, Rounds: 2, Language: i18n.English})
	o.changed(o.elsewhere().Set(t.Context(), rules.Values{"boards": "captains"}))
	o.notice()
	o.ctrl(fyne.KeyReturn)
	return o
}

func TestALateTeamIsOfferedASeatBeforeAnyBoardIsSet(t *testing.T) {
	o := atCaptainsRound(t, 3)
	o.frame.Show(host.Players)
	o.types("Late One\tSample Latecomers\nLate Two\nLate Three\nLate Four\n")
	o.sees("Round 1 is under way without Sample Latecomers")
	o.frame.Show(host.Round)
	o.sees("No match: Sample Latecomers")
	o.clicks("Seat in round 1")
	o.sees("2 matches await boards")
}

func TestTheTeamsScreenGoesToTheMatchThatNeedsBoards(t *testing.T) {
	o := atCaptainsRound(t, 4)
	o.types("\n\n\n\n")
	if left := o.event().Teams().Awaiting(1); len(left) != 0 {
		t.Fatalf("%d matches are left", len(left))
	}
	o.types("↑")
	o.frame.Show(host.Round)
	o.ctrl(fyne.KeyU)
	o.clicks("Set the boards")
	o.sees("Choose for them…")
}

func TestTheBoardsAreTypedByTheNumbersOnTheMatchSheet(t *testing.T) {
	o := atCaptainsRound(t, 2)
	o.ctrl(fyne.KeyU)
	squad := o.event().Teams().Squads()[0]
	o.changed(o.elsewhere().GrantLeave(t.Context(), squad.Players[0], 1, false))
	o.changed(o.elsewhere().Pair(t.Context(), 1, ""))
	o.notice()
	o.frame.Show(host.Teams)
	o.types("\n")
	o.sees("1. "+squad.Players[1].Name, "3. "+squad.Players[3].Name)
}

func TestATeamThatLeavesForfeitsItsBoardsAndGetsThemBackIfItReturns(t *testing.T) {
	o := atCaptainsRound(t, 2)
	team := o.event().Teams().Squads()[0].Team
	o.changed(o.elsewhere().DropTeam(t.Context(), team, true))
	o.notice()
	o.clicks("Type the boards…")
	o.sees("forfeits every board")
	o.types("\n")
	o.sees("No opponent")

	o.changed(o.elsewhere().DropTeam(t.Context(), team, false))
	o.notice()
	o.clicks("Type the boards…")
	o.types("\n")
	if games := o.event().Games(1); len(games) != 4 {
		t.Errorf("there are %d games:\n%s", len(games), o.text())
	}
}

func TestAMatchThatIsChangedBeforeAnyBoardIsSetIsOfferedForPrinting(t *testing.T) {
	o := atCaptainsRound(t, 3)
	o.clicks("Print the round pack")
	o.types("\n")
	teams := o.event().Teams()
	o.changed(o.elsewhere().Confirmed().SwapTeams(t.Context(), 1, teams.Team(teams.Fixtures(1)[0].Teams[rules.A]), teams.Team(teams.Fixtures(1)[1].Teams[rules.A])))
	o.notice()
	o.settle()
	o.sees("Print what changed")
}
