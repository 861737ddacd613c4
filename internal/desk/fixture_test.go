package desk

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"testing"

	"arbitro/internal/hall"
	"arbitro/internal/store"
	"arbitro/tournament"
)

var update = flag.Bool("update", false, "write the fixture of the current format afresh")

// contents is all that a fixture should be found to hold. It is saved beside it.
type contents struct {
	State     tournament.State
	Hall      *hall.State
	History   []Entry
	Standings []string
}

func (c cup) contents() (found contents) {
	history, err := c.History(c.tb.Context())
	c.must(Receipt{}, err)
	found = contents{State: c.Event().State(), Hall: c.Snapshot().Hall, History: history}
	for _, row := range c.Event().Standings(c.Event().LastRound()).Rows {
		found.Standings = append(found.Standings, fmt.Sprintf("%d. %s, %d", row.Place, c.Event().Player(row.Player).Name, row.Points))
	}
	// What JSON changes, such as time zones and bytes that are no text, it changes on both sides.
	data, err := json.Marshal(found)
	c.must(Receipt{}, err)
	var again contents
	c.must(Receipt{}, json.Unmarshal(data, &again))
	return again
}

func queryRow(tb testing.TB, path, query string, targets ...any) {
	tb.Helper()
	db, err := sql.Open("sqlite3", "file:"+filepath.ToSlash(path)+"?mode=ro")
	if err == nil {
		defer func() { _ = db.Close() }()
		err = db.QueryRowContext(tb.Context(), query).Scan(targets...)
	}
	if err != nil {
		tb.Fatal(err)
	}
}

func currentFixture(t *testing.T) string {
	t.Helper()
	var version int
	queryRow(t, newCup(t, 2, nil).Path(), "PRAGMA user_version", &version)
	return filepath.Join("testdata", "format-"+strconv.Itoa(version)+Extension)
}

// Each format that was ever released keeps its fixture, so that every migration is run on real data.
func TestTheFixtureOfEveryFormatOpensWhole(t *testing.T) {
	if *update {
		c, path := everyFeature(t), currentFixture(t)
		described, err := json.Marshal(c.contents())
		c.must(Receipt{}, err)
		c.must(Receipt{}, os.WriteFile(path+".json", append(described, '\n'), 0o666))
		c.must(Receipt{}, os.WriteFile(path, c.content(), 0o666))
	}
	fixtures, _ := filepath.Glob("testdata/format-*" + Extension)
	if len(fixtures) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) { opensWhole(t, fixture) })
	}
}

func opensWhole(t *testing.T, fixture string) {
	t.Helper()
	folder := t.TempDir()
	c := cup{tb: t}
	c.must(Receipt{}, os.CopyFS(folder, os.DirFS(filepath.Dir(fixture))))
	d, err := Open(t.Context(), filepath.Join(folder, filepath.Base(fixture)), Window)
	c.must(Receipt{}, err)
	c.Desk = d.Confirmed()
	defer func() { _ = d.Close() }()

	var want contents
	described, err := os.ReadFile(fixture + ".json")
	c.must(Receipt{}, err)
	c.must(Receipt{}, json.Unmarshal(bytes.Replace(described, []byte(`"Reports":`), []byte(`"Submissions":`), 1), &want))
	if got := c.contents(); !reflect.DeepEqual(got, want) {
		t.Fatalf("the file does not hold what %s.json describes", fixture)
	}

	saved := c.Event().State()
	for c.Snapshot().Undo.ID != 0 {
		c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	}
	if len(c.Event().State().Players) > 0 {
		t.Error("undoing everything left players")
	}
	for len(store.Diff(saved, c.Event().State())) > 0 {
		c.must(c.Redo(t.Context(), c.Snapshot().Redo))
	}
}

func TestEveryFeatureUsesEveryColumn(t *testing.T) {
	fixture := everyFeature(t).Path()
	var listed string
	queryRow(t, fixture, `SELECT json_group_array(json_array(t.name, c.name)) FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`, &listed)
	var columns [][2]string
	if err := json.Unmarshal([]byte(listed), &columns); err != nil || len(columns) == 0 {
		t.Fatal(listed, err)
	}
	for _, column := range columns {
		var used int
		queryRow(t, fixture, fmt.Sprintf(`SELECT count(*) FROM "%s" WHERE "%s" NOT IN (0, '', x'')`, column[0], column[1]), &used)
		if used == 0 {
			t.Errorf("everyFeature puts nothing in %s.%s", column[0], column[1])
		}
	}
}
