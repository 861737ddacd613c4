package desk

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"arbitro/internal/backup"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/tournament"
)

// backups lists those of the event's backups that were made for a reason, the newest first.
func (c cup) backups(reason backup.Reason) []Backup {
	return slices.DeleteFunc(c.Backups(c.tb.Context()).List, func(b Backup) bool { return b.Reason != reason })
}

// follow runs Follow until the test ends, and returns what it last said was wrong.
func (c cup) follow() func() error {
	var mu sync.Mutex
	var latest error
	go c.Follow(c.tb.Context(), func(err error) {
		mu.Lock()
		defer mu.Unlock()
		latest = err
	})
	return func() error {
		mu.Lock()
		defer mu.Unlock()
		return latest
	}
}

func TestEachPairingIsPrecededByABackupOfTheEventAsItWas(t *testing.T) {
	c := newCup(t, 8, nil)
	c.play(1)
	before := c.Event().State()
	c.pair()
	if _, err := c.Pair(t.Context(), 2, tournament.PairAbsentees); err == nil {
		t.Fatal("paired twice")
	}
	made := c.backups(backup.Pairing)
	if len(made) != 2 || made[0].Glance != (store.Glance{Players: 8, Round: 1, Games: 4, Results: 4}) || made[1].Round != 0 {
		t.Fatalf("got %v", made)
	}
	c.must(Restore(t.Context(), c.Path(), made[0].Path, Window))
	if !c.reopened().is(before) {
		t.Error("the backup is not the event before round 2")
	}
}

func TestARunOfCommandsBacksUpEveryFewMinutesAndAtTheEndOfTheRound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCup(t, 10, nil)
		c.pair()
		c.must(Receipt{}, c.Close())
		for table := 1; table <= 5; table++ {
			time.Sleep(backup.Every/2 + time.Second)
			command := c.reopened()
			command.must(command.reportTable(table))
			command.must(Receipt{}, command.Close())
		}
		var results []int
		for _, b := range c.backups(backup.Routine) {
			results = append(results, b.Results)
		}
		if !slices.Equal(results, []int{5, 4, 2, 0}) {
			t.Errorf("the backups have %v results", results)
		}
	})
}

func TestAWindowBacksUpItsLastChangeUnpromptedAndThenRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := midRound(t)
		c.follow()
		before := len(c.backups(backup.Routine))
		time.Sleep(2*backup.Every + time.Minute)
		if made := c.backups(backup.Routine); len(made) != before+1 || made[0].Results != 1 {
			t.Fatalf("got %v", made)
		}
		c.must(c.reportTable(2))
		c.must(c.reportTable(3))
		c.must(Receipt{}, c.Close())
		if made := c.backups(backup.Routine); made[0].Results != 3 {
			t.Errorf("after closing, the newest has %d results", made[0].Results)
		}
	})
}

func TestLinksAndWaitingReportsAreBackedUpThoughNoResultComesIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := midRound(t)
		c.follow()
		time.Sleep(2 * backup.Every)
		c.must(Receipt{}, c.MakeLinks(t.Context()))
		c.sends(2, vp(17, 12), hall.Waiting)
		time.Sleep(2 * backup.Every)
		path := filepath.Join(t.TempDir(), "spare"+Extension)
		c.must(Restore(t.Context(), path, c.backups(backup.Routine)[0].Path, Window))
		spare, err := Open(t.Context(), path, Window)
		c.must(Receipt{}, err)
		if s := spare.Snapshot(); len(s.Claims()) != 1 || s.Hall.Secret(s.Event, c.at(2)) != c.secret(2) {
			t.Errorf("the newest backup has the claims %v, or other links", s.Claims())
		}
		c.must(Receipt{}, spare.Close())
	})
}

func TestAMissingStickWarnsWithoutBlockingAndCatchesUpWhenItIsBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, media := newCup(t, 8, nil), t.TempDir()
		stick, pocket := filepath.Join(media, "stick"), filepath.Join(media, "pocket")
		c.must(Receipt{}, os.Mkdir(stick, 0o777))
		c.settleBackups()
		c.must(c.SetSecondFolder(t.Context(), stick))
		trouble := c.follow()

		c.must(Receipt{}, os.Rename(stick, pocket))
		c.pair()
		time.Sleep(time.Second)
		if _, err := os.Stat(stick); trouble() == nil || msg.TextOf(trouble()).Key != "backup.second_missing" || err == nil {
			t.Fatalf("got %v; a folder was made where the stick was: %t", trouble(), err == nil)
		}

		c.must(Receipt{}, os.Rename(pocket, stick))
		time.Sleep(10 * time.Second)
		copies := FindBackups(t.Context(), filepath.Join(stick, "cup"+Extension)).List
		if trouble() != nil || len(copies) != 2 || copies[0].Reason != backup.Pairing || copies[0].Players != 8 {
			t.Errorf("got %v, and the stick has %v", trouble(), copies)
		}
	})
}

