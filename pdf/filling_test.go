package pdf_test

import (
	"image"
	"strings"
	"testing"

	"arbitro/pdf"
	"arbitro/rules"
)

func TestWallSheetsReachTheFootOfTheirOnePage(t *testing.T) {
	for _, players := range []int{15, 20} {
		e := play(t, newEvent(t, ww2, players, nil), 1)
		for d, pages := range map[pdf.Document]int{pdf.Pairings: 2, pdf.Standings: 1} {
			document, err := pdf.Compose(e, d, pdf.Options{})
			must(t, err)
			if document.Pages() != pages {
				t.Fatalf("%s for %d takes %d pages, want %d", d, players, document.Pages(), pages)
			}
			for page := 1; page <= pages; page++ {
				if darkness(document.Image(page, 210), image.Rect(0, 255, 210, 280)) == 0 {
					t.Errorf("%s for %d leaves the foot of page %d empty", d, players, page)
				}
			}
		}
	}
}

func TestALongNameIsWholeAllOverTheScoreSheet(t *testing.T) {
	sheet := write(t, pair(t, newEvent(t, ww2, 2, nil, longName, longestName)), pdf.ScoreSheets, pdf.Options{})
	if text := sheet.text(t); strings.Contains(text, "…") || strings.Count(text, "Montefeltro") != strings.Count(text, "Antonietta") {
		t.Errorf("a name is cut short: %s", text)
	}
}

func TestTheLegendIsNeverOnAPageWithoutItsTable(t *testing.T) {
	for players := 16; players <= 22; players += 2 {
		e := play(t, newEvent(t, anyGame, players, rules.Values{"rounds": "1"}), 1)
		for _, page := range write(t, e, pdf.Final, pdf.Options{}).pages(t) {
			if before, _, has := strings.Cut(page, "How to read it"); has && !strings.Contains(before, "Place Player") {
				t.Errorf("with %d players the legend stands alone: %s", players, page)
			}
		}
	}
}
