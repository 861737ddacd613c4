package seasondesk

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/entries"
	"arbitro/internal/fixture"
	"arbitro/internal/listfile"
	"arbitro/internal/sample"
	"arbitro/internal/season"
	"arbitro/internal/store"
	"arbitro/rules"
	"arbitro/tournament"
)

// everyFeature keeps a season that leaves something in every column of the file.
func everyFeature(t *testing.T) *club {
	t.Helper()
	ctx, c := t.Context(), newClub(t, season.Values{"name": "Stagione d’esempio", "rating": "area", "best": "2"})
	c.Desk = c.Confirmed()

	cup := c.event("Cup", "2027-01-10", sample.Plan{Game: "operation-ww2", Seed: 1, Players: 6, Rounds: 3, Played: 2}).Confirmed()
	first := cup.Event().Players()[0]
	profile := first.Profile
	profile.Army, profile.Ref = "Germany", listfile.T3Player{Event: "1", ID: "11", First: "Alfa", Last: "Sample"}.Ref()
	c.must(cup.EditPlayer(ctx, first, profile))
	c.must(cup.FillEntries(ctx, cup.Event().Players()[:1], entries.With(entries.Email, "sample@example.org")))
	c.add(cup.Path())

	doubles := c.entered(rules.Values{"name": "Doubles", "doubles": "yes", "format": "league"},
		"Alfa Sample & Łukasz Sample", "Niccolò Sample & Bravo Sampel")
	c.must(doubles.RecordGame(ctx, tournament.Arrangement{Players: [2]tournament.PlayerID{1, 2}, Played: "2020-02-07"}, firstWins))
	c.add(doubles.Path())
	c.must(c.Add(ctx, c.write("away.csv", []byte("place,name,points,wins,draws,losses\n1,Zulu Sample,7.5,2,1,0\n2,Alfa Sample,4,1,1,1\n")),
		season.Terms{Name: "Away", Date: "2027-03-14", Weight: 1.5, Players: 20, Rounds: 3}))

	person := func(name string) season.Person { return c.Snapshot().Known(name).Person }
	c.must(c.Merge(ctx, person("Bravo Sample"), person("Bravo Sampel")))
	c.must(c.Split(ctx, person("Alfa Sample"), []season.EventID{3}, "Alfa Sample Junior"))
	for _, name := range []string{"Discarded Sample", "Дмитрий Sample", "Undone Sample"} {
		c.must(c.Rename(ctx, person("Zulu Sample"), name))
		if name != "Дмитрий Sample" {
			c.must(c.Undo(ctx, c.Snapshot().Undo))
		}
	}
	return c
}

// describe says what is made of a season, beyond its rows.
func (c *club) describe() []byte {
	var d struct {
		History []string `json:"history"`
		Ranking []string `json:"ranking"`
	}
	history, err := c.History(c.t.Context())
	check(c.t, err)
	for _, e := range history {
		d.History = append(d.History, fmt.Sprint(e.ID, " ", e.State, " ", e.Text.Key))
	}
	for _, row := range c.Snapshot().Rows {
		d.Ranking = append(d.Ranking, fmt.Sprintf("%d. %s, %.2f, rated %.0f", row.Place, row.Name, row.Points, row.Rating))
	}
	data, err := json.MarshalIndent(d, "", "\t")
	check(c.t, err)
	return append(data, '\n')
}

func TestTheFixtureOfEveryFormatOpensWhole(t *testing.T) {
	made := everyFeature(t)
	fresh := fixture.Save(t, made.Path(), "", made.describe())
	fixture.WantEveryColumnUsed(t, []string{fresh}, "log.who", "blobs") // only events use them
	for _, path := range append([]string{fresh}, fixture.Released(t)...) {
		t.Run(filepath.Base(path), func(t *testing.T) { opensWhole(t, path) })
	}
}

// opensWhole also undoes the whole history, and makes it again.
func opensWhole(t *testing.T, path string) {
	t.Helper()
	copied := filepath.Join(t.TempDir(), filepath.Base(path))
	fixture.WriteNew(t, copied, fixture.Read(t, path))
	d, err := Open(t.Context(), copied, desk.CommandLine)
	check(t, err)
	t.Cleanup(func() { _ = d.Close() })
	c, saved := &club{d, t}, d.Snapshot().State()
	if got := c.describe(); string(got) != string(fixture.Description(t, path)) {
		t.Errorf("it is not as described, but\n%s", got)
	}
	for c.Snapshot().Undo.ID != 0 {
		c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	}
	if len(c.Snapshot().Events()) > 0 {
		t.Error("undoing everything left events")
	}
	for len(store.DiffSeasons(saved, c.Snapshot().State())) > 0 {
		c.must(c.Redo(t.Context(), c.Snapshot().Redo))
	}
	fixture.WantRows(t, copied, path, "log", "patches")
}
