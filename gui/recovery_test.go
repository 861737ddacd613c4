package gui

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arbitro/gui/internal/host"
	"arbitro/internal/desk"
	"arbitro/internal/faulty"
)

// waitsFor lets the window run until some text is in sight.
func (o *organiser) waitsFor(text string) {
	o.t.Helper()
	for deadline := time.After(time.Minute); !strings.Contains(o.text(), text); {
		select {
		case run := <-o.posted:
			run()
		case <-deadline:
			o.sees(text)
		}
	}
}

func TestATypedResultOutlastsAFaultAndIsSavedElsewhere(t *testing.T) {
	if faulty.RanApart(t) {
		return
	}
	for message, strike := range map[string]func(o *organiser, path string) (mend func()){
		"is full":   func(o *organiser, _ string) func() { return faulty.FillDisk(o.t) },
		"read-only": func(o *organiser, path string) func() { return faulty.Protect(o.t, filepath.Dir(path)) },
		"was removed": func(o *organiser, path string) func() {
			o.must(os.Remove(path))
			return func() {}
		},
		"is damaged": func(o *organiser, path string) func() {
			o.must(os.Truncate(path, 6000))
			return func() {}
		},
	} {
		t.Run(message, func(t *testing.T) {
			o := atPlainRound(t)
			o.types("1\n17\n12")
			mend := strike(o, o.frame.Desk.Path())
			o.types("\n")
			mend()
			o.sees(message, "Save elsewhere…")
			if len(o.event().OpenTables(1)) != 3 {
				t.Fatal("the result shows as saved")
			}

			o.clicks("Save elsewhere…")
			o.types("\n")
			o.sees("The event is now in")
			o.types("\n")
			moved := o.elsewhere().Event()
			if vp := moved.Outcome(moved.Games(1)[0]).VP; vp != [2]int{17, 12} || strings.Contains(o.text(), "Save elsewhere…") {
				t.Errorf("the new file has %v:\n%s", vp, o.text())
			}
			if o.prefs.recent()[0] != o.frame.Desk.Path() {
				t.Errorf("the recent events are %v", o.prefs.recent())
			}
		})
	}
}

func TestAFileThatIsRemovedRaisesTheAlarmByItselfAndComesBackWhole(t *testing.T) {
	if faulty.RanApart(t) {
		return
	}
	o := atPlainRound(t)
	o.types("1\n17\n12\n")
	o.must(os.Remove(o.frame.Desk.Path()))
	o.waitsFor("was removed or moved")
	o.clicks("Backups…")
	o.sees("When the file was lost")
	o.types("\n")
	o.clicks("Restore")
	o.sees("Restored the backup")
	if len(o.elsewhere().Event().OpenTables(1)) != 2 || strings.Contains(o.text(), "was removed") {
		t.Errorf("the result is lost, or the alarm is still on:\n%s", o.text())
	}
}

func TestADamagedHistoryRaisesTheAlarmAtTheEndOfTheRoundAndCostsNoResult(t *testing.T) {
	o := atPlainRound(t)
	data, err := os.ReadFile(o.frame.Desk.Path())
	o.must(err)
	o.must(os.WriteFile(o.frame.Desk.Path(), bytes.ReplaceAll(data, []byte(`{"players":`), []byte(`["players":`)), 0o666))
	o.types("1\n17\n12\n2\n17\n12\n3\n17\n12\n")
	o.waitsFor("is damaged")
	o.clicks("Backups…")
	o.sees("Automatic, without history", "Round 1: 3 of 3 results")
}

func TestHistoryRestoresTheEventAsItWasBeforeAPairing(t *testing.T) {
	o := atPlainRound(t)
	o.frame.Show(host.History)
	o.clicks("Backups…")
	o.clicks("Back up now")
	o.sees("Made by hand", "Round 1: 0 of 3 results · 6 players", "Before a pairing", "Before round 1 · 6 players")
	o.types("↓\n")
	o.sees("Go back to this backup?")
	o.clicks("Restore")
	o.sees("is kept as backup 4", "Restored the backup")
	if o.event().LastRound() != 0 {
		t.Error("round 1 is still paired")
	}
}

func TestAnEventThatWillNotOpenOffersItsBackups(t *testing.T) {
	o := atPlainRound(t)
	o.types("1\n17\n12\n")
	path := o.frame.Desk.Path()
	o.waitsForFollowing()
	o.welcome()
	o.must(os.Truncate(path, 6000))
	o.dropsFile(path)
	o.sees("The event cannot be opened", "is damaged", "Round 1: 1 of 3 results")
	o.types("\n")
	o.clicks("Restore")
	if o.frame == nil || len(o.event().OpenTables(1)) != 2 {
		t.Fatal(o.text())
	}
}

// waitsForFollowing returns once the window has shown by itself what another process did.
func (o *organiser) waitsForFollowing() {
	_, err := o.elsewhere().Set(o.t.Context(), map[string]string{"place": "Another Hall"})
	o.must(err)
	o.waitsFor("Another Hall")
}

func TestABackupFromAStickOpensAsANewEvent(t *testing.T) {
	o, stick := atPlainRound(t), t.TempDir()
	_, err := o.frame.Desk.SetSecondFolder(t.Context(), stick)
	o.must(err)
	o.welcome()
	o.dropsFile(desk.FindBackups(t.Context(), filepath.Join(stick, "sample.arbitro")).List[0].Path)
	o.types("\n")
	if o.frame == nil || o.frame.Desk.Path() != filepath.Join(o.home, "sample 2.arbitro") || o.event().LastRound() != 1 {
		t.Fatal(o.text())
	}
}

func TestAMissingStickIsSaidAtTheFootAndStopsNothing(t *testing.T) {
	o, stick := atPlainRound(t), t.TempDir()
	_, err := o.frame.Desk.SetSecondFolder(t.Context(), stick)
	o.must(err)
	o.must(os.RemoveAll(stick))
	o.types("1\n1\n0\n2\n1\n0\n3\n1\n0\n")
	o.waitsFor("second folder for backups")
	if o.InDialog() || len(o.event().OpenTables(1)) > 0 {
		t.Fatal(o.text())
	}
}
