package pdf_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"arbitro/internal/gamefile"
	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/pdf"
	"arbitro/rules"
)

func TestAMissionIsPrintedForEachTableWithItsPicture(t *testing.T) {
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 60, 80))))
	source, err := gamefile.ReadSource("../docs/examples/tank-day.toml")
	must(t, err)
	source.Text = strings.Replace(source.Text, "turns = 6", "turns = 6\npicture = 'hill.png'", 1)
	game, err := gamefile.Read(rules.GameFile{Source: source, Pictures: map[string]string{"hill.png": picture.String()}})
	must(t, err)
	e := eventOf(t, game, 4, rules.Values{"scenarios": "per-table"})
	must(t, e.NameTable(2, "By the door"))
	sheets := write(t, pair(t, e), pdf.Scenarios, pdf.Options{})
	sheets.wantTidy(t)
	pages := sheets.pages(t)
	if images := string(sheets.run(t, "pdfimages", "-list", "-")); len(pages) != 2 || strings.Count(images, " rgb ") != 1 {
		t.Fatalf("%d pages, with\n%s", len(pages), images)
	}
	wantAll(t, pages[0], "The hill", "A hill stands", "a quarter of the army size")
	wantAll(t, pages[1], "By the door", "Breakthrough", "100 VP a tank")
}

func TestEachBundledGamesReferenceSaysToCheckItAndCreditsItsMakers(t *testing.T) {
	for _, game := range games.All()[len(games.BuiltIn()):] {
		e := eventOf(t, game, 0, nil)
		for language, advice := range map[i18n.Language]string{i18n.English: "common tournament scoring", i18n.Italian: "punteggio comune"} {
			wantAll(t, write(t, e, pdf.Reference, pdf.Options{Language: language}).text(t), advice, game.Credit.Words[string(language)][:30])
		}
	}
}
