package pdf_test

import (
	"os"
	"path/filepath"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/twilight/adjudication"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
	"arbitro/internal/twilight/ruling"
	"arbitro/pdf"
	"arbitro/rules"
)

func TestTwilightStrugglesPaperIsTidyAndKeepsToItsPages(t *testing.T) {
	e := play(t, newEvent(t, "twilight-struggle", 4, rules.Values{"bidding": "on"}, longName, longestName), 2)
	q := calc.Final{Track: -19, ChinaCard: new(board.US), Formosan: true}
	for c := range board.Countries() {
		q.Influence[c] = board.Pair{10 + int(c)%7, 10 + int(c)%4}
	}
	q.Influence[board.Taiwan] = board.Pair{3, 0}
	g, _ := e.GameOf(2, 2) // it has the longest name
	result, err := adjudication.Result(e, g, q, rules.Answers{"turn": "9"})
	must(t, err)
	_, err = e.Record(g.Round, g.Table, result)
	must(t, err)
	g, _ = e.GameOf(2, 2)
	sheet, err := adjudication.SheetOf(e, g)
	must(t, err)

	for _, o := range []pdf.Options{{Language: i18n.English, Paper: "a4"}, {Language: i18n.Italian, Paper: "letter"}} {
		t.Run(string(o.Language), func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "ruling.pdf")
			_, err := ruling.Save(path, sheet, o.Language, o.Paper)
			must(t, err)
			saved, err := os.ReadFile(path)
			must(t, err)
			documents := map[pdf.Document]printed{"ruling": saved}
			for _, d := range pdf.Documents(e) {
				documents[d] = write(t, e, d, o)
			}
			pages := map[pdf.Document]int{"ruling": 2, pdf.Reference: 2}
			for d, document := range documents {
				document.wantTidy(t)
				if got := len(document.pages(t)); pages[d] > 0 && got != pages[d] {
					t.Errorf("%s takes %d pages, want %d", d, got, pages[d])
				}
			}
		})
	}
}
