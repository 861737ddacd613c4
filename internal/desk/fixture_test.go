package desk

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"testing"

	"arbitro/internal/disk"
	"arbitro/internal/fixture"
	"arbitro/internal/store"
)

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

// openCopy opens a copy of a file, in a folder of its own.
func openCopy(tb testing.TB, original string) cup {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "cup"+Extension)
	fixture.WriteNew(tb, path, fixture.Read(tb, original))
	d, err := Open(tb.Context(), path, Window)
	cup{tb: tb}.must(Receipt{}, err)
	tb.Cleanup(func() { _ = d.Close() })
	return cup{d.Confirmed(), tb}
}

// Each format that was ever released keeps its fixtures, so that every migration is run on real data.
func TestTheFixturesOfEveryFormatOpenWhole(t *testing.T) {
	var fresh []string
	for _, made := range []struct {
		suffix string
		cup
	}{{"", everyFeature(t)}, {"-league", everyLeagueFeature(t)}, {"-teams", everyTeamFeature(t)}} {
		fresh = append(fresh, fixture.Save(t, made.Path(), made.suffix, made.describe()))
	}
	fixture.WantEveryColumnUsed(t, fresh)
	for _, path := range append(fresh, fixture.Released(t)...) {
		t.Run(filepath.Base(path), func(t *testing.T) { opensWhole(t, path) })
	}
}

// notCompared is the history, what is not kept in memory, and the columns that may differ.
var notCompared = []string{
	"log", "patches", "entry_steps", "forgotten", "army_lists",
	"hall.revision", "reports.revision", "entry_book.revision", // they count changes
	"attachments.data",    // the content in format 1, and a digest since
	"extra_time.table_no", // format 1 only
}

func opensWhole(t *testing.T, path string) {
	t.Helper()
	c := openCopy(t, path)
	var got, want description
	c.must(Receipt{}, json.Unmarshal(c.describe(), &got))
	c.must(Receipt{}, json.Unmarshal(fixture.Description(t, path), &want))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the history or the standings are not as %s.json describes; the standings are %q", path, got.Standings)
	}

	// Whatever was not read, or was read wrongly, would be missing from a file made of what is shown.
	content, err := c.rebuild(c.Snapshot())
	c.must(Receipt{}, err)
	rebuilt := filepath.Join(t.TempDir(), "rebuilt"+Extension)
	c.must(Receipt{}, disk.Create(rebuilt, content))
	fixture.WantRows(t, rebuilt, path, notCompared...)

	if fixture.Format(t, path) == 1 {
		for _, a := range c.Event().State().Attachments {
			var stored string
			fixture.Query(t, path, fmt.Sprintf("SELECT data FROM attachments WHERE name = '%s'", a.Name), &stored)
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
	fixture.WantRows(t, c.Path(), path, notCompared...)
}
