package pdf_test

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

func teamEvent(t *testing.T, teams, size int, boards string, more rules.Values) *tournament.Event {
	t.Helper()
	settings := rules.Values{"team_size": strconv.Itoa(size), "boards": boards, "rounds": "2"}
	maps.Copy(settings, more)
	e := newEvent(t, "operation-ww2", 0, settings)
	list := make([]tournament.Entrant, teams*size)
	for i := range list {
		list[i].Name, list[i].Team = fmt.Sprint("Sample Player ", i+1), fmt.Sprint("Sample Team ", i/size+1)
	}
	_, err := e.AddPlayers(list)
	must(t, err)
	return e
}

func TestAMatchSheetServesTheLargestTeamsOnOnePage(t *testing.T) {
	e := pair(t, teamEvent(t, 3, 12, "captains", nil))
	sheets := write(t, e, pdf.MatchSheets, pdf.Options{})
	sheets.wantTidy(t)
	if pages := sheets.pages(t); len(pages) != 1 {
		t.Fatalf("it has %d pages", len(pages))
	}
	wantAll(t, sheets.text(t), "Tables 1–12", "Exchange 5", "Match points")
	wantInOrder(t, write(t, e, pdf.RoundPack, pdf.Options{}).text(t), "Matches", "1–12", "Bye", "Exchange 1")

	cards := write(t, e, pdf.CaptainCards, pdf.Options{CaptainLink: func(tournament.Squad) string { return "http://hall.example/captain/SAMPLE" }})
	wantInOrder(t, cards.text(t), "Sample Team 1", "Captain: Sample Player 1", "Sample Team 3", "Captain: Sample Player 25")
}

func TestTheEndOfATeamEventGoesByTheTeams(t *testing.T) {
	e := play(t, teamEvent(t, 5, 2, "rank", nil), 2)
	winner := e.Teams().Squad(e.Teams().Standings(2)[0].Team)
	for _, d := range []pdf.Document{pdf.TeamStandings, pdf.TeamCross, pdf.Final} {
		printed := write(t, e, d, pdf.Options{})
		printed.wantTidy(t)
		wantAll(t, printed.pages(t)[0], winner.Name)
	}
	certificates := write(t, e, pdf.Certificates, pdf.Options{}).pages(t)
	if len(certificates) != 10 {
		t.Fatalf("there are %d certificates", len(certificates))
	}
	wantInOrder(t, certificates[1], winner.Players[1].Name, winner.Name, "5 teams")
}

func TestACutOfTeamsIsOnPaperWithItsMatchForThirdPlace(t *testing.T) {
	e := teamEvent(t, 4, 2, "rank", rules.Values{"cut": "4", "third_place": "yes"})
	play(t, e, e.PlannedRounds())
	winner := e.Teams().Team(e.Teams().Standings(e.LastRound())[0].Team).Name
	bracket := write(t, e, pdf.Bracket, pdf.Options{})
	bracket.wantTidy(t)
	wantAll(t, bracket.text(t), "Semi-finals", "Final and third place", "For third place")
	if got := strings.Count(bracket.text(t), winner); got != 2 {
		t.Errorf("%s is in the bracket %d times, want 2", winner, got)
	}
	wantAll(t, write(t, e, pdf.Final, pdf.Options{}).text(t), "Bracket")
	if got := strings.Count(write(t, e, pdf.ScoreSheets, pdf.Options{}).inkOrder(t), "For third"); got != 2 {
		t.Errorf("%d score sheets are for third place, want 2", got)
	}
	for id, rounds := range view.New(e, i18n.English).Campaigns() {
		if len(rounds) != e.LastRound() {
			t.Errorf("%s has played %d rounds of %d", e.Player(id).Name, len(rounds), e.LastRound())
		}
	}
}

func TestThereAreNoScoreSheetsUntilAMatchHasItsBoards(t *testing.T) {
	_, err := pdf.Compose(pair(t, teamEvent(t, 2, 3, "captains", nil)), pdf.ScoreSheets, pdf.Options{})
	if err == nil || msg.TextOf(err).Key != "teams.awaiting" {
		t.Errorf("got %v", err)
	}
}
