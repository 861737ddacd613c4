package desk

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"arbitro/internal/backup"
	"arbitro/internal/faulty"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// midRound returns an event in which table 1 has its result, and the others are open.
func midRound(tb testing.TB) cup {
	tb.Helper()
	c := newCup(tb, 8, nil)
	c.pair()
	c.must(c.reportTable(1))
	c.settleBackups()
	return c
}

func (c cup) reportTable(table int) (Receipt, error) {
	g := c.Event().Games(c.Event().LastRound())[table-1]
	return c.EnterResult(c.tb.Context(), g, totalsFor(g))
}

func (c cup) settleBackups() { c.must(Receipt{}, c.file.Keeper().Wait()) }

func (c cup) content() []byte {
	c.tb.Helper()
	data, err := os.ReadFile(c.Path())
	c.must(Receipt{}, err)
	return data
}

func (c cup) overwrite(data []byte) { c.must(Receipt{}, os.WriteFile(c.Path(), data, 0o666)) }

// rival returns the bytes of a copy of the event, in which another change was made than the one that
// is then made here. The two files are alike in size, revision and count of commits.
func (c cup) rival() []byte {
	other := c.reopened()
	other.must(other.SaveElsewhere(c.tb.Context(), filepath.Join(c.tb.TempDir(), "rival"+Extension)))
	other.must(other.reportTable(3))
	other.must(Receipt{}, other.Close())
	c.must(c.reportTable(4))
	c.settleBackups()
	return other.content()
}

var faults = []struct {
	name    string
	fault   Fault
	key     string
	history bool // it survives saving elsewhere
	strike  func(cup) (mend func())
}{
	{"a full disk", Unwritable, "file.full", true, func(c cup) func() { return faulty.FillDisk(c.tb) }},
	{"a read-only folder", Unwritable, "file.read_only", true, func(c cup) func() { return faulty.Protect(c.tb, filepath.Dir(c.Path())) }},
	{"a removed file", Gone, "file.gone", true, func(c cup) func() {
		c.must(Receipt{}, os.Remove(c.Path()))
		return func() {}
	}},
	{"a removed folder", Gone, "file.gone", true, func(c cup) func() {
		c.must(Receipt{}, os.RemoveAll(filepath.Dir(c.Path())))
		return func() {}
	}},
	{"another file moved into its place", Replaced, "file.replaced", true, func(c cup) func() {
		c.must(Receipt{}, os.WriteFile(c.Path()+".new", c.rival(), 0o666))
		c.must(Receipt{}, os.Rename(c.Path()+".new", c.Path()))
		return func() {}
	}},
	{"another file copied over it", Replaced, "file.replaced", false, func(c cup) func() {
		c.overwrite(c.rival())
		return func() {}
	}},
	{"a file cut short", Unsound, "file.damaged", false, func(c cup) func() {
		c.overwrite(c.content()[:6000])
		return func() {}
	}},
	{"a file full of noise", Unsound, "file.not_an_event", false, func(c cup) func() {
		c.overwrite(bytes.Repeat([]byte("noise"), 9000))
		return func() {}
	}},
	{"a file upgraded by a newer release", Newer, "file.newer", false, func(c cup) func() {
		faulty.MakeNewer(c.tb, c.Path())
		return func() {}
	}},
}

func TestAfterAFaultNothingShowsAsSavedAndTheEventGoesOnElsewhere(t *testing.T) {
	if faulty.RanApart(t) {
		return
	}
	for _, m := range faults {
		t.Run(m.name, func(t *testing.T) {
			elsewhere := filepath.Join(t.TempDir(), "elsewhere"+Extension)
			c := midRound(t)
			c.must(c.AddHelper(t.Context(), hall.Referee, "Sample Referee"))
			mend := m.strike(c)
			shown := c.Snapshot()
			_, err := c.reportTable(2)
			mend()
			if FaultOf(err) != m.fault || msg.TextOf(err).Key != m.key || msg.CodeOf(err) != msg.CodeStorage {
				t.Fatalf("got %v, a fault of kind %q", err, FaultOf(err))
			}
			if c.Snapshot() != shown {
				t.Fatal("the event changed")
			}

			receipt, err := c.SaveElsewhere(t.Context(), elsewhere)
			c.must(receipt, err)
			if kept := c.Snapshot().Undo.ID != 0; kept != m.history || (len(receipt.Warnings) == 0) != m.history {
				t.Errorf("history kept: %t, with warnings %v", kept, receipt.Warnings)
			}
			if again := c.reopened(); !again.is(shown.Event.State()) || len(again.Snapshot().Hall.Helpers) != 1 {
				t.Error("the new file is not the event that was shown")
			}
			c.must(c.reportTable(2))
			if c.Path() != elsewhere || !c.reopened().Event().Games(1)[1].Finished() {
				t.Error("the result is not in the new file")
			}
		})
	}
}

