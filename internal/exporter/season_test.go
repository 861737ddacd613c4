package exporter

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"arbitro/internal/i18n"
	"arbitro/internal/season"
	"arbitro/internal/seasonview"
)

func TestASeasonsWorkbookHasEveryTableUnroundedAndNamesAsText(t *testing.T) {
	results := season.TableResults([]season.Entrant{
		{Result: season.Result{Name: "Ann Sample", Place: 1}},
		{Result: season.Result{Name: "=1+1", Club: "Sample Club", Place: 2}},
		{Result: season.Result{Name: "Cy Sample", Place: 3}},
	})
	results.Games = []season.Game{{Round: 1, PlayerA: 1, PlayerB: 2, Outcome: season.Won}}
	s, err := season.New("secret", season.Values{"rating": "area"})
	if err == nil {
		_, _, err = s.Add(results, season.Terms{Name: "Cup"})
	}
	if err != nil {
		t.Fatal(err)
	}
	ranking, _ := s.Rank() // the usual formula fits every result
	path := filepath.Join(t.TempDir(), "season.xlsx")
	if _, err := SaveSeason(path, seasonview.New(ranking, i18n.Italian)); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenFile(path, excelize.Options{RawCellValue: true})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = book.Close() }() // it was only read
	if got, want := book.GetSheetList(), []string{"Classifica", "Club", "Tornei", "Risultati", "Partite"}; !slices.Equal(got, want) {
		t.Errorf("got the sheets %v, want %v", got, want)
	}
	rows, _ := book.GetRows("Classifica")
	formula, _ := book.GetCellFormula("Classifica", "B3")
	if got := strings.Join(rows[2], "|"); got != "2|=1+1|Sample Club|66.6666666666666|1|0|0|0|4900" || formula != "" {
		t.Errorf("got %s under %v, and the formula %q", got, rows[0], formula)
	}
}
