package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
)

// goesToBoxAfter puts the keyboard in the first text box that follows a label.
func (o *organiser) goesToBoxAfter(label string) {
	o.t.Helper()
	passed := false
	for _, object := range o.inSight() {
		if entry, ok := object.(*ui.Entry); ok && passed {
			o.Window.Canvas().Focus(entry)
			return
		}
		passed = passed || textOf(object) == label
	}
	o.t.Fatalf("no box follows %q:\n%s", label, o.text())
}

func (o *organiser) wantSetting(key, want string) {
	o.t.Helper()
	if got := o.event().Settings().Values[key]; got != want {
		o.t.Errorf("%s is %q, want %q", key, got, want)
	}
}

func TestPointsAreTypedInBoxesAndBands(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Language: i18n.English})
	o.frame.Show(host.Settings)
	o.goesToBoxAfter("Win")
	o.types("5\t2\t1\n")
	o.wantSetting("bands", "0:2-2,1:5-1")

	o.clicks("Add a band")
	o.goesToBoxAfter("each")
	o.types("\t\t\t\t12\t7\t\t")
	o.wantSetting("bands", "0:2-2,1:5-1,12:7-1")

	o.goesToBoxAfter("each")
	o.types("20\n")
	o.wantSetting("bands", "0:2-2,1:5-1,12:7-1")
	o.clicks("Presets")
	o.clicks("Win, draw, loss")
	o.wantSetting("bands", "0:1-1,1:3-0")
	o.sees("Win\n", "Draw\n", "Loss\n")
}

func TestADateIsTypedAsInItalyOrPickedFromTheCalendar(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Language: i18n.Italian})
	o.frame.Show(host.Settings)
	o.goesToBoxAfter("Data")
	o.types("31/02/2027\n")
	o.sees("“31/02/2027” non è una data")
	o.Window.Canvas().Focused().(*ui.Entry).SelectAll()
	o.types("17/01/2027\n")
	o.wantSetting("date", "2027-01-17")

	objects := o.inSight()
	objects = objects[slices.Index(objects, o.Window.Canvas().Focused().(fyne.CanvasObject)):]
	calendar := slices.IndexFunc(objects, func(object fyne.CanvasObject) bool {
		_, pressable := object.(*ui.Pressable)
		return pressable
	})
	objects[calendar].(*ui.Pressable).Tapped(nil)
	o.sees("gennaio 2027", "Lu")
	o.clicks("24")
	o.wantSetting("date", "2027-01-24")
}

func TestPiecesAreCountedInTheirDialogFromSettings(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "operation-ww2", Players: 4, Rounds: 2, Language: i18n.English})
	o.frame.Show(host.Settings)
	o.clicks(o.Key("tables.pieces"))
	o.types("9\n")
	if o.InDialog() {
		o.clicks("Go ahead")
	}
	if stock := o.event().Settings().Values["stock"]; stock == "" {
		t.Errorf("no stock is set:\n%s", o.text())
	}
}
