package importer

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"arbitro/internal/importer/spreadsheet"
)

// libreOffice holds files that LibreOffice has opened and saved. scripts/spreadsheets remakes them.
const libreOffice = "testdata/libreoffice"

func fixture(t fataler, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(libreOffice, filepath.Join(path...)))
	check(t, err)
	return string(data)
}

// forEachSaving runs a test for each language and kind of file that LibreOffice saved in. The test is
// given a way to get what became of a file.
func forEachSaving(t *testing.T, kinds string, test func(t *testing.T, saved func(name string) string)) {
	t.Helper()
	for _, language := range []string{"it", "en"} {
		for kind := range strings.FieldsSeq(kinds) {
			t.Run(language+"/"+kind, func(t *testing.T) {
				test(t, func(name string) string { return fixture(t, language, name+"."+kind) })
			})
		}
	}
}

func TestExportsComeBackWholeFromLibreOffice(t *testing.T) {
	want := newEvent(t, "operation-ww2", nil)
	_, err := enter(want, fixture(t, "exported", "roster.csv"))
	check(t, err)
	_, err = fill(want, fixture(t, "exported", "results.csv"))
	check(t, err)
	mentions(t, rosterOf(want), "Niccolò D’Esempio/Città; “Nord”, 2", "=1+1/-5")
	if want.LastRound() != 3 {
		t.Fatalf("the sample has %d rounds", want.LastRound())
	}
	forEachSaving(t, "ods xls xlsx csv", func(t *testing.T, saved func(string) string) { //nolint:thelper // it is the test
		for _, opened := range []string{".csv", ".xlsx"} {
			got := newEvent(t, "operation-ww2", nil)
			_, err := enter(got, saved("roster"+opened))
			check(t, err)
			_, err = fill(got, saved("results"+opened))
			check(t, err)
			if rosterOf(got) != rosterOf(want) || !reflect.DeepEqual(standingsOf(t, got), standingsOf(t, want)) {
				t.Errorf("by way of %s: got %v, want %v", opened, standingsOf(t, got), standingsOf(t, want))
			}
		}
	})
}

func firstSheet(t *testing.T, file string) []spreadsheet.Row {
	t.Helper()
	book, err := spreadsheet.Open([]byte(file))
	check(t, err)
	rows, err := book.Rows(book.Sheets[0])
	check(t, err)
	return rows
}

func TestLibreOfficeSeesTheStandingsAsTheyWereExported(t *testing.T) {
	want := firstSheet(t, fixture(t, "exported", "standings.xlsx"))
	forEachSaving(t, "ods xls xlsx", func(t *testing.T, saved func(string) string) { //nolint:thelper // it is the test
		if got := firstSheet(t, saved("standings.xlsx")); len(got) != 8 || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestASignUpSheetReadsAlikeInEveryKindOfWorkbook(t *testing.T) {
	want := []spreadsheet.Row{
		{Number: 1, Cells: []string{"Coppa d’esempio"}},
		{Number: 4, Cells: []string{"Giocatore", "Associazione", "Fazione", "Unità", "Quota", "Data", "Note"}},
		{Number: 5, Cells: []string{"Niccolò Esempio", "Città Nord", "Asse", "10", "12.5", "2027-01-17", "Ω lunga lunga lunga"}},
		{Number: 6, Cells: []string{"Bravo Esempio", "Città Nord", "Alleati", "11", "-0.07", "2027-01-17", "#DIV/0!"}, Joined: true},
		{Number: 7, Cells: []string{"Charlie Esempio", "Sud", "Asse", "9"}, Hidden: true},
		{Number: 8, Cells: []string{"Delta Esempio", "", "", "12", "12", "2027-01-17", "TRUE"}},
	}
	forEachSaving(t, "ods xls xlsx", func(t *testing.T, saved func(string) string) { //nolint:thelper // it is the test
		file := saved("sign-ups.fods")
		if got := firstSheet(t, file); !reflect.DeepEqual(got, want) {
			t.Errorf("got  %v\nwant %v", got, want)
		}
		event := newEvent(t, "operation-ww2", nil)
		summary, err := enter(event, file)
		check(t, err)
		mentions(t, summary, "Charlie Esempio", "hidden", "Spese")
		if got := rosterOf(event); got != "Niccolò Esempio/Città Nord/axis/1; Bravo Esempio/Città Nord/allies/11; Delta Esempio///12" || strings.Contains(summary, "Vecchi") {
			t.Errorf("got %s\n%s", got, summary)
		}
	})
}

func TestAScoreThatLibreOfficeTookForADateOrATimeIsRefused(t *testing.T) {
	forEachSaving(t, "ods xls xlsx csv", func(t *testing.T, saved func(string) string) { //nolint:thelper // it is the test
		for _, name := range []string{"score-as-date.csv", "score-as-time.csv"} {
			_, err := fill(newEvent(t, "generic", nil, "Alfa Sample", "Bravo Sample"), saved(name))
			refusal(t, err, "Line 2")
		}
	})
}
