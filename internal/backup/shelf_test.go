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

func garbled(w io.Writer) error {
	_, err := io.WriteString(w, "noise")
	return err
}

func salvaged() (Content, error) { return some, nil }

// keeper looks after a file whose backups are sound if some wrote them.
func keeper(path string) *Keeper {
	return keeperChecking(path, func(path string) error {
		if data, err := os.ReadFile(path); err != nil || string(data) != "content" {
			return errors.New("damaged")
		}
		return nil
	})
}

func keeperChecking(path string, check func(string) error) *Keeper {
	return NewKeeper(Of(path, ".arbitro"), Reader{Check: check, Slim: func(string) error { return nil }})
}

func add(t *testing.T, k *Keeper, reason Reason) {
	t.Helper()
	k.Take(reason, some, salvaged)
	check(t, k.Wait())
}

func numbers(s *Keeper) (found []int) {
	for _, b := range slices.Backward(s.List()) {
		found = append(found, b.Number)
	}
	return found
}

func TestPruningKeepsTheLatestTheLastOfEachDayAndAllThatWereAskedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := keeper(filepath.Join(t.TempDir(), "winter cup 2027.arbitro"))
		for _, reason := range []Reason{Manual, Replaced, Pairing, Routine, Routine} {
			add(t, s, reason)
		}
		note := filepath.Join(s.Folder(), "my own"+s.backupExtension())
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
		if name := StemOf(s.List()[0].Path); name != "winter cup 2027" {
			t.Errorf("the event is called %q", name)
		}
	})
}

func TestAClockThatWasSetBackCostsNoNewBackup(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cup.arbitro")
	for range keptOfEach {
		add(t, keeper(path), Routine)
	}
	synctest.Test(t, func(t *testing.T) { // its clock begins in 2000
		k := keeper(path)
		if !k.Due() {
			t.Error("no backup is due until the clock catches up")
		}
		add(t, k, Routine)
		if k.List()[0].At.Year() != 2000 {
			t.Errorf("the newest is %v", k.List()[0])
		}
	})
}

func TestABackupThatFailsLeavesNothingAndPrunesNothing(t *testing.T) {
	s := keeper(filepath.Join(t.TempDir(), "cup.arbitro"))
	for range keptOfEach {
		add(t, s, Routine)
	}
	s.Take(Routine, func(w io.Writer) error { return errors.Join(some(w), io.ErrShortWrite) }, salvaged)
	err := s.Wait()
	if files, _ := os.ReadDir(s.Folder()); err == nil || len(files) != keptOfEach || numbers(s)[0] != 1 {
		t.Errorf("got %v, with %v", err, files)
	}
}

func TestTwoEventsOfOneNameDoNotShareAShelfOnAStick(t *testing.T) {
	stick := t.TempDir()
	var folders []string
	for _, reason := range []Reason{Manual, Routine} {
		k := keeper(filepath.Join(t.TempDir(), "cup.arbitro"))
		for range 2 { // choosing the stick again keeps the same shelf
			check(t, k.SetSecond(stick))
			k.Take(reason, some, salvaged)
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
