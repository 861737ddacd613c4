package desk

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arbitro/internal/entries"
	"arbitro/internal/fixture"
	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/rules"
	"arbitro/tournament"
)

func (c cup) fills(name string, form entries.Form) {
	c.tb.Helper()
	c.must(c.FillEntries(c.tb.Context(), []tournament.Player{c.player(name)}, form))
}

func (c cup) entry(name string) entries.Entry { return c.Snapshot().Entries.Of(c.player(name).ID) }

// privateForm has a mark in each private detail. Its list is long enough to spill over several pages.
func privateForm(mark string) entries.Form {
	return entries.Form{
		Details: map[entries.Detail]string{entries.Email: mark + "@example.org", entries.Phone: mark + " 1", entries.Note: mark + " note", entries.Paid: "12,50"},
		Fields:  map[string]string{"Allergies": mark + " nuts"},
		List:    &entries.Content{Bytes: bytes.Repeat([]byte(mark+" rifles\n"), 1000)},
	}
}

func (c cup) enterEverything() {
	ctx := c.tb.Context()
	c.must(c.DefineField(ctx, tournament.Field{Name: "Allergies", Kind: tournament.TextField}))
	c.must(c.DefineField(ctx, tournament.Field{Name: "Lunch", Kind: tournament.ChoiceField, Choices: "meat\nfish", Public: true}))
	c.fills("Sample 1", privateForm("first"))
	c.fills("Sample 1", entries.Form{Fields: map[string]string{"Lunch": "fish"}})
	c.must(c.Forget(ctx, c.player("Sample 2")))
	c.must(c.RevealLists(ctx, entries.Opponents))
	c.must(c.Set(ctx, rules.Values{"capacity": "2"}))
	c.must(c.AddPlayer(ctx, tournament.Profile{Name: "Waiting Sample"}))
}

func withSecrets(t *testing.T) cup {
	t.Helper()
	c := newCup(t, 4, rules.Values{"fee": "15"})
	c.must(c.DefineField(t.Context(), tournament.Field{Name: "Allergies", Kind: tournament.TextField}))
	for _, mark := range []string{"zqoneold", "zqone"} {
		c.fills("Sample 1", privateForm(mark))
	}
	c.fills("Sample 2", privateForm("zqtwo"))
	return c
}