func TestABackupThatCannotBeMadeDoesNotStopThePairing(t *testing.T) {
	c := newCup(t, 8, nil)
	c.settleBackups()
	folder := c.file.Keeper().Folder()
	c.must(Receipt{}, os.RemoveAll(folder))
	c.must(Receipt{}, os.WriteFile(folder, nil, 0o666))
	c.pair()
	if _, err := c.BackUp(t.Context()); err == nil || msg.TextOf(c.BackupTrouble()).Key != "backup.failed" {
		t.Errorf("got %v and %v", err, c.BackupTrouble())
	}
}

func TestARestoreShowsInAnOpenWindowAndCanItselfBeTakenBack(t *testing.T) {
	c := midRound(t)
	earlier := c.Event().State()
	c.must(c.BackUp(t.Context()))
	c.must(c.reportTable(2))
	c.must(c.AddHelper(t.Context(), hall.Referee, "Sample Referee"))
	later := c.Snapshot()

	c.must(Restore(t.Context(), c.Path(), c.backups(backup.Manual)[0].Path, CommandLine))
	if _, err := c.Undo(t.Context(), later.Undo); msg.CodeOf(err) != msg.CodeConflict {
		t.Errorf("an undo of what is no longer there gave %v", err)
	}
	if now := c.Snapshot(); !c.is(earlier) || now.Revision <= later.Revision || !slices.Equal(now.Hall.Helpers, later.Hall.Helpers) {
		t.Fatalf("the window is at revision %d, with referees %v", now.Revision, now.Hall.Helpers)
	}
	if v, err := c.Verify(t.Context()); err != nil || len(v.Faults) > 0 || v.Rounds != 1 {
		t.Errorf("verifying gave %v and %v", v, err)
	}

	c.must(Restore(t.Context(), c.Path(), c.backups(backup.Replaced)[0].Path, CommandLine))
	c.must(Receipt{}, c.Refresh(t.Context()))
	if !c.is(later.Event.State()) {
		t.Error("the replaced event did not come back")
	}
}

func TestAWindowFollowsTheRestoreOfItsDamagedFile(t *testing.T) {
	c := midRound(t)
	earlier := c.Event().State()
	c.must(c.BackUp(t.Context()))
	c.must(c.reportTable(2)) // the restore's entry will have this one's number
	c.overwrite(c.content()[:6000])
	c.must(Restore(t.Context(), c.Path(), c.backups(backup.Manual)[0].Path, CommandLine))
	c.must(Receipt{}, c.Refresh(t.Context()))
	if !c.is(earlier) {
		t.Error("the window still shows what was replaced")
	}
}

func TestWhatIsSavedDuringRestoresIsInTheEventOrInWhatWasReplaced(t *testing.T) {
	c := newCup(t, 2, nil)
	c.must(c.BackUp(t.Context()))
	from := c.backups(backup.Manual)[0].Path
	var saved []string
	var writer sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	writer.Go(func() {
		for name := "x"; ctx.Err() == nil && len(name) < 60; name += "x" {
			if _, err := c.AddPlayer(t.Context(), tournament.Profile{Name: name}); err != nil {
				t.Error(err)
			}
			saved = append(saved, name)
			time.Sleep(2 * time.Millisecond)
		}
	})
	for range 4 {
		if _, err := Restore(t.Context(), c.Path(), from, CommandLine); err != nil {
			t.Error(err)
		}
	}
	stop()
	writer.Wait()
	players := len(c.reopened().Event().State().Players) - 2
	for _, b := range c.backups(backup.Replaced) {
		players += b.Players - 2
	}
	if players != len(saved) {
		t.Errorf("%d players were saved, and %d can be found", len(saved), players)
	}
}

func TestADamagedBackupIsNotRestored(t *testing.T) {
	c := midRound(t)
	before, spoilt := c.content(), c.content()
	clear(spoilt[len(spoilt)-4096:])
	for name, data := range map[string][]byte{"a lost page": spoilt, "empty": nil, "text": []byte("name,club\n")} {
		from := filepath.Join(t.TempDir(), "old"+BackupExtension)
		c.must(Receipt{}, os.WriteFile(from, data, 0o666))
		if _, err := Restore(t.Context(), c.Path(), from, Window); FaultOf(err) != Unsound || !bytes.Equal(before, c.content()) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestABackupIsNotOpenedAsAnEvent(t *testing.T) {
	c := midRound(t)
	if _, err := Open(t.Context(), c.backups(backup.Pairing)[0].Path, Window); err == nil || msg.TextOf(err).Key != "file.is_backup" {
		t.Errorf("got %v", err)
	}
}

// BenchmarkBackUp is what a backup adds to pairing round 5 of 256 players, the wait for the disk included.
func BenchmarkBackUp(b *testing.B) {
	c := beforeRoundFive(b)
	for b.Loop() {
		c.must(Receipt{}, c.file.View(b.Context(), func(tx *store.Tx) error {
			c.file.TakeBackup(tx, backup.Pairing)
			return nil
		}))
		c.settleBackups()
	}
}
