package backup

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"arbitro/internal/msg"
)

func TestADamagedFileCostsNoGoodBackupHereOrOnTheStick(t *testing.T) {
	k := keeper(filepath.Join(t.TempDir(), "cup.arbitro"))
	check(t, k.SetSecond(t.TempDir()))
	add(t, k, Routine)
	for range keptOfEach {
		add(t, k, Pairing)
	}
	good := k.List()
	for i := range 2 * keptOfEach {
		k.Take([]Reason{Pairing, Routine}[i%2], garbled, salvaged)
		if err := k.Wait(); err == nil || msg.TextOf(err).Key != "backup.of_damaged_file" {
			t.Fatalf("backup %d gave %v", i, err)
		}
	}
	second, _ := k.Second()
	for _, list := range [][]Backup{k.List(), second.List()} {
		if len(list) != keptOfEach+len(good) || list[0].Reason != Salvaged || !slices.EqualFunc(list[keptOfEach:], good, Backup.same) {
			t.Errorf("got %v", list)
		}
	}
	later := keeper(k.original())
	later.Take(Pairing, garbled, salvaged)
	if later.Wait() == nil {
		t.Error("the next process let a damaged backup pass")
	}
	add(t, k, Pairing)
	check(t, k.Trouble())
}

func TestTheBackupBeforeAPairingIsReadOnlyIfItTakesAnothersPlace(t *testing.T) {
	checks := 0
	k := keeperChecking(filepath.Join(t.TempDir(), "cup.arbitro"), func(string) error { checks++; return nil })
	for range keptOfEach + 1 {
		add(t, k, Pairing)
	}
	if checks != 1 || len(k.List()) != keptOfEach {
		t.Errorf("%d checks left %d backups", checks, len(k.List()))
	}
}

func TestACopyThatTheStickGarblesIsNotLeftThere(t *testing.T) {
	stick := t.TempDir()
	k := keeperChecking(filepath.Join(t.TempDir(), "cup.arbitro"), func(path string) error {
		if filepath.Dir(filepath.Dir(path)) == stick {
			return os.ErrInvalid
		}
		return nil
	})
	check(t, k.SetSecond(stick))
	add(t, k, Routine)
	if second, _ := k.Second(); k.Trouble() == nil || msg.TextOf(k.Trouble()).Key != "backup.second_garbled" || len(second.List()) > 0 {
		t.Errorf("got %v, and the stick has %v", k.Trouble(), second.List())
	}
}

func TestAnAutomaticBackupLeavesRoomForTheNextChange(t *testing.T) {
	const size = 3 << 20
	path := filepath.Join(t.TempDir(), "cup.arbitro")
	check(t, os.WriteFile(path, make([]byte, size), 0o666))
	k := keeper(path)
	k.free = func(string) (uint64, bool) { return size * 3 / 2, true }
	k.Take(Pairing, some, salvaged)
	if err := k.Wait(); err == nil || msg.TextOf(err).Key != "backup.no_room" || len(k.List()) > 0 {
		t.Errorf("got %v, and %v", err, k.List())
	}
	k.free = func(string) (uint64, bool) { return size * 3, true }
	add(t, k, Pairing)
}
