package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"arbitro/internal/backup"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var twoPlayers = tournament.State{
	Game: "generic", Seed: 7,
	Players: []tournament.Player{{ID: 1, Profile: tournament.Profile{Name: "Alfa Sample", Units: 9}, Dropped: true}, {ID: 2, Profile: tournament.Profile{Name: "Bravo Sample"}}},
	Rounds:  []tournament.Round{{Number: 1, Stage: tournament.Main}},
	Games:   []tournament.Game{{Round: 1, Table: 1, Seats: [2]tournament.Seating{{Player: 1}, {Player: 2}}}},
}

// saved returns the path of a closed file, whose name a URI could misread.
func saved(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "n° #1 100%41 & co"+Extension)
	f, err := Create(t.Context(), path, twoPlayers, Entry{At: time.Now(), Text: msg.Key("log.created")})
	check(t, err)
	check(t, f.Close())
	return path
}

func bytesOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func load(t *testing.T, f *File) (state tournament.State) {
	t.Helper()
	check(t, f.View(t.Context(), func(tx *Tx) error {
		loaded, err := tx.Load()
		state = loaded.State
		return err
	}))
	return state
}

func number(t *testing.T, f *File, query string) (n int) {
	t.Helper()
	check(t, f.View(t.Context(), func(tx *Tx) error { return tx.db.Raw(query).Row().Scan(&n) }))
	return n
}

func statement(sql string) func(*Tx) error {
	return func(tx *Tx) error { return tx.db.Exec(sql).Error }
}

func restoration(from string) Restoration {
	return Restoration{From: from, Entry: Entry{At: time.Now(), Text: msg.Key(RestoredKey)}, Check: func(*Tx) error { return nil }}
}

// later returns a kind of file as a later release has it.
func later(k Kind, scripts ...string) Kind {
	k.migrations = slices.Concat(k.migrations, scripts)
	return k
}

var addAUnit = statement("UPDATE players SET units = units + 1 WHERE id = 1")

func TestMigrationsRunOnceAndInOrderWithTheFirstChangeAndItsBackup(t *testing.T) {
	path := saved(t)
	before := bytesOf(t, path)
	kind := later(Events, "UPDATE players SET name = name || ' I'", "ALTER TABLE players ADD motto TEXT; UPDATE players SET name = name || 'V'")
	onlooker := openedAs(t, kind, path)
	if name := load(t, onlooker).Players[0].Name; name != "Alfa Sample IV" || !bytes.Equal(before, bytesOf(t, path)) {
		t.Fatalf("reading gave %q, or changed the file", name)
	}
	var writers sync.WaitGroup
	for range 4 {
		f := openedAs(t, kind, path)
		writers.Go(func() {
			if err := f.Update(t.Context(), addAUnit); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if state := load(t, onlooker); state.Players[0].Name != "Alfa Sample IV" || state.Players[0].Units != 13 || len(state.Games) != 1 {
		t.Errorf("got %+v", state)
	}
	if made := kind.Shelf(path).List(); len(made) != 1 || made[0].Reason != backup.Upgrade || !bytes.Equal(bytesOf(t, made[0].Path), before) {
		t.Errorf("the backups are %v", made)
	}
}

func TestAnOlderFileIsFollowedWhileItsOwnReleaseChangesIt(t *testing.T) {
	path := saved(t)
	earlier, reader := opened(t, path), openedAs(t, later(Events, "ALTER TABLE players ADD motto TEXT"), path)
	for units := 10; units < 14; units++ {
		check(t, earlier.Update(t.Context(), addAUnit))
		if got := load(t, reader).Players[0].Units; got != units {
			t.Fatalf("got %d units, and not %d", got, units)
		}
	}
}

func TestOnlyAChangeThatIsSavedUpgradesAFile(t *testing.T) {
	path := saved(t)
	before := bytesOf(t, path)
	// It writes more than SQLite's cache holds.
	f := openedAs(t, later(Events, "CREATE TABLE large AS SELECT zeroblob(3000000)"), path)
	refusal := msg.Invalid(msg.Key("change.stale"))
	for name, c := range map[string]struct {
		work  func(*Tx) error
		fails bool
	}{
		"nothing":         {statement("DELETE FROM players WHERE id = 99"), false},
		"a refusal":       {func(tx *Tx) error { return errors.Join(addAUnit(tx), refusal) }, true},
		"a failed commit": {statement("DELETE FROM players"), true},
	} {
		if err := f.Update(t.Context(), c.work); (err != nil) != c.fails || !bytes.Equal(before, bytesOf(t, path)) || len(Events.Shelf(path).List()) > 0 {
			t.Errorf("%s: got %v, and the backups %v", name, err, Events.Shelf(path).List())
		}
	}
	check(t, f.Update(t.Context(), addAUnit))
	if !bytes.Equal(before, bytesOf(t, Events.Shelf(path).List()[0].Path)) {
		t.Error("the backup is not the file as it was")
	}
}

func TestAMigrationThatFailsLeavesTheFileAsItWas(t *testing.T) {
	for name, script := range map[string]string{"bad SQL": "DROP TABLE nothing", "a game loses its player": "DELETE FROM players"} {
		path := saved(t)
		before := bytesOf(t, path)
		if _, err := later(Events, "DELETE FROM settings", script).Open(t.Context(), path); err == nil || !bytes.Equal(before, bytesOf(t, path)) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestNoUpgradeIsSavedWithoutItsBackup(t *testing.T) {
	path := saved(t)
	before := bytesOf(t, path)
	check(t, os.WriteFile(Events.Shelf(path).Folder(), nil, 0o666))
	err := openedAs(t, later(Events, "DELETE FROM games"), path).Update(t.Context(), addAUnit)
	if !errors.Is(err, Unwritable) || msg.TextOf(err).Key != "file.upgrade_needs_backup" || !bytes.Equal(before, bytesOf(t, path)) {
		t.Errorf("got %v", err)
	}
}

func TestAnEarlierReleaseLeavesAnUpgradedFileAloneAndCanGoBackToTheBackup(t *testing.T) {
	path := saved(t)
	f := openedAs(t, later(Events, "DROP TABLE games; ALTER TABLE referees ADD phone TEXT"), path)
	check(t, f.Update(t.Context(), func(tx *Tx) error { return tx.AddHelper(hall.Helper{Name: "Sample Referee", Secret: "new"}) }))
	check(t, f.Close())
	upgraded := bytesOf(t, path)
	if _, err := Events.Open(t.Context(), path); !errors.Is(err, Newer) || !bytes.Equal(upgraded, bytesOf(t, path)) {
		t.Fatalf("got %v", err)
	}

	kept, err := Events.Restore(t.Context(), path, restoration(Events.Shelf(path).List()[0].Path))
	check(t, err)
	f = opened(t, path)
	if len(Diff(load(t, f), twoPlayers)) > 0 || !bytes.Equal(upgraded, bytesOf(t, kept.Path)) || number(t, f, "SELECT count(*) FROM referees") != 1 {
		t.Error("the event did not come back with the newer file's referee, or that file was not kept")
	}
}

func TestARestoreDoesNotTakeOnAHallThatMakesNoSense(t *testing.T) {
	from, path := saved(t), saved(t)
	f := opened(t, path)
	check(t, f.Update(t.Context(), statement("DELETE FROM hall")))
	_, err := Events.Restore(t.Context(), path, restoration(from))
	check(t, err)
	check(t, f.View(t.Context(), Events.checkKept))
}
