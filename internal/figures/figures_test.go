package figures_test

import (
	"strings"
	"testing"

	"arbitro/internal/figures"
)

func clubs() figures.Table {
	always := func(cell figures.Cell) func(int) figures.Cell { return func(int) figures.Cell { return cell } }
	return figures.Table{Rows: make([]figures.Row, 2), Columns: []figures.Column{
		{ID: "club", Kind: figures.Name, Importance: figures.Essential, Cell: always(figures.Text("Sample Club"))},
		{ID: "town", Kind: figures.Detail, Cell: always(figures.Text("Sampleton"))},
		{ID: "record", Kind: figures.Summary, Importance: figures.Major, Readers: figures.People, Cell: always(figures.Text("2–0–1"))},
		{ID: "wins", Readers: figures.Programs, Cell: always(figures.Int(2))},
		{ID: "byes", Cell: always(figures.Count(0))},
		{ID: "points", Kind: figures.Total, Importance: figures.Essential, Cell: always(figures.Int(6))},
		{ID: "wins", Cell: always(figures.Int(2))},
	}}
}

func TestEachReaderGetsItsOwnColumns(t *testing.T) {
	table, empty := clubs(), clubs()
	empty.Rows = nil
	for _, c := range []struct {
		table figures.Table
		want  string
	}{
		{table.ForPeople(), "club town record points wins"},
		{table.ForPrograms(), "club town wins byes points"},
		{table.ForPeople().TotalFirst(), "club town points record wins"},
		{table.ForPeople().AtLeast(figures.Major), "club record points"},
		{table.ForPeople().UnderName(figures.Detail), "club record points wins"},
		{empty.ForPeople(), "club points"},
		{table, "club town record wins byes points wins"},
	} {
		var ids []string
		for _, column := range c.table.Columns {
			ids = append(ids, column.ID)
		}
		if got := strings.Join(ids, " "); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestColumnsMoveUnderTheNameInTheOrderAskedFor(t *testing.T) {
	table := clubs()
	got := table.UnderName(figures.Summary, figures.Detail).Columns[0].Cell(0)
	if want := (figures.Cell{Text: "Sample Club", Note: "2–0–1 · Sampleton"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if note := table.Columns[0].Cell(0).Note; note != "" {
		t.Errorf("the first table gained the note %q", note)
	}
}
