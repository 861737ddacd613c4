package gui

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/plan"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

// inTheHall returns an organiser at the Tables screen, before the first round. Table 2 is a village.
func inTheHall(t *testing.T, players int) *organiser {
	t.Helper()
	o := atSample(t, sample.Plan{Game: "operation-ww2", Seed: 3, Players: players, Rounds: 3, Language: i18n.English})
	o.clicks("Tables")
	return o
}

func (o *organiser) layout(table int) rules.Layout {
	return o.event().Layouts(o.event().HallRound())[table-1]
}

func (o *organiser) changes() int {
	o.t.Helper()
	entries, err := o.frame.Desk.History(o.t.Context())
	if err != nil {
		o.t.Fatal(err)
	}
	return len(entries)
}

// inSightOfType lists the objects in sight that are of some type.
func inSightOfType[T any](o *organiser) (found []T) {
	for _, object := range o.inSight() {
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
	}
	return found
}

// hasAtHome puts a copy of one of the project's files beside the event.
func (o *organiser) hasAtHome(path string) {
	o.t.Helper()
	data, err := os.ReadFile(filepath.Join("..", path))
	if err == nil {
		err = os.WriteFile(filepath.Join(o.home, filepath.Base(path)), data, 0o600)
	}
	if err != nil {
		o.t.Fatal(err)
	}
}

func (o *organiser) picksFile(name string) {
	o.t.Helper()
	o.clicks(name)
	o.clicks("Choose")
}

func TestAHallOfAThousandTablesBuildsOnlyThoseInSight(t *testing.T) {
	o := inTheHall(t, 4)
	o.Focus(inSightOfType[*ui.Entry](o)[0])
	o.types("1000\n")
	o.sees("Legal and fair: 1000 of 1000 tables.")
	o.key(fyne.KeyEnd)
	o.sees("Table 997", "Table 1000")
	if built := len(inSightOfType[*plan.View](o)); built > 20 {
		t.Errorf("%d plans are built", built)
	}
	o.types("1001\n")
	o.sees("There is no table 1001")
	o.types("512\n\x1b")
	o.sees("Table 512", "Table 511")
}

func TestTheStockIsCountedAndSavedWithTheHallForAnotherEvent(t *testing.T) {
	o := inTheHall(t, 8)
	o.clicks("Pieces and stock…")
	o.types("few\n")
	o.sees("Wood: “few” is not a number of pieces.")
	o.types("2" + strings.Repeat("\t", 3*9) + "1") // on to the houses
	o.sees("2 short")
	o.types("\n")
	o.sees("House: the hall needs 3 and the stock has 1, so it is 2 short.")
	o.clicks("More")
	o.clicks("Save the hall for another event…")
	o.types("\n")
	saved := o.event().Layouts(1)

	next, err := desk.Create(t.Context(), filepath.Join(o.home, "next.arbitro"), desk.Window, desk.Plan{Game: "operation-ww2"})
	if err != nil {
		t.Fatal(err)
	}
	o.showEvent(next)
	o.clicks("Tables")
	o.sees("No tables yet")
	o.clicks("Load a saved hall…")
	o.picksFile("sample.hall")
	o.sees("so it is 2 short.")
	if !slices.EqualFunc(saved, o.event().Layouts(1), func(a, b rules.Layout) bool { return slices.Equal(a.Pieces, b.Pieces) }) {
		t.Errorf("the hall came back as %v", o.event().Layouts(1))
	}
}

func TestAScenarioFromAFileIsPairedDrawnPrintedAndScoredInTheWindow(t *testing.T) {
	const table = 6
	o := inTheHall(t, 2*table)
	o.hasAtHome("docs/examples/supply-drop.toml")
	o.hasAtHome("internal/cli/testdata/examples/logo.png")
	o.clicks("Scenarios…")
	o.clicks("Add from a file…")
	o.picksFile("supply-drop.toml")
	o.sees("Supply drop")
	o.clicks("Done")
	o.frame.Show(host.Settings)
	o.clicks("Choose the club’s logo…")
	o.picksFile("logo.png")
	o.sees("Logo set from logo.png", "Remove the logo")
	o.frame.Show(host.Tables)
	o.types(strconv.Itoa(table) + "\n\t")
	o.sees("Canister 1", "Canister × 5", "Every rule is kept")

	o.ctrl(fyne.KeyReturn)
	o.ctrl(fyne.KeyReturn)
	o.types("\n")
	pack := pdfText(t, filepath.Join(o.frame.Beside(" PDF"), "Round pack 1.pdf"))
	for _, want := range []string{"Table 6 · Supply drop", "Canister 5", "Took a prisoner"} {
		if !strings.Contains(pack, want) {
			t.Errorf("the round pack lacks %q", want)
		}
	}
	o.clicks("Round")
	o.types(strconv.Itoa(table) + "\n111232\n\n" + "3\n1\n")
	if vp := o.event().Outcome(o.gameAt(table)).VP; vp != [2]int{3*4 + 2 + 3, 4 + 2 + 4 + 1} {
		t.Errorf("the game ended %v", vp)
	}
}

func TestTheEditorAndItsDialogsAreTranslatedAndFitASmallLaptop(t *testing.T) {
	for _, lang := range i18n.Languages() {
		o := inTheHall(t, 4)
		o.setLanguage(lang)
		for _, step := range []func(){
			func() { o.clicks(o.Key("tables.pieces")) },
			func() { o.types("\x1b"); o.clicks(o.Key("tables.scenarios")) },
			func() { o.types("\x1b"); o.clicks(o.Key("section.tables")); o.types("1\n\t\b") },
		} {
			step()
			if text := o.text(); strings.Contains(text, i18n.MissingMark) || strings.Contains(text, "<no value>") {
				t.Errorf("%s lacks a translation:\n%s", lang, text)
			}
		}
		o.sees(o.Key("tables.keys"))
		if size := o.Window.Content().MinSize(); size.Width > 1280 || size.Height > 640 {
			t.Errorf("%s needs %v", lang, size)
		}
	}
}
