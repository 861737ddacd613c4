package pdf_test

import (
	"fmt"
	"strconv"
	"testing"

	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

func teamEvent(t *testing.T, teams, size int, boards string) *tournament.Event {
	t.Helper()
	e := newEvent(t, "operation-ww2", 0, rules.Values{"team_size": strconv.Itoa(size), "boards": boards, "rounds": "2"})
	list := make([]tournament.Entrant, teams*size)
	for i := range list {
		list[i].Name, list[i].Team = fmt.Sprint("Sample Player ", i+1), fmt.Sprint("Sample Team ", i/size+1)
	}
	_, err := e.AddPlayers(list)
	must(t, err)
	return e
}

func TestAMatchSheetServesTheLargestTeamsOnOnePage(t *testing.T) {
	e := pair(t, teamEvent(t, 3, 12, "captains"))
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
	e := play(t, teamEvent(t, 5, 2, "rank"), 2)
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
