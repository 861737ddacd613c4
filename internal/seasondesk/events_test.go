package seasondesk

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/sample"
	"arbitro/internal/season"
	"arbitro/rules"
	"arbitro/tournament"
)

func played(seed int64) sample.Plan {
	return sample.Plan{Game: "generic", Seed: seed, Players: 5, Rounds: 2, Played: 2}
}

func (c *club) ratings() map[string]float64 {
	ratings := map[string]float64{}
	for _, row := range c.Snapshot().Rows {
		ratings[row.Name] = row.Rating
	}
	return ratings
}

func (c *club) wantFreshness(id season.EventID, want season.Freshness) {
	c.t.Helper()
	if got := c.Check(c.t.Context())[id]; got != want {
		c.t.Errorf("event %d is %s, and should be %s", id, got, want)
	}
}

func TestRefreshingAnOldEventCorrectsEveryLaterRating(t *testing.T) {
	c := newClub(t, season.Values{"rating": "area"})
	january, february := c.event("January", "2027-01-10", played(1)), c.event("February", "2027-02-10", played(2))
	c.add(february.Path())
	c.add(january.Path())
	before := c.ratings()

	c.must(january.Set(t.Context(), rules.Values{"place": "Elsewhere"}))
	c.wantFreshness(2, season.Current)
	c.must(january.Confirmed().EnterResult(t.Context(), january.Event().Games(1)[0], tournament.Result{Answers: rules.Answers{rules.FieldForfeit: "a"}}))
	c.wantFreshness(2, season.Changed)
	c.must(c.Refresh(t.Context(), c.Snapshot().Events()))
	c.wantFreshness(2, season.Current)

	fresh := newClub(t, season.Values{"rating": "area"})
	fresh.add(january.Path())
	fresh.add(february.Path())
	if got := c.ratings(); maps.Equal(got, before) || !maps.Equal(got, fresh.ratings()) || len(c.Snapshot().State().Games) != 7 {
		t.Errorf("got %v from %v, want %v", got, before, fresh.ratings())
	}
	c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	c.wantFreshness(2, season.Changed)
	if !maps.Equal(c.ratings(), before) {
		t.Errorf("undone, the ratings are %v, and were %v", c.ratings(), before)
	}
}

func TestAnEventCountsOnceAndOutlivesItsFile(t *testing.T) {
	c := newClub(t, nil)
	cup := c.event("Cup", "2027-01-10", played(1))
	c.add(cup.Path())
	copied := c.write("renamed.bin", c.bytesOf(cup.Path()))
	_, err := c.Confirmed().Add(t.Context(), copied, season.Terms{})
	wantRefusal(t, err, "already, as Cup")

	c.must(cup.Adjust(t.Context(), cup.Event().Players()[0], 50, "Painting"))
	if _, err := c.Add(t.Context(), cup.Path(), season.Terms{}); !errors.As(err, new(*desk.Question)) {
		t.Errorf("another version was not asked about: %v", err)
	}
	check(t, cup.Close())
	check(t, os.Remove(cup.Path()))
	c.reopen()
	c.wantFreshness(1, season.Missing)
	if receipt := c.must(c.Refresh(t.Context(), c.Snapshot().Events())); len(receipt.Warnings) != 1 || len(c.Snapshot().Rows) != 5 {
		t.Errorf("got %v and %d people", receipt, len(c.Snapshot().Rows))
	}
	_, err = c.RefreshFrom(t.Context(), c.Snapshot().Event(1), c.event("Other", "", played(2)).Path())
	wantRefusal(t, err, "another event")
	c.must(c.RefreshFrom(t.Context(), c.Snapshot().Event(1), copied))
	c.wantFreshness(1, season.Current)
}

func TestAnUnfinishedEventAsksFirst(t *testing.T) {
	c := newClub(t, nil)
	plan := played(1)
	plan.Played = 1
	path := c.event("Cup", "", plan).Path()
	if _, err := c.Add(t.Context(), path, season.Terms{}); !errors.As(err, new(*desk.Question)) || len(c.Snapshot().Rows) > 0 {
		t.Fatalf("got %v", err)
	}
	c.must(c.Confirmed().Add(t.Context(), path, season.Terms{}))
	if e := c.Snapshot().Event(1); !e.Unfinished || e.Rounds != 1 {
		t.Errorf("got %+v", e)
	}
}

