package desk

import (
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/disk"
	"arbitro/internal/store"
)

var update = flag.Bool("update", false, "write the fixture of the current format, if it has none")

// released has the SHA-256 of each fixture that a release wrote, and of its description.
var released = map[string]string{
	"format-1.arbitro":      "1048d4c456dcc73fa33da01979d8ce0c6a6c4f2be2f39c1bef8dff9a3586875f",
	"format-1.arbitro.json": "841c5fd5f7e246110be3c76f43c120a9d2bcb4d68b9305964eeb5b16de767182",
}

// description is what a release made of its fixture, beyond the rows. It is saved beside it.
type description struct {
	History   []describedEntry `json:"History"`
	Standings []string         `json:"Standings"`
}

type describedEntry struct {
	ID    int    `json:"ID"`
	Via   string `json:"Via"`
	Who   string `json:"Who"`
	State string `json:"State"`
	Text  any    `json:"Text"` // as the table log has it
}

func (c cup) describe() []byte {
	history, err := c.History(c.tb.Context())
	c.must(Receipt{}, err)
	var d description
	for _, e := range history {
		d.History = append(d.History, describedEntry{e.ID, string(e.Via), e.Who, string(e.State), e.Text})
	}
	for _, row := range c.Event().Standings(c.Event().LastRound()).Rows {
		d.Standings = append(d.Standings, fmt.Sprintf("%d. %s, %d", row.Place, c.Event().Player(row.Player).Name, row.Points))
	}
	data, err := json.Marshal(d)
	c.must(Receipt{}, err)
	return append(data, '\n')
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

func formatOf(tb testing.TB, path string) (format int) {
	tb.Helper()
	queryRow(tb, path, "PRAGMA user_version", &format)
	return format
}

// columnsOf lists a file's columns by table.
func columnsOf(tb testing.TB, path string) (columns map[string][]string) {
	tb.Helper()
	var listed string
	queryRow(tb, path, `SELECT json_group_object(t.name, json((SELECT json_group_array(name) FROM pragma_table_info(t.name))))
		FROM sqlite_schema t WHERE t.type = 'table'`, &listed)
	if err := json.Unmarshal([]byte(listed), &columns); err != nil || len(columns) == 0 {
		tb.Fatal(listed, err)
	}
	return columns
}

// writeNew never overwrites a file.
func writeNew(tb testing.TB, path string, data []byte) {
	tb.Helper()
	cup{tb: tb}.must(Receipt{}, disk.Create(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}))
}

func readFile(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	cup{tb: tb}.must(Receipt{}, err)
	return data
}

// openCopy opens a copy of a file, in a folder of its own.
func openCopy(tb testing.TB, original string) cup {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "cup"+Extension)
	writeNew(tb, path, readFile(tb, original))
	d, err := Open(tb.Context(), path, Window)
	cup{tb: tb}.must(Receipt{}, err)
	tb.Cleanup(func() { _ = d.Close() })
	return cup{d.Confirmed(), tb}
}

func TestTheFixturesAreAsTheyWereReleased(t *testing.T) {
	for name, want := range released {
		if got := fmt.Sprintf("%x", sha256.Sum256(readFile(t, filepath.Join("testdata", name)))); got != want {
			t.Errorf("%s has been changed: its checksum is %s", name, got)
		}
	}
}

// Each format that was ever released keeps its fixture, so that every migration is run on real data.
func TestTheFixtureOfEveryFormatOpensWhole(t *testing.T) {
	c, folder := everyFeature(t), t.TempDir()
	if *update {
		folder = "testdata"
	}
	fresh := filepath.Join(folder, fmt.Sprintf("format-%d%s", formatOf(t, c.Path()), Extension))
	if *update && released[filepath.Base(fresh)] != "" {
		t.Fatalf("%s was released, and is never written again", fresh)
	}
	writeNew(t, fresh, c.content())
	writeNew(t, fresh+".json", c.describe())
	t.Run("made now", func(t *testing.T) { opensWhole(t, fresh) })
	for name := range released {
		if filepath.Ext(name) == Extension {
			t.Run(name, func(t *testing.T) { opensWhole(t, filepath.Join("testdata", name)) })
		}
	}
}

func opensWhole(t *testing.T, fixture string) {
	t.Helper()
	c := openCopy(t, fixture)
	var got, want description
	c.must(Receipt{}, json.Unmarshal(c.describe(), &got))
	c.must(Receipt{}, json.Unmarshal(readFile(t, fixture+".json"), &want))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the history or the standings are not as %s.json describes; the standings are %q", fixture, got.Standings)
	}

	// Whatever was not read, or was read wrongly, would be missing from a file made of what is shown.
	content, err := c.rebuilder()()
	c.must(Receipt{}, err)
	rebuilt := filepath.Join(t.TempDir(), "rebuilt"+Extension)
	c.must(Receipt{}, disk.Create(rebuilt, content))
	hasTheRowsOf(t, rebuilt, fixture)

	if formatOf(t, fixture) == 1 {
		for _, a := range c.Event().State().Attachments {
			var stored string
			queryRow(t, fixture, fmt.Sprintf("SELECT data FROM attachments WHERE name = '%s'", a.Name), &stored)
			if a.Data != stored {
				t.Errorf("%s has changed", a.Name)
			}
		}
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
	hasTheRowsOf(t, c.Path(), fixture)
}

// hasTheRowsOf compares two files in every column of the fixture, but for the history and what is
// listed here.
func hasTheRowsOf(t *testing.T, path, fixture string) {
	t.Helper()
	passedOver := []string{
		"hall.revision", "reports.revision", "entry_book.revision", // they count changes
		"attachments.data",    // the content in format 1, and a digest since
		"extra_time.table_no", // format 1 only
	}
	notInMemory := []string{"log", "patches", "entry_steps", "forgotten", "army_lists"}
	for table, columns := range columnsOf(t, fixture) {
		if slices.Contains(notInMemory, table) {
			continue
		}
		columns = slices.DeleteFunc(columns, func(column string) bool { return slices.Contains(passedOver, table+"."+column) })
		query := fmt.Sprintf(`SELECT coalesce(group_concat(row, char(10) ORDER BY row), '') FROM (SELECT quote("%s") AS row FROM "%s")`,
			strings.Join(columns, `") || ' ' || quote("`), table)
		var got, want string
		queryRow(t, path, query, &got)
		queryRow(t, fixture, query, &want)
		if got != want {
			t.Errorf("in %s, the table %s has\n%.400s\nand not\n%.400s", filepath.Base(path), table, got, want)
		}
	}
}

func TestEveryFeatureUsesEveryColumn(t *testing.T) {
	fixtures := []string{everyFeature(t).Path(), everyLeagueFeature(t).Path(), everyTeamFeature(t).Path()}
	for table, columns := range columnsOf(t, fixtures[0]) {
		for _, column := range columns {
			uses := func(fixture string) bool {
				var used int
				queryRow(t, fixture, fmt.Sprintf(`SELECT count(*) FROM "%s" WHERE "%s" NOT IN (0, '', x'')`, table, column), &used)
				return used > 0
			}
			if !slices.ContainsFunc(fixtures, uses) {
				t.Errorf("everyFeature puts nothing in %s.%s", table, column)
			}
		}
	}
}
