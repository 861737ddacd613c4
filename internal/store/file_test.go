package store

import (
	"bytes"
	"database/sql"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arbitro/internal/msg"
)

func opened(t *testing.T, path string) *File {
	t.Helper()
	return openedAs(t, Events, path)
}

func openedAs(t *testing.T, kind Kind, path string) *File {
	t.Helper()
	f, err := kind.Open(t.Context(), path)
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
		_, opening := Events.Open(t.Context(), path)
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

func TestNoFileIsMadeUnderAStrayJournal(t *testing.T) {
	from, path := saved(t), filepath.Join(t.TempDir(), "cup"+Extension)
	check(t, os.WriteFile(path+"-journal", []byte("half of a change"), 0o666))
	_, creating := Create(t.Context(), path, twoPlayers, Entry{})
	_, restoring := Events.Restore(t.Context(), path, restoration(from))
	for _, err := range []error{creating, restoring} {
		if err == nil || msg.TextOf(err).Key != "file.stray_journal" {
			t.Errorf("got %v", err)
		}
	}
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 || string(bytesOf(t, path+"-journal")) != "half of a change" {
		t.Errorf("the folder has %v", left)
	}
}

func TestACommitWaitsForTheJournalToBeGone(t *testing.T) {
	const extra = 3
	if got := number(t, opened(t, saved(t)), "PRAGMA synchronous"); got != extra {
		t.Errorf("synchronous is %d", got)
	}
}

func TestAnotherKindOfFileHasItsOwnMarkFormatAndBackups(t *testing.T) {
	notes := Kind{
		extension: ".notes", applicationID: 7, identity: "SELECT 'notes'", checkKept: func(*Tx) error { return nil },
		migrations: []string{`CREATE TABLE log (id INTEGER PRIMARY KEY, at, via, who, state, text);
			CREATE TABLE patches (entry INTEGER PRIMARY KEY, rows); CREATE TABLE blobs (digest, content); CREATE TABLE notes (text)`},
	}
	event := saved(t)
	path := strings.TrimSuffix(event, Extension) + ".notes"
	f, err := notes.create(t.Context(), path, func(tx *Tx) error { return tx.Log(Entry{At: time.Now()}, nil) })
	check(t, err)
	check(t, f.Close())
	_, asEvent := Events.Open(t.Context(), path)
	_, asNotes := notes.Open(t.Context(), event)
	if !errors.Is(asEvent, Unsound) || !errors.Is(asNotes, Unsound) {
		t.Errorf("got %v and %v", asEvent, asNotes)
	}

	notes = later(notes, "ALTER TABLE notes ADD author")
	f = openedAs(t, notes, path)
	check(t, f.Update(t.Context(), statement("INSERT INTO notes VALUES ('a note', 'Alfa Sample')")))
	made := notes.Shelf(path).List()
	if len(made) != 1 || filepath.Ext(made[0].Path) != ".notes-backup" || len(Events.Shelf(event).List()) > 0 {
		t.Fatalf("the backups are %v", made)
	}
	_, err = notes.Restore(t.Context(), path, restoration(made[0].Path))
	check(t, err)
	if left := number(t, f, "SELECT count(author) FROM notes"); left != 0 {
		t.Errorf("the restore left %d notes", left)
	}
}