func TestTheDisqualifiedAreRatedButScoreNothing(t *testing.T) {
	c := newClub(t, season.Values{"rating": "elo"})
	cup := c.event("Cup", "", played(1))
	cheat := cup.Event().Players()[0]
	c.must(cup.Disqualify(t.Context(), cheat, true))
	c.add(cup.Path())
	s := c.Snapshot()
	if row := s.Known(cheat.Name); row.Place != 0 || row.Points != 0 || len(s.Meetings(row)) == 0 || s.Event(1).Players != 4 {
		t.Errorf("got %+v in %+v", row, s.Event(1))
	}
}

func TestFilesOfTheFirstReleaseCountAndAreLeftAsTheyWere(t *testing.T) {
	paths, _ := filepath.Glob("../desk/testdata/*.arbitro") // the pattern is well formed
	if len(paths) == 0 {
		t.Fatal("there is no file of an earlier release")
	}
	for _, path := range paths {
		c := newClub(t, nil)
		before := c.bytesOf(path)
		old := c.write("old.arbitro", before)
		c.must(c.Confirmed().Add(t.Context(), old, season.Terms{}))
		beside, _ := filepath.Glob(c.in("old*"))
		if !bytes.Equal(before, c.bytesOf(old)) || len(beside) != 1 || len(c.Snapshot().State().Games) == 0 {
			t.Errorf("%s changed, or gave no games, and left %v", path, beside)
		}
	}
}

func TestAFileThatCannotCountIsNamedAndChangesNothing(t *testing.T) {
	c := newClub(t, nil)
	sound := c.bytesOf(c.event("Cup", "", played(1)).Path())
	newer := bytes.Clone(sound)
	binary.BigEndian.PutUint32(newer[60:], 99) // SQLite's user_version
	before := c.bytesOf(c.Path())
	for name, file := range map[string]struct {
		content []byte
		words   string
	}{
		"cut.arbitro":   {sound[:len(sound)/2], "is damaged"},
		"newer.arbitro": {newer, "newer Arbitro"},
		"text.arbitro":  {[]byte("place,name\n1,Ann Sample\n"), "not an Arbitro event"},
		"other.season":  {before, "not an Arbitro event"},
		"picture.png":   {[]byte("\x89PNG\x00\x00"), "picture.png"},
		"empty.csv":     {nil, "empty.csv"},
	} {
		_, err := c.Confirmed().Add(t.Context(), c.write(name, file.content), season.Terms{})
		wantRefusal(t, err, name+" was not added")
		wantRefusal(t, err, file.words)
		if !bytes.Equal(c.bytesOf(c.in(name)), file.content) || !bytes.Equal(c.bytesOf(c.Path()), before) {
			t.Errorf("%s or the season was written to", name)
		}
	}
	_, err := Open(t.Context(), c.write("event.season", sound), desk.CommandLine)
	wantRefusal(t, err, "not an Arbitro season")
}

func TestADamagedSeasonIsRestoredFromItsBackup(t *testing.T) {
	c := newClub(t, nil)
	c.add(c.write("places.csv", []byte("place,name\n1,Ann Sample\n2,Bob Sample\n")))
	check(t, c.Close())
	c.write("club.season", []byte("no longer a database"))
	backups := desk.FindBackups(t.Context(), c.Path()).List
	if len(backups) != 1 || backups[0].Unusable != nil || backups[0].Events != 1 {
		t.Fatalf("got %+v", backups)
	}
	c.must(desk.Restore(t.Context(), c.Path(), backups[0].Path, desk.CommandLine))
	c.reopen()
	if len(c.Snapshot().Rows) != 2 {
		t.Errorf("got %v", c.Snapshot().Rows)
	}
}

func TestAChangeDecidedOnAnOldViewIsRefused(t *testing.T) {
	c := newClub(t, nil)
	c.add(c.write("first.csv", []byte("place,name\n1,Ann Sample\n")))
	seen := c.Snapshot()
	other, err := Open(t.Context(), c.Path(), desk.CommandLine)
	check(t, err)
	c.must(other.Remove(t.Context(), seen.Event(1)))
	c.must(other.Add(t.Context(), c.write("second.csv", []byte("place,name\n1,Bob Sample\n")), season.Terms{}))
	check(t, other.Close())

	_, err = c.Rename(t.Context(), seen.Rows[0].Person, "Cy Sample")
	wantRefusal(t, err, "changed elsewhere")
	_, err = c.Remove(t.Context(), seen.Event(1))
	wantRefusal(t, err, "changed elsewhere")
	_, err = c.Undo(t.Context(), seen.Undo)
	wantRefusal(t, err, "changed elsewhere")
}
