package pdf_test

import (
	"fmt"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/rules"
)

var accented = []string{"Niccolò D'Esempio", "Åsa Prov", "Łukáč Ċ. Przykład", "Дмитрий Пример", "Sample, Jr.", "Ελένη Δείγμα", "Zoë (Müster\\)"}

func TestPairingsListEveryPlayerByTableAndByName(t *testing.T) {
	e := pair(t, newEvent(t, ww2, 7, nil, accented...))
	pages := write(t, e, pdf.Pairings, pdf.Options{}).pages(t)
	if len(pages) != 2 {
		t.Fatalf("got %d pages, want 2", len(pages))
	}
	for _, page := range pages {
		wantAll(t, page, accented...)
		wantAll(t, page, "Bye: no game", e.Fingerprint())
	}
	r := view.New(e, i18n.English)
	round, err := r.Round(1)
	must(t, err)
	for _, p := range r.ByName(round) {
		if p.Game.Table > 0 {
			wantAll(t, pages[1], fmt.Sprint(p.Seat.Player, " ", p.Game.Table, " ", p.Opponent.Player, " ", view.Join(p.Game.ScenarioName, p.Seat.FactionName, p.Seat.SideName)))
		}
	}
}

func TestAReprintOfThePairingsShowsTheResultsSoFar(t *testing.T) {
	e := pair(t, newEvent(t, anyGame, 6, nil))
	record(t, e, e.Games(1)[1], rules.Answers{"vp_a": "71", "vp_b": "38"})
	wantAll(t, write(t, e, pdf.Pairings, pdf.Options{}).pages(t)[0], "71–38", "Results: 1 of 3")
}

func TestAGameWonWithoutPointsIsNotShownAsNilAll(t *testing.T) {
	e := pair(t, eventOf(t, cards(), 2, nil))
	record(t, e, e.Games(1)[0], rules.Answers{"winner": "b", "ending": "1", "turn": "4"})
	if page := write(t, e, pdf.Pairings, pdf.Options{}).pages(t)[0]; !strings.Contains(page, "Loss") || strings.Contains(page, "0–0") {
		t.Errorf("the first player lost, but the page says: %s", page)
	}
}

func TestStandingsAreInOrderAndExplainEachTieBreak(t *testing.T) {
	e := play(t, newEvent(t, ww2, 7, nil, accented...), 3)
	standings, err := view.New(e, i18n.English).Standings(0)
	must(t, err)
	var parts []string
	for _, row := range standings.Rows {
		parts = append(parts, row.Player)
	}
	for _, column := range standings.Columns {
		parts = append(parts, column.Help)
	}
	document := write(t, e, pdf.Standings, pdf.Options{})
	wantInOrder(t, document.text(t), parts...)
	document.wantTidy(t)
}

func TestEveryPageOfALongTableHasItsHeadingsEventRoundAndNumber(t *testing.T) {
	e := play(t, newEvent(t, anyGame, 100, nil), 1)
	pages := write(t, e, pdf.Standings, pdf.Options{}).pages(t)
	if len(pages) < 3 {
		t.Fatalf("100 players take only %d pages", len(pages))
	}
	for i, page := range pages {
		wantAll(t, page, "Sample Cup", "Round 1 of 3", "Place Player Club", fmt.Sprintf("Page %d of %d", i+1, len(pages)))
	}
}
