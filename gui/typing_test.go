package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

func (o *organiser) boxHolds(want string) {
	o.t.Helper()
	if box, ok := o.Window.Canvas().Focused().(*ui.Entry); !ok || box.Text != want {
		o.t.Fatalf("the keyboard is not in a box that holds %q:\n%s", want, o.text())
	}
}

func TestCtrlZUndoesTheTypingAndNeverASavedResult(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\nt20\n8\n")
	revision := o.frame.Snapshot.Revision
	o.types("41")
	for range 3 {
		o.ctrl(fyne.KeyZ)
	}
	o.boxHolds("")
	o.ctrl(fyne.KeyY)
	o.boxHolds("41")

	o.types("\x1b2\n124")
	o.ctrl(fyne.KeyZ)
	o.ctrl(fyne.KeyZ)
	o.ctrl(fyne.KeyY)
	if o.frame.Snapshot.Revision != revision {
		t.Fatal("Ctrl+Z changed the event")
	}
	o.types("1\n\n\n\n")
	o.tableHas(2, rules.Answers{"objective1": "a", "objective2": "b", "objective3": "a"})
	o.ctrl(fyne.KeyU)
	o.tableHas(2, nil)
}

func TestHalfTypedWorkOutlastsTheLanguageTheThemeAndReopening(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\n13" + "10\n9")
	o.ctrl(fyne.Key1)
	o.types("Zulu Sam")
	o.setLanguage(i18n.Italian)
	o.boxHolds("Zulu Sam")
	o.setShade("dark")
	o.setLanguage(i18n.English)
	o.open(o.frame.Desk.Path())
	o.settle()
	o.sees("Bridge 2 contested")
	o.types("\n4\n2\n")
	o.tableHas(1, rules.Answers{"objective1": "a", "objective2": "contested", "units_a": "10", "units_b": "9", "kills_a": "4", "kills_b": "2"})
	o.ctrl(fyne.Key1)
	o.boxHolds("Zulu Sam")
}

func TestAHalfTypedBoardOutlastsTheLanguage(t *testing.T) {
	result := func(midway func(*organiser)) string {
		o := atSample(t, sample.Plan{Game: "twilight-struggle", Seed: 1, Players: 4, Rounds: 2, Language: i18n.English})
		o.ctrl(fyne.KeyReturn)
		o.clicks("Referee")
		o.types("1\ncuba03italy4")
		midway(o)
		o.types("1\t\t" + "3\n219\n")
		o.clicks(o.Key("twilight.screen.record"))
		return o.gameAt(1).Evidence
	}
	undisturbed := result(func(*organiser) {})
	got := result(func(o *organiser) {
		o.types("7")
		o.setLanguage(i18n.Italian)
		o.ctrl(fyne.KeyZ)
	})
	if got == "" || got != undisturbed {
		t.Errorf("recorded %q, want %q", got, undisturbed)
	}
}

func TestANewEventsDetailsOutlastTheLanguage(t *testing.T) {
	o := newOrganiser(t, i18n.English)
	o.types("\nWinter Cup\t\tSample hall\tt")
	o.setLanguage(i18n.Italian)
	o.clicks(o.Key("create.create"))
	if s := o.event().Settings(); s.Name != "Winter Cup" || s.Place != "Sample hall" || o.event().Game().ID != "twilight-struggle" {
		t.Errorf("created %q at %q, of %s", s.Name, s.Place, o.event().Game().ID)
	}
}

func TestAHalfTypedSettingOutlastsTheLanguageAndIsSavedOnClosing(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Language: i18n.English})
	path := o.frame.Desk.Path()
	o.frame.Show(host.Settings)
	o.goesToBoxAfter(o.Key("setting.place"))
	o.Window.Canvas().Focused().(*ui.Entry).SelectAll()
	o.types("Sample hall")
	o.setLanguage(i18n.Italian)
	o.boxHolds("Sample hall")

	o.ctrl(fyne.KeyW)
	o.open(path)
	o.settle()
	o.wantSetting("place", "Sample hall")
}

func TestKeysMeantForASheetThatHasGoneDoNoHarm(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Played: 1, Language: i18n.English})
	o.ctrl(fyne.KeyReturn)
	o.types("1\n")
	o.ctrl(fyne.KeyU)
	o.types("2")
	o.boxHolds("2")

	o.types("\x1b")
	o.ctrl(fyne.KeyR)
	o.types("1\n")
	o.Tell("A dialog covers the sheet")
	o.frame.Undo()
	revision := o.frame.Snapshot.Revision
	o.types("\n" + "12\n3\n\x1b")
	if o.InDialog() || o.frame.Snapshot.Revision != revision {
		t.Errorf("the keys did something:\n%s", o.text())
	}
}
