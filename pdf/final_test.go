package pdf_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/rules"
)

func TestTheFinalReportRecordsTheWholeEvent(t *testing.T) {
	e := play(t, newEvent(t, ww2, 7, rules.Values{"cut": "4", "third_place": "yes"}), 5)
	must(t, e.Award("Best painted army", 3))
	must(t, e.Adjust(2, -1, "Came late"))
	standings, err := view.New(e, i18n.English).Standings(0)
	must(t, err)
	text := write(t, e, pdf.Final, pdf.Options{}).inkOrder(t)
	wantInOrder(t, text, " 1 "+standings.Rows[0].Player, "Best painted army Sample Player 003", "Final standings", "The leaders’ places",
		"Sample Player 002 Came late -1", "Wins by faction", "Wins by side", "Wins by scenario",
		"Bracket", "For third place", "Each player’s rounds", "All results", strconv.Itoa(seed))
	_, results, _ := strings.Cut(text, "All results")
	for _, g := range e.State().Games {
		vp := e.Outcome(g).VP
		wantAll(t, results, fmt.Sprintf("%d–%d", vp[rules.A], vp[rules.B]))
	}
}

func TestTheSeedAndTheCertificatesWaitUntilTheEventIsOver(t *testing.T) {
	e := play(t, newEvent(t, ww2, 4, nil), 2)
	for _, d := range pdf.Documents(e) {
		text := write(t, e, d, pdf.Options{Certificates: true}).text(t)
		if strings.Contains(text, strconv.Itoa(seed)) || strings.Contains(text, "presented to") {
			t.Errorf("%s has the seed or a certificate too soon", d)
		}
	}
	wantAll(t, warningsOf(t, e, pdf.Final, pdf.Options{Certificates: true}), "certificates were left out")
}

func TestCertificatesGoToThePodiumThenTheAwardsThenEveryoneElse(t *testing.T) {
	e := play(t, newEvent(t, anyGame, 4, nil), 3)
	must(t, e.Award("Best painted army", 3))
	standings, err := view.New(e, i18n.English).Standings(0)
	must(t, err)
	pages := write(t, e, pdf.Final, pdf.Options{Certificates: true}).pages(t)
	for i, want := range [][]string{
		{standings.Rows[0].Player, "First place"},
		{standings.Rows[1].Player, "Second place"},
		{standings.Rows[2].Player, "Third place"},
		{"Sample Player 003", "Best painted army"},
		{standings.Rows[3].Player, "Place 4 of 4"},
	} {
		wantInOrder(t, pages[len(pages)-5+i], "Sample Cup", want[0], want[1], "14 March 2027")
	}
}

func TestABracketOfAnySizeShowsEveryPlayerInEveryRoundTheyReach(t *testing.T) {
	for size, wantPages := range map[int]int{2: 1, 5: 1, 16: 1, 17: 3, 256: 17} {
		e := newEvent(t, anyGame, size, rules.Values{"rounds": "1", "cut": strconv.Itoa(size), "third_place": map[bool]string{true: "yes", false: "no"}[size > 2]})
		document := write(t, play(t, e, e.PlannedRounds()), pdf.Bracket, pdf.Options{Paper: "letter"})
		document.wantTidy(t)
		if pages := len(document.pages(t)); pages != wantPages {
			t.Errorf("a cut of %d takes %d pages, want %d", size, pages, wantPages)
		}
		text, seats := document.inkOrder(t), map[string]int{}
		for _, ties := range e.Bracket() {
			for _, tie := range ties {
				seats[e.Player(tie.Players[0]).Name]++
				seats[e.Player(tie.Players[1]).Name]++
			}
		}
		for _, p := range e.Players() {
			if got := strings.Count(text, p.Name); got != seats[p.Name] {
				t.Errorf("in a cut of %d, %s appears %d times, want %d", size, p.Name, got, seats[p.Name])
			}
		}
	}
}
