package exporter

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"arbitro/internal/desk"
	"arbitro/internal/faulty"
	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

func exported(t *testing.T, event *tournament.Event, x Export) string {
	t.Helper()
	var file bytes.Buffer
	_, err := Write(&file, view.New(event, i18n.English), x)
	check(t, err)
	return file.String()
}

func formulaEvent(t *testing.T) *tournament.Event {
	t.Helper()
	event, err := desk.Draft(desk.Plan{Game: "generic", Seed: 1, Settings: rules.Values{"name": "<script>Cup", "tiebreaks": "vp_diff"}})
	check(t, err)
	names := [2]string{"=1+1", "<b>Bravo</b>"}
	for _, name := range names {
		_, err := event.AddPlayer(tournament.Profile{Name: name})
		check(t, err)
	}
	_, err = event.Import([]tournament.Entry{{Round: 1, Names: names, Answers: rules.Answers{"vp_a": "2", "vp_b": "9"}}})
	check(t, err)
	return event
}

func TestANameStaysTextAndANegativeFigureANumber(t *testing.T) {
	event := formulaEvent(t)
	mentions(t, exported(t, event, Export{Content: Standings}), "\ufeffplace,", "\n2,'=1+1,,0,0,0,1,0,2,9,-7\n")

	book, err := excelize.OpenReader(strings.NewReader(exported(t, event, Export{Content: Standings, Format: XLSX})))
	check(t, err)
	for at, want := range map[string]struct {
		value string
		kind  excelize.CellType
	}{"B3": {"=1+1", excelize.CellTypeInlineString}, "K3": {"-7", excelize.CellTypeUnset}} {
		value, _ := book.GetCellValue("Standings", at)
		kind, _ := book.GetCellType("Standings", at)
		if formula, _ := book.GetCellFormula("Standings", at); value != want.value || kind != want.kind || formula != "" {
			t.Errorf("%s holds %q, of type %d, with the formula %q", at, value, kind, formula)
		}
	}
}

func TestAWorkbookForPeopleNamesTheArmy(t *testing.T) {
	event := formulaEvent(t)
	_, err := event.AddPlayer(tournament.Profile{Name: "Charlie Sample", Army: "Samples"})
	check(t, err)
	book, err := excelize.OpenReader(strings.NewReader(exported(t, event, Export{Content: Standings, Format: XLSX, Headings: map[string]string{}})))
	check(t, err)
	rows, err := book.GetRows("Standings")
	check(t, err)
	mentions(t, strings.Join(rows[0], ","), ",Army")
}

func TestTheLegendSaysThatAWinByForfeitIsAmongTheByes(t *testing.T) {
	event := formulaEvent(t)
	_, err := event.Import([]tournament.Entry{{Round: 2, Names: [2]string{"=1+1", "<b>Bravo</b>"}, Answers: rules.Answers{"forfeit": "b"}}})
	check(t, err)
	mentions(t, exported(t, event, Export{Content: Page}), "byes, and wins by forfeit")
}

func TestThePageHoldsTheWholeEventAndNeedsNothingElse(t *testing.T) {
	event := formulaEvent(t)
	check(t, event.Adjust(1, -1, "Late"))
	check(t, event.Award("Best painted", 1))
	page := exported(t, event, Export{Content: Page})
	mentions(t, page, "&lt;script&gt;Cup", "&lt;b&gt;Bravo", "2 – 9", "Round 1 of 3", "Late", "Best painted")
	if found := regexp.MustCompile(`<script|src=|url\(|href="[^#]|` + i18n.MissingMark).FindString(page); found != "" {
		t.Errorf("the page has %q", found)
	}
}

func TestAnExportNeverOverwritesAnEvent(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cup.arbitro")
	check(t, os.WriteFile(path, []byte("event"), 0o600))
	for _, x := range []Export{{Content: Results}, {Content: Results, Format: "arbitro"}, {Content: "everything"}} {
		_, err := Save(path, view.New(formulaEvent(t), i18n.English), x)
		refusal(t, err, " or ")
	}
	if data, _ := os.ReadFile(path); string(data) != "event" {
		t.Errorf("the file now holds %q", data)
	}
}

func TestAnExportThatFailsLeavesTheOldFileWhole(t *testing.T) {
	if faulty.RanApart(t) {
		return
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "results.xlsx")
	check(t, os.WriteFile(path, []byte("last round's"), 0o600))
	mend := faulty.FillDisk(t)
	_, err := Save(path, view.New(formulaEvent(t), i18n.English), Export{Content: Results})
	mend()
	files, _ := os.ReadDir(folder)
	if data, _ := os.ReadFile(path); string(data) != "last round's" || len(files) != 1 {
		t.Errorf("the file now holds %.20q, and the folder %v", data, files)
	}
	refusal(t, err, "results.xlsx is full")
}

func TestATeamEventsPageBeginsWithTheTeamsAndSpellsOutTheirFigures(t *testing.T) {
	event, err := desk.Draft(desk.Plan{Game: "generic", Seed: 1, Settings: rules.Values{"team_size": "2"}})
	check(t, err)
	_, err = event.AddPlayers([]tournament.Entrant{{Profile: tournament.Profile{Name: "Alfa Sample"}, Team: "Sample Team"}})
	check(t, err)
	beforePlayers, _, _ := strings.Cut(exported(t, event, Export{Content: Page}), `<h2 id="standings">`)
	mentions(t, beforePlayers, "Sample Team", "<dt>MP</dt><dd>Match points. ")
}
