package pdf_test

import (
	"slices"
	"strings"
	"testing"

	"arbitro/pdf"
	"arbitro/rules"
)

func TestALeaguesPaperNamesNoRoundAndAWideCrossTableComesInParts(t *testing.T) {
	e := pair(t, newEvent(t, anyGame, 14, rules.Values{"format": "league", "league_opponents": "2", "date": "2020-01-01"}))
	record(t, e, e.Games(1)[0], rules.Answers{"vp_a": "9", "vp_b": "1"})
	if slices.Contains(pdf.Documents(e), pdf.RoundPack) {
		t.Error("it has a round pack")
	}
	if parts := pdf.Pairings.Parts(e, pdf.Options{}); parts != nil {
		t.Errorf("its one list of games offers the parts %v", parts)
	}
	for document, want := range map[pdf.Document]string{
		pdf.CrossTable: "Cross table 13–14", pdf.Pairings: "13 overdue", pdf.ScoreSheets: "Game 14", pdf.Standings: "Standings so far", pdf.Final: "Played: 1 of 14",
	} {
		printed := write(t, e, document, pdf.Options{})
		printed.wantTidy(t)
		if text := printed.text(t); !strings.Contains(text, want) || strings.Contains(text, "Round") {
			t.Errorf("%s lacks %q, or names a round:\n%s", document, want, text)
		}
	}
}

func TestALeaversGamesGetNoScoreSheets(t *testing.T) {
	e := pair(t, newEvent(t, anyGame, 4, rules.Values{"format": "league", "league_opponents": "3", "date": "2020-01-01"}))
	leaver := e.Players()[0]
	if err := e.Drop(leaver.ID); err != nil {
		t.Fatal(err)
	}
	if text := write(t, e, pdf.ScoreSheets, pdf.Options{}).text(t); strings.Contains(text, leaver.Name) || !strings.Contains(text, e.Players()[1].Name) {
		t.Errorf("got\n%s", text)
	}
}

func TestTheWallHasEachGroupsTable(t *testing.T) {
	e := play(t, newEvent(t, anyGame, 7, rules.Values{"groups": "2"}), 2)
	wantInOrder(t, write(t, e, pdf.Standings, pdf.Options{}).text(t), "Group A", "Group B")
}

func TestEachOfAPairHasACertificate(t *testing.T) {
	e := newEvent(t, anyGame, 2, rules.Values{"doubles": "yes", "rounds": "1"}, "Ann & Bob", "Cy & Di")
	printed := write(t, play(t, e, 1), pdf.Certificates, pdf.Options{})
	if pages := printed.pages(t); len(pages) != 4 {
		t.Errorf("got %d pages", len(pages))
	}
	wantAll(t, printed.text(t), "With Ann", "With Bob", "With Cy", "With Di")
}