// holders lists the files under some folders whose bytes have a text.
func holders(t *testing.T, text string, folders ...string) (paths []string) {
	t.Helper()
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(path string, entry os.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && bytes.Contains(fixture.Read(t, path), []byte(text)) {
				paths = append(paths, path)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

func TestTheHistoryHasNoPrivateDetailAndYetUndoesThem(t *testing.T) {
	c := withSecrets(t)
	var leaks int
	fixture.Query(t, c.Path(), "SELECT count(*) FROM log LEFT JOIN patches ON entry = id WHERE text || coalesce(rows, '') GLOB '*zq*' OR text GLOB '*12?50*'", &leaks)
	if leaks > 0 {
		t.Errorf("%d entries of the history have a private detail", leaks)
	}
	c.undoes(2)
	first := c.entry("Sample 1")
	list, err := c.ListOf(t.Context(), c.player("Sample 1"), first.List)
	if first.Email != "zqoneold@example.org" || !bytes.HasPrefix(list.Bytes, []byte("zqoneold rifles")) || !c.entry("Sample 2").IsEmpty() {
		t.Errorf("undoing left %+v (%v)", c.Snapshot().Entries.All(), err)
	}
	c.must(c.Redo(t.Context(), c.Snapshot().Redo))
	if got := c.reopened().entry("Sample 1").Email; got != "zqone@example.org" {
		t.Errorf("redoing left %s", got)
	}
	if v, err := c.Verify(t.Context()); err != nil || len(v.Faults) > 0 {
		t.Errorf("verify says %v, %v", v.Faults, err)
	}
}

func TestAPaymentIsRevertedUnlessItsEntryHasChangedSince(t *testing.T) {
	c := withSecrets(t)
	c.must(c.TakeFees(t.Context(), []tournament.Player{c.player("Sample 2"), c.player("Sample 3")}))
	taken := c.Snapshot().Undo.ID
	c.pair()
	c.must(c.Revert(t.Context(), taken))
	if second, third := c.entry("Sample 2").Payment, c.entry("Sample 3").Payment; second.Cents != 1250 || third.Cents != 0 {
		t.Errorf("reverting left %v and %v", second, third)
	}
	receipt, err := c.Revert(t.Context(), taken-3)
	c.wantRefusal("revert.changed_since", receipt, err)
}

func TestForgettingClearsTheFileAndBothShelves(t *testing.T) {
	c, stick := withSecrets(t), t.TempDir()
	c.must(c.SetSecondFolder(t.Context(), stick))
	c.play(1)
	c.settleBackups()
	folders := []string{filepath.Dir(c.Path()), stick}
	before := holders(t, "zqtwo", folders...)
	if _, err := c.Forget(t.Context(), c.player("Sample 1")); !errors.As(err, new(*Question)) || len(before) < 5 {
		t.Fatalf("it did not ask (%v), or only %q have the details", err, before)
	}
	c.must(c.Confirmed().Forget(t.Context(), c.player("Sample 1")))
	c.settleBackups()
	if left, others := holders(t, "zqone", folders...), holders(t, "zqtwo", folders...); len(left) > 0 || len(others) < len(before) {
		t.Errorf("%q still have the player's details, and only %q have the other's", left, others)
	}
	for c.Snapshot().Undo.ID != 0 {
		c.must(c.Confirmed().Undo(t.Context(), c.Snapshot().Undo))
	}
	for c.Snapshot().Redo.ID != 0 {
		c.must(c.Confirmed().Redo(t.Context(), c.Snapshot().Redo))
	}
	if !c.entry("Sample 1").IsEmpty() || c.entry("Sample 2").Phone != "zqtwo 1" {
		t.Errorf("undoing and redoing everything left %+v", c.Snapshot().Entries.All())
	}
	receipt, err := c.Confirmed().Forget(t.Context(), tournament.Player{})
	if left := holders(t, "zqtwo", folders...); err != nil || len(left)+len(receipt.Warnings) > 0 {
		t.Errorf("%q still have details: %v, %v", left, receipt.Warnings, err)
	}
	for _, b := range c.Backups(t.Context()).List {
		c.must(Receipt{}, b.Unusable)
	}
}

func TestForgettingNamesWhatItCannotReachAndARestoreBringsNothingBack(t *testing.T) {
	c, stick := withSecrets(t), t.TempDir()
	c.must(c.SetSecondFolder(t.Context(), stick))
	good := c.Backups(t.Context()).List[0].Path
	garbled := strings.Replace(good, "manual", "upgrade", 1)
	fixture.WriteNew(t, garbled, fixture.Read(t, good)[100:])
	pocket := filepath.Join(t.TempDir(), "pocket")
	c.must(Receipt{}, os.Rename(stick, pocket))

	receipt, err := c.Confirmed().Forget(t.Context(), c.player("Sample 1"))
	if said := fmt.Sprint(receipt.Warnings); err != nil || len(receipt.Warnings) != 2 || !strings.Contains(said, garbled) || !strings.Contains(said, stick) {
		t.Fatalf("got %s, %v", said, err)
	}
	c.must(Restore(t.Context(), c.Path(), holders(t, "zqone", pocket)[0], CommandLine))
	c.must(Receipt{}, c.Refresh(t.Context()))
	if !c.entry("Sample 1").IsEmpty() || c.entry("Sample 2").IsEmpty() || bytes.Contains(c.content(), []byte("zqone")) {
		t.Errorf("the restore left %+v, or traces in the file", c.Snapshot().Entries.All())
	}
}

func TestAnEventRebuiltFromMemoryKeepsItsEntries(t *testing.T) {
	c := withSecrets(t)
	c.settleBackups()
	c.overwrite(bytes.Repeat([]byte("?"), 8192))
	receipt, err := c.SaveElsewhere(t.Context(), filepath.Join(t.TempDir(), "saved"+Extension))
	if err != nil || c.reopened().entry("Sample 2").Payment.Cents != 1250 || !strings.Contains(fmt.Sprint(receipt.Warnings), "forget.left_behind") {
		t.Fatalf("got %v, %v", receipt, err)
	}
	if _, err := c.ListOf(t.Context(), c.player("Sample 2"), c.entry("Sample 2").List); err == nil || msg.TextOf(err).Key != "lists.lost" {
		t.Errorf("the list gives %v", err)
	}
}

func TestAFieldAsksBeforeItsAnswersBecomePublic(t *testing.T) {
	c := withSecrets(t)
	field := c.Event().Fields()[0]
	field.Public = true
	if _, err := c.DefineField(t.Context(), field); !errors.As(err, new(*Question)) {
		t.Fatalf("got %v", err)
	}
	c.must(c.Confirmed().DefineField(t.Context(), field))
	if got := c.Event().FieldValue(c.player("Sample 2").ID, field.ID); got != "zqtwo nuts" {
		t.Errorf("the event has %q", got)
	}
	c.undoes(1)
	if len(c.Event().State().FieldValues) > 0 || c.entry("Sample 2").Fields[field.ID] != "zqtwo nuts" {
		t.Errorf("undoing left %v and %v", c.Event().State().FieldValues, c.entry("Sample 2"))
	}
}

func TestPairingAsksAboutOneWhoWantsToDrop(t *testing.T) {
	c := withSecrets(t)
	c.must(c.AskToDrop(t.Context(), c.player("Sample 3"), true))
	if _, err := c.Pair(t.Context(), 1, ""); !errors.As(err, new(*Question)) {
		t.Fatalf("got %v", err)
	}
	c.must(c.Drop(t.Context(), c.player("Sample 3")))
	c.must(c.Return(t.Context(), c.player("Sample 3")))
	c.pair()
}

func TestANewEventIsSetUpLikeAnotherAndHasNothingOfItsDay(t *testing.T) {
	old := everyFeature(t)
	path := filepath.Join(t.TempDir(), "next"+Extension)
	d, err := CreateLike(t.Context(), path, Window, Likeness{Model: old.Snapshot(), Seed: 99, Settings: rules.Values{"name": "Next", "capacity": ""}, WithPlayers: true})
	old.must(Receipt{}, err)
	defer func() { _ = d.Close() }()
	next, was := d.Snapshot(), old.Snapshot()
	for key, value := range was.Event.Settings().Values {
		if got := next.Event.Settings().Values[key]; (got == value) == (key == "name" || key == "date" || key == "capacity") {
			t.Errorf("%s is %q, and was %q", key, got, value)
		}
	}
	setUp := func(s tournament.State) tournament.State {
		return tournament.State{Attachments: s.Attachments, TableNames: s.TableNames, Fields: s.Fields}
	}
	now := next.Event.State()
	oldTable, _ := was.Event.SetupAt(1, 2)
	newTable, _ := next.Event.SetupAt(1, 2)
	if len(store.Diff(setUp(was.Event.State()), setUp(now))) > 0 || fmt.Sprint(oldTable.Layout) != fmt.Sprint(newTable.Layout) ||
		len(next.Judging.Categories) != len(was.Judging.Categories) || len(next.Judging.Prizes) != len(was.Judging.Prizes) {
		t.Error("the files, the floor, the fields, the categories or the prizes differ")
	}
	if len(now.Games)+len(now.Awards)+len(next.Judging.Marks)+len(next.Judging.Votes)+len(next.Hall.Helpers) > 0 || next.Hall.Key != "" {
		t.Error("something of the old event's day was carried over")
	}
	if got := next.Entries.Of(1); len(now.Players) != len(was.Event.Players()) || !got.Equal(entries.Entry{Email: "first@example.org", Phone: "first 1"}) {
		t.Errorf("there are %d players, the first with %+v", len(now.Players), got)
	}
	if v, err := d.Verify(t.Context()); err != nil || len(v.Faults) > 0 {
		t.Errorf("verify says %v, %v", v.Faults, err)
	}
}

// BenchmarkEntries opens an event of 2,000 players and saves a result, without and with their entries. Each has
// an address, a number, a payment, a private field and a list of 10 kB.
func BenchmarkEntries(b *testing.B) {
	for _, kind := range []string{"without", "with"} {
		c := newCup(b, 0, rules.Values{"fee": "15"})
		sheet := entries.SignUps{NewFields: []tournament.Field{{Name: "Allergies", Kind: tournament.TextField}}}
		for i := range 2000 {
			row := entries.SignUp{Entrant: tournament.Entrant{Profile: tournament.Profile{Name: fmt.Sprint("Sample ", i+1)}}}
			if kind == "with" {
				row.Form = privateForm(fmt.Sprint("sample", i))
				row.Form.List.Bytes = row.Form.List.Bytes[:10_000]
			}
			sheet.Rows = append(sheet.Rows, row)
		}
		c.must(c.ImportSignUps(b.Context(), sheet))
		c.pair()
		c.settleBackups()
		b.Run("open/"+kind, func(b *testing.B) {
			for b.Loop() {
				d, err := Open(b.Context(), c.Path(), CommandLine)
				c.must(Receipt{}, err)
				c.must(Receipt{}, d.Close())
			}
		})
		b.Run("result/"+kind, func(b *testing.B) {
			for b.Loop() {
				g := c.Event().Games(1)[0]
				c.must(c.EnterResult(b.Context(), g, totalsFor(g)))
				b.StopTimer()
				c.must(c.Undo(b.Context(), c.Snapshot().Undo))
				b.StartTimer()
			}
		})
	}
}
