package pdf_test

import (
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

// judge gives an event a checklist of some length, a vote, and prizes.
func judge(t *testing.T, e *tournament.Event, items int) pdf.Options {
	t.Helper()
	var r judging.Records
	painting := judged.Category{Name: "Painting"}
	for range items {
		painting.Checklist = append(painting.Checklist, judged.Item{Name: "Highlights", Max: 10})
	}
	for _, c := range []judged.Category{painting, {Name: "Fair play", Weights: []int{3, 2, 1}, OpponentsOnly: true}} {
		_, err := r.AddCategory(c)
		must(t, err)
	}
	must(t, r.SetMark(e, judging.Mark{Category: "painting", Player: 2, Parts: []judging.Hundredths{837}}))
	for title, rule := range map[string]judging.Rule{"Golden brush": {Basis: judging.InCategory, Subject: "painting"}, "Champion": {Basis: judging.InStandings}} {
		_, err := r.AddPrize(e, title, rule)
		must(t, err)
	}
	return pdf.Options{Results: r.Results(e)}
}

func TestThePaperOfJudgingIsTidy(t *testing.T) {
	e := play(t, newEvent(t, anyGame, 5, rules.Values{"overall": "points + painting"}, longName), 3)
	for i, lang := range i18n.Languages() {
		options := judge(t, e, 12*i)
		options.Language = lang
		for _, d := range []pdf.Document{pdf.Ballots, pdf.JudgeSheets, pdf.Certificates, pdf.Final} {
			document := write(t, e, d, options)
			document.wantTidy(t)
			wantAll(t, document.inkOrder(t), "Sample Player 002")
		}
	}
}

func TestAPrizeForAPlaceTakesThePlaceOfThePodiumsCertificate(t *testing.T) {
	e := play(t, newEvent(t, anyGame, 4, nil), 3)
	document := write(t, e, pdf.Certificates, judge(t, e, 0))
	wantAll(t, document.inkOrder(t), "Champion", "Second place", "Golden brush", "Place 4 of 4")
	if pages := document.pages(t); len(pages) != 5 || strings.Contains(document.inkOrder(t), "First place") {
		t.Errorf("the certificates are %q", pages)
	}
}

func TestTheFinalReportHasSecretScoresOnlyOnceTheEventIsOver(t *testing.T) {
	e := play(t, newEvent(t, anyGame, 4, nil), 2)
	if text := write(t, e, pdf.Final, judge(t, e, 0)).inkOrder(t); strings.Contains(text, "8.37") || strings.Contains(text, "Golden brush") || strings.Contains(text, "Champion") {
		t.Errorf("the provisional report says %s", text)
	}
	e = play(t, e, 1)
	wantInOrder(t, write(t, e, pdf.Final, judge(t, e, 0)).inkOrder(t), "Golden brush Sample Player 002", "Painting", "8.37")
	wantAll(t, warningsOf(t, e, pdf.Final, judge(t, e, 0)), "have not been revealed")
}

func TestThePodiumOfTwoPlayersHasTwoSteps(t *testing.T) {
	e := play(t, newEvent(t, anyGame, 2, rules.Values{"rounds": "1"}), 1)
	steps := view.New(e, i18n.English).Podium()
	podium, _, _ := strings.Cut(write(t, e, pdf.Final, pdf.Options{}).inkOrder(t), "Final standings")
	if len(steps) != 2 || strings.Contains(strings.ReplaceAll(podium, "3 points", ""), " 3 ") {
		t.Errorf("the podium has %+v, and on paper %s", steps, podium)
	}
}

func TestEachPlayerOfATeamHasACertificateOfTheTeamsPlace(t *testing.T) {
	e := newEvent(t, anyGame, 8, rules.Values{"team_size": "2"})
	for i, p := range e.Players() {
		must(t, e.Teams().Join(p.ID, "Sample Team "+strconv.Itoa(i/2)))
	}
	e = play(t, e, 3)
	pages, first := write(t, e, pdf.Certificates, pdf.Options{}).pages(t), judged.Placings(e)[0]
	if len(pages) != 8 {
		t.Fatalf("there are %d certificates", len(pages))
	}
	for i, member := range first.Members {
		wantInOrder(t, pages[i], member.Name, first.Name, "First place", "4 teams")
	}
}
