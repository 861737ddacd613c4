package desk

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"arbitro/internal/backup"
	"arbitro/internal/faulty"
	"arbitro/internal/fixture"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

const formatOne = "testdata/format-1.arbitro"

// execute changes a file as another program would, or an earlier release.
func execute(tb testing.TB, path, statements string) {
	tb.Helper()
	db, err := sql.Open("sqlite3", "file:"+filepath.ToSlash(path))
	if err == nil {
		_, err = db.ExecContext(tb.Context(), statements)
		err = errors.Join(err, db.Close())
	}
	cup{tb: tb}.must(Receipt{}, err)
}

// changeNothing does all that might be taken for a change, and is none.
func (c cup) changeNothing() {
	ctx := c.tb.Context()
	_, err := c.Verify(ctx)
	c.must(Receipt{}, err)
	c.must(Receipt{}, c.MakeLinks(ctx))
	c.must(Receipt{}, c.watchOver(ctx, true))
	c.must(c.Set(ctx, rules.Values{"rounds": "2"}))
	c.must(c.Announce(ctx, c.Snapshot().Hall.Announcement))
	if _, err := c.AddPlayer(ctx, tournament.Profile{Name: "Sample 1"}); err == nil || FaultOf(err) != "" {
		c.tb.Errorf("a name that is taken gave %v", err)
	}
}

func TestAnOlderFileIsUpgradedByItsFirstChangeAndOtherWindowsFollow(t *testing.T) {
	c := openCopy(t, formatOne)
	other := c.reopened()
	c.changeNothing()
	if beside, _ := os.ReadDir(filepath.Dir(c.Path())); len(beside) != 1 || !bytes.Equal(c.content(), fixture.Read(t, formatOne)) {
		t.Fatalf("the file has changed, or has %v beside it", beside)
	}
	c.must(c.Award(t.Context(), "Best sport", c.player("Sample 1")))
	if made := c.backups(backup.Upgrade); fixture.Format(t, c.Path()) == 1 || len(made) != 1 || !bytes.Equal(fixture.Read(t, made[0].Path), fixture.Read(t, formatOne)) {
		t.Fatalf("the backups are %v", made)
	}
	other.must(Receipt{}, other.Refresh(t.Context()))
	if !other.is(c.Event().State()) {
		t.Error("the other window has not followed")
	}
	other.must(other.Undo(t.Context(), other.Snapshot().Undo))
}

func TestAnOlderFileIsReadInAReadOnlyFolder(t *testing.T) {
	if faulty.RanApart(t) {
		return
	}
	original := openCopy(t, formatOne)
	mend := faulty.Protect(t, filepath.Dir(original.Path()))
	c := original.reopened()
	c.changeNothing()
	_, err := c.Award(t.Context(), "Best sport", c.player("Sample 1"))
	mend()
	if err == nil || msg.TextOf(err).Key != "file.read_only" || !bytes.Equal(c.content(), fixture.Read(t, formatOne)) {
		t.Errorf("a change gave %v", err)
	}
	c.must(Receipt{}, c.Refresh(t.Context()))
	if !c.is(original.Event().State()) {
		t.Error("the change that was not saved is shown")
	}
}

func TestAnEventThatCannotBeSavedIsStillServed(t *testing.T) {
	if faulty.RanApart(t) {
		return
	}
	c := midRound(t)
	faulty.Protect(t, filepath.Dir(c.Path()))
	if receipt, err := c.Serving(t.Context(), []string{"http://192.0.2.1:8080"}); err != nil || len(receipt.Warnings) != 1 {
		t.Errorf("got %v and %v", receipt, err)
	}
}

func TestACopyOfAnOlderFileIsTheSameFile(t *testing.T) {
	c := openCopy(t, formatOne)
	receipt, err := c.SaveElsewhere(t.Context(), filepath.Join(t.TempDir(), "copy"+Extension))
	c.must(receipt, err)
	if len(receipt.Warnings) > 0 || !bytes.Equal(c.content(), fixture.Read(t, formatOne)) {
		t.Errorf("the copy differs, with the warnings %v", receipt.Warnings)
	}
}

func TestARestoreKeepsTheHallWhateverTheFormats(t *testing.T) {
	upgraded := func() cup {
		c := openCopy(t, formatOne)
		c.must(c.Award(t.Context(), "Best sport", c.player("Sample 1")))
		return c
	}
	for _, from := range []string{formatOne, upgraded().Path()} {
		for _, c := range []cup{openCopy(t, formatOne), upgraded()} {
			execute(t, c.Path(), `UPDATE referees SET name = 'Other Sample', secret = 'new'; UPDATE reports SET dismissed = 0, player_b = 77;
				UPDATE hall SET revision = revision + 1, link_key = 'new', clock_added = 60000`)
			c.must(Restore(t.Context(), c.Path(), from, CommandLine))
			c.must(Receipt{}, c.Refresh(t.Context()))
			h := c.Snapshot().Hall
			if len(h.Helpers) != 1 || h.Helpers[0].Secret != "new" || h.Key != "new" || h.Clock.Added.Minutes() != 1 || h.Submissions[0].Players[1] != 77 {
				t.Errorf("from %s, the hall is %+v", from, h)
			}
		}
	}
}

func TestNeitherARestoreNorASalvageGivesAnIDTwice(t *testing.T) {
	c := newCup(t, 4, nil)
	c.must(c.BackUp(t.Context()))
	c.must(c.AddPlayer(t.Context(), tournament.Profile{Name: "Lost Sample"}))
	c.must(Restore(t.Context(), c.Path(), c.backups(backup.Manual)[0].Path, CommandLine))
	c.must(Receipt{}, c.Refresh(t.Context()))
	c.settleBackups()
	c.overwrite([]byte("noise"))
	c.must(c.SaveElsewhere(t.Context(), filepath.Join(t.TempDir(), "copy"+Extension)))
	c.must(c.AddPlayer(t.Context(), tournament.Profile{Name: "Late Sample"}))
	if id := c.player("Late Sample").ID; id != 6 {
		t.Errorf("the sixth player has the id %d", id)
	}
}
