package backup

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func some(w io.Writer) error {
	_, err := io.WriteString(w, "content")
	return err
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func add(t *testing.T, s Shelf, reason Reason) Backup {
	t.Helper()
	b, err := s.Add(reason, some)
	check(t, err)
	return b
}

func numbers(s Shelf) (found []int) {
	for _, b := range slices.Backward(s.List()) {
		found = append(found, b.Number)
	}
	return found
}

func TestPruningKeepsTheLatestTheLastOfEachDayAndAllThatWereAskedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := Of(filepath.Join(t.TempDir(), "winter cup 2027.arbitro"))
		for _, reason := range []Reason{Manual, Replaced, Pairing, Routine, Routine} {
			add(t, s, reason)
		}
		note := filepath.Join(s.Folder(), "my own"+Extension)
		check(t, os.WriteFile(note, nil, 0o666))
		time.Sleep(7 * 24 * time.Hour)
		for range 15 {
			add(t, s, Routine)
		}
		if got := numbers(s); !slices.Equal(got, []int{1, 2, 3, 5, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}) {
			t.Errorf("got %v", got)
		}
		_, err := os.Stat(note)
		check(t, err)
		if name := EventOf(s.List()[0].Path); name != "winter cup 2027" {
			t.Errorf("the event is called %q", name)
		}
	})
}

func TestAClockThatWasSetBackCostsNoNewBackup(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cup.arbitro")
	for range keptOfEach {
		add(t, Of(path), Routine)
	}
	synctest.Test(t, func(t *testing.T) { // its clock begins in 2000
		k := NewKeeper(path)
		if !k.Due() {
			t.Error("no backup is due until the clock catches up")
		}
		if b := add(t, k.Shelf, Routine); k.List()[0] != b {
			t.Errorf("the newest is %v", k.List()[0])
		}
	})
}

func TestABackupThatFailsLeavesNothingAndPrunesNothing(t *testing.T) {
	s := Of(filepath.Join(t.TempDir(), "cup.arbitro"))
	for range keptOfEach {
		add(t, s, Routine)
	}
	_, err := s.Add(Routine, func(w io.Writer) error { return errors.Join(some(w), io.ErrShortWrite) })
	if files, _ := os.ReadDir(s.Folder()); err == nil || len(files) != keptOfEach || numbers(s)[0] != 1 {
		t.Errorf("got %v, with %v", err, files)
	}
}

func TestTwoEventsOfOneNameDoNotShareAShelfOnAStick(t *testing.T) {
	stick := t.TempDir()
	var folders []string
	for _, reason := range []Reason{Manual, Routine} {
		k := NewKeeper(filepath.Join(t.TempDir(), "cup.arbitro"))
		for range 2 { // choosing the stick again keeps the same shelf
			check(t, k.SetSecond(stick))
			k.Take(reason, some)
			check(t, errors.Join(k.Wait(), k.Trouble()))
		}
		second, _ := k.Second()
		folders = append(folders, filepath.Base(second.Folder()))
		if len(second.List()) != 2 {
			t.Errorf("the stick has %v", second.List())
		}
	}
	if !slices.Equal(folders, []string{"cup backups", "cup backups 2"}) {
		t.Errorf("got %v", folders)
	}
}