func TestOnceThereIsRoomAgainTheSameFileTakesTheResult(t *testing.T) {
	if faulty.RanApart(t) {
		return
	}
	c := midRound(t)
	mend := faulty.FillDisk(t)
	_, refused := c.reportTable(2)
	_, noCopy := c.SaveElsewhere(t.Context(), c.Path()+".copy")
	mend()
	if _, err := os.Stat(c.Path() + ".copy"); refused == nil || FaultOf(noCopy) != Unwritable || err == nil {
		t.Fatalf("the result gave %v, the copy %v, and half a copy is left: %t", refused, noCopy, err == nil)
	}
	c.must(c.reportTable(2))
	if !c.reopened().is(c.Event().State()) {
		t.Error("the file differs from what is shown")
	}
}

func TestSavingElsewhereNeverOverwrites(t *testing.T) {
	c, other := midRound(t), newCup(t, 2, nil)
	before, path := other.content(), c.Path()
	if _, err := c.SaveElsewhere(t.Context(), other.Path()); msg.CodeOf(err) != msg.CodeConflict || c.Path() != path || !bytes.Equal(before, other.content()) {
		t.Errorf("got %v", err)
	}
}

func TestAnEventWhoseFileIsRemovedIsRescuedAsABackup(t *testing.T) {
	if faulty.RanApart(t) {
		return
	}
	c := midRound(t)
	c.must(Receipt{}, os.Remove(c.Path()))
	for range 2 {
		if err := c.watchOver(t.Context(), false); !errors.Is(err, Gone) {
			t.Fatalf("got %v", err)
		}
	}
	c.settleBackups()
	rescued := c.backups(backup.Rescued)
	if len(rescued) != 1 {
		t.Fatalf("rescued %d times", len(rescued))
	}
	c.must(Restore(t.Context(), c.Path(), rescued[0].Path, CommandLine))
	if !c.reopened().is(c.Event().State()) {
		t.Error("the restored event is not the one that was shown")
	}
}

func TestAFileThatWillNotOpenIsLeftAloneAndCanBeRestored(t *testing.T) {
	for name, spoil := range map[string]func(cup){
		"cut short":   func(c cup) { c.overwrite(c.content()[:6000]) },
		"no header":   func(c cup) { c.overwrite(append(make([]byte, 100), c.content()[100:]...)) },
		"lost pages":  func(c cup) { c.overwrite(append(c.content()[:8192], make([]byte, len(c.content())-8192)...)) },
		"newer":       func(c cup) { faulty.MakeNewer(c.tb, c.Path()) },
		"another use": func(c cup) { c.overwrite([]byte("name,club\n")) },
	} {
		t.Run(name, func(t *testing.T) {
			c := midRound(t)
			c.must(c.BackUp(t.Context()))
			c.must(Receipt{}, c.Close())
			spoil(c)
			spoilt := c.content()
			_, err := Open(t.Context(), c.Path(), Window)
			if fault := FaultOf(err); (fault != Unsound && fault != Newer) || !bytes.Equal(spoilt, c.content()) {
				t.Fatalf("got %v", err)
			}
			c.must(Restore(t.Context(), c.Path(), c.backups(backup.Manual)[0].Path, Window))
			again := c.reopened()
			if !again.is(c.Event().State()) {
				t.Error("the restored event differs")
			}
			again.must(again.AddPlayer(t.Context(), tournament.Profile{Name: "Late Sample"}))
			kept := c.backups(backup.Replaced)
			if data, err := os.ReadFile(kept[0].Path); err != nil || len(kept) != 1 || !bytes.Equal(data, spoilt) || kept[0].Unusable == nil && name != "lost pages" {
				t.Errorf("what was replaced is kept as %v (%v)", kept, err)
			}
		})
	}
}
