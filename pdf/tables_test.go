package pdf_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arbitro/internal/drawing"
	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestEachTableHasOnePageInEitherLanguageOnEitherPaper(t *testing.T) {
	const tables = 20
	e := newEvent(t, ww2, 2*tables, nil)
	for _, language := range i18n.Languages() {
		for _, paper := range []string{"a4", "letter"} {
			o := pdf.Options{Language: language, Paper: paper}
			if pages := len(write(t, e, pdf.Scenarios, o).pages(t)); pages != tables {
				t.Errorf("%s on %s: %d scenario sheets take %d pages", language, paper, tables, pages)
			}
			if pages := len(write(t, e, pdf.TablePlans, o).pages(t)); pages != 2+tables {
				t.Errorf("%s on %s: the hall's two pages and %d plans take %d pages", language, paper, tables, pages)
			}
		}
	}
}

func TestAScenarioSheetHasThePlanThePointsAndTheRulingsInForce(t *testing.T) {
	e := newEvent(t, ww2, 2, rules.Values{"scenario_list": "village", "empty_objective": "nobody"})
	wantAll(t, write(t, e, pdf.Scenarios, pdf.Options{}).inkOrder(t),
		"Table 1 · Village", "180 cm", "120 cm", "House controlled 8", "Game turn 1 2 3 4 5 6 7 8", "Retreat", "nobody occupies scores nothing")
}

func TestAScenarioFromAFileIsPrintedLikeAnyOther(t *testing.T) {
	source, err := os.ReadFile("../docs/examples/supply-drop.toml")
	must(t, err)
	e := newEvent(t, ww2, 2, nil)
	must(t, e.Attach(tournament.Attachment{Kind: tournament.ScenarioFile, Name: "supply-drop.toml", Data: string(source)}))
	scenarios := rules.ScenariosOf(e.Rules())
	own := scenarios[len(scenarios)-1]
	must(t, e.Set(rules.Values{"scenario_list": string(own.ID)}))
	pair(t, e)
	for _, d := range []pdf.Document{pdf.Scenarios, pdf.ScoreSheets, pdf.TablePlans, pdf.Reference} {
		document := write(t, e, d, pdf.Options{})
		wantAll(t, document.text(t), i18n.For(i18n.English).Text(own.Name))
		document.wantTidy(t)
	}
}

func TestATablePlanMeasuresEveryPieceAndNamesWhatIsWrong(t *testing.T) {
	e := newEvent(t, ww2, 2, rules.Values{"scenario_list": "village", "stock": "house:2"})
	layout := rules.Layout{Scenario: "village", Deployment: rules.Horizontal}
	for _, at := range [][2]float64{{20, 40}, {84, 70}, {110.5, 40}} {
		layout.Pieces = append(layout.Pieces, rules.Piece{Kind: "house", Rect: rules.Rect{X: at[0], Y: at[1], W: 12, H: 10}})
	}
	must(t, e.SetLayout(1, 1, layout))
	text := write(t, e, pdf.TablePlans, pdf.Options{}).inkOrder(t)
	wantAll(t, text, "House 12 × 10 3 2 1", "so it is 1 short", "Balance North South", "is 20 cm from the West edge")
	for i, measures := range []string{"20 W 40 N", "84 W 40 S", "57.5 E 40 N"} {
		wantAll(t, text, fmt.Sprintf("%s House %d 12 × 10 %s", drawing.Tag(i), i+1, measures))
	}
}

func TestTheReferenceTakesAtMostTwoPages(t *testing.T) {
	e := newEvent(t, ww2, 0, nil)
	for _, language := range i18n.Languages() {
		pages := write(t, e, pdf.Reference, pdf.Options{Language: language, Paper: "letter"}).pages(t)
		if len(pages) > 2 {
			t.Errorf("%s: got %d pages", language, len(pages))
		}
		wantAll(t, strings.Join(pages, " "), "Massimo Torriani", "Sherman")
		if language == i18n.English { // a word that is too wide for its column would be broken
			wantAll(t, pages[0], "Emplacements Emplacement controlled")
		}
	}
}

func TestAFriendlyGameIsPrintedWithNoEvent(t *testing.T) {
	game, err := games.Find(ww2)
	must(t, err)
	r, err := game.With(nil)
	must(t, err)
	meeting := rules.Meeting{Names: [2]string{"Ada Sample", "Bo Sample"}, Scenarios: []rules.ScenarioID{"radio"}}
	setup, err := r.(rules.Friendly).SetUp(meeting, rand.New(rand.NewPCG(1, 1)))
	must(t, err)
	path := filepath.Join(t.TempDir(), "friendly.pdf")
	players := [2]rules.Player{{Name: meeting.Names[0]}, {Name: meeting.Names[1]}}
	_, err = pdf.SaveFriendly(path, pdf.Friendly{Game: game, Rules: r, Players: players, Setup: setup}, pdf.Options{})
	must(t, err)
	document := read(t, path)
	document.wantTidy(t)
	side := i18n.For(i18n.English).Text(setup.Sides[rules.A].Name())
	wantInOrder(t, document.inkOrder(t), "Friendly game", "Radio station", "180 cm", "Ada Sample "+side, "Bo Sample", "Signatures")
}
