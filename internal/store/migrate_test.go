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
	check(t, f.View(t.Context(), func(tx *Tx) (err error) {
		state, err = tx.Load()
		return err
	}))
	return state
}

func later(scripts ...string) []string { return slices.Concat(migrations(), scripts) }

func TestMigrationsRunOnceAndInOrderAfterABackup(t *testing.T) {
	path := saved(t)
	before := bytesOf(t, path)
	scripts := later("UPDATE players SET name = name || ' I'", "ALTER TABLE players ADD motto TEXT; UPDATE players SET name = name || 'V'")
	var openers sync.WaitGroup
	for range 4 {
		openers.Go(func() {
			f, err := open(t.Context(), path, scripts)
			if err == nil {
				err = f.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	openers.Wait()
	f, err := open(t.Context(), path, scripts)
	check(t, err)
	if state := load(t, f); state.Players[0].Name != "Alfa Sample IV" || len(state.Games) != 1 {
		t.Errorf("got %+v", state)
	}
	check(t, f.Close())
	if made := backup.Of(path).List(); len(made) != 1 || made[0].Reason != backup.Upgrade || !bytes.Equal(bytesOf(t, made[0].Path), before) {
		t.Errorf("the backups are %v", made)
	}
}

func TestAMigrationThatFailsLeavesTheFileAsItWas(t *testing.T) {
	for name, script := range map[string]string{"bad SQL": "DROP TABLE nothing", "a game loses its player": "DELETE FROM players"} {
		path := saved(t)
		before := bytesOf(t, path)
		if _, err := open(t.Context(), path, later("DELETE FROM settings", script)); err == nil || !bytes.Equal(before, bytesOf(t, path)) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestNoMigrationRunsWithoutItsBackup(t *testing.T) {
	path := saved(t)
	before := bytesOf(t, path)
	check(t, os.WriteFile(backup.Of(path).Folder(), nil, 0o666))
	_, err := open(t.Context(), path, later("DELETE FROM games"))
	if err == nil || msg.TextOf(err).Key != "backup.failed" || !bytes.Equal(before, bytesOf(t, path)) {
		t.Errorf("got %v", err)
	}
}

func TestAnEarlierReleaseLeavesAnUpgradedFileAloneAndCanGoBackToTheBackup(t *testing.T) {
	path := saved(t)
	f, err := open(t.Context(), path, later("DROP TABLE games"))
	check(t, err)
	check(t, f.Close())
	upgraded := bytesOf(t, path)
	if _, err := Open(t.Context(), path); !errors.Is(err, Newer) || !bytes.Equal(upgraded, bytesOf(t, path)) {
		t.Fatalf("got %v", err)
	}

	kept, err := Restore(t.Context(), path, Restoration{
		From: backup.Of(path).List()[0].Path, Entry: Entry{At: time.Now(), Text: msg.Key(RestoredKey)},
		Check: func(tournament.State) error { return nil },
	})
	check(t, err)
	f, err = Open(t.Context(), path)
	check(t, err)
	if len(Diff(load(t, f), twoPlayers)) > 0 || !bytes.Equal(upgraded, bytesOf(t, kept.Path)) {
		t.Error("the event did not come back, or the upgraded file was not kept")
	}
	check(t, f.Close())
}
