package store

import (
	"bytes"
	"database/sql"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"arbitro/internal/msg"
)

func opened(t *testing.T, path string) *File {
	t.Helper()
	f, err := Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { _ = f.Close() })
	return f
}

func TestAValueCanGoBackToZero(t *testing.T) {
	f, after := opened(t, saved(t)), twoPlayers.Clone()
	after.Players[0].Units, after.Players[0].Dropped = 0, false
	check(t, f.Update(t.Context(), func(tx *Tx) error { return tx.Write(Diff(twoPlayers, after)) }))
	if got := load(t, f); len(Diff(got, after)) > 0 {
		t.Errorf("got %+v", got.Players[0])
	}
}

func TestACommitThatFailsKeepsNothingAndTheFileGoesOn(t *testing.T) {
	f, after := opened(t, saved(t)), twoPlayers.Clone()
	after.Players = after.Players[:1] // the game still names the other, which only the commit checks
	if err := f.Update(t.Context(), func(tx *Tx) error { return tx.Write(Diff(twoPlayers, after)) }); err == nil {
		t.Fatal("a game lost its player")
	}
	if len(Diff(load(t, f), twoPlayers)) > 0 {
		t.Error("the change left a trace")
	}
	after.Games = nil
	check(t, f.Update(t.Context(), func(tx *Tx) error { return tx.Write(Diff(twoPlayers, after)) }))
}

func TestWhatIsNoEventIsNeitherOpenedNorOverwritten(t *testing.T) {
	folder := t.TempDir()
	recipes, err := sql.Open("sqlite3", filepath.Join(folder, "recipes"))
	check(t, err)
	_, err = recipes.ExecContext(t.Context(), "CREATE TABLE recipes (name); PRAGMA user_version = 1")
	check(t, errors.Join(err, recipes.Close()))
	check(t, os.WriteFile(filepath.Join(folder, "text"), bytes.Repeat([]byte("name,club\n"), 500), 0o666))
	check(t, os.WriteFile(filepath.Join(folder, "empty"), nil, 0o666))
	for _, name := range []string{"recipes", "text", "empty"} {
		path := filepath.Join(folder, name)
		before := bytesOf(t, path)
		_, opening := Open(t.Context(), path)
		_, creating := Create(t.Context(), path, twoPlayers, Entry{})
		if !errors.Is(opening, Unsound) || msg.CodeOf(creating) != msg.CodeConflict || !bytes.Equal(before, bytesOf(t, path)) {
			t.Errorf("%s: got %v and %v", name, opening, creating)
		}
	}
}

func TestCopyingAndClosingAFileLeaveTheProcessItsLock(t *testing.T) {
	const intruder = "ARBITRO_TEST_INTRUDER"
	if path := os.Getenv(intruder); path != "" {
		db, err := sql.Open("sqlite3", path+"?_busy_timeout=0")
		check(t, err)
		if _, err := db.ExecContext(t.Context(), "BEGIN IMMEDIATE"); err == nil {
			t.Fatal("another process got the lock")
		}
		return
	}
	path := saved(t)
	f, second := opened(t, path), opened(t, path)
	check(t, f.Update(t.Context(), func(tx *Tx) error {
		check(t, errors.Join(tx.CopyTo(io.Discard), second.Close()))
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), intruder+"="+path)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%s", out)
		}
		return nil
	}))
}
