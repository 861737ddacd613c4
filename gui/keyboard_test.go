package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/judged"
	"arbitro/internal/sample"
)

func TestSpaceOnAButtonIsNotTypedIntoWhatItOpens(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Language: i18n.English})
	o.frame.Show(host.Settings)
	o.goesToBoxAfter("Minutes in a round")
	o.types("\t\t")
	o.key(fyne.KeySpace)
	if !o.InDialog() {
		t.Fatalf("the timetable did not open:\n%s", o.text())
	}
	for _, object := range o.inSight() {
		if entry, ok := object.(*ui.Entry); ok && entry.IsTyped() {
			t.Errorf("the timetable is %q", entry.Text)
		}
	}
}

func TestTabKeepsTheSettingThatItReachesInSight(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "operation-ww2", Players: 4, Rounds: 2, Language: i18n.English})
	o.frame.Show(host.Settings)
	o.goesToBoxAfter("Name")
	c := o.Window.Canvas()
	for _, move := range []func(){c.FocusNext, c.FocusPrevious} {
		for step := range 35 {
			move()
			reached := c.Focused().(fyne.CanvasObject)
			if top := o.App.Driver().AbsolutePositionForObject(reached).Y; top < 0 || top+reached.Size().Height > c.Size().Height {
				t.Fatalf("step %d reached a %T at %v, in a window of %v", step, reached, top, c.Size())
			}
		}
	}
}

func TestDownLeadsFromTheSearchToThePlayerFound(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Language: i18n.English})
	o.frame.Show(host.Players)
	o.ctrl(fyne.KeyF)
	o.types("charl↓")
	o.key(fyne.KeySpace)
	if p, err := o.event().FindPlayer("Charlie Sample"); err != nil || !p.CheckedIn {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestARefusedChoiceOrMarkIsTypedOver(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Language: i18n.English})
	for _, c := range []judged.Category{{Name: "Fair play", Weights: []int{1}}, {Name: "Painting", Max: 10}} {
		if _, err := o.frame.Desk.AddCategory(t.Context(), c); err != nil {
			t.Fatal(err)
		}
	}
	o.notice()
	o.clicks("Prizes")
	o.clicks("Fair play")
	o.types("alf\nalf\nbrav\n")
	o.sees("Ballots: 1 of 4")
	o.clicks("Painting")
	o.types("\n\n11\n9\n")
	if got := o.scores("painting"); got[1] != 9 {
		t.Errorf("the scores are %v", got)
	}
}

func TestASettingsLabelIsPaintedOnceItIsScrolledTo(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "operation-ww2", Players: 4, Rounds: 2, Language: i18n.English})
	o.frame.Show(host.Settings)
	painted := func(label string) bool {
		return slices.ContainsFunc(o.inSight(), func(object fyne.CanvasObject) bool {
			text, ok := object.(*ui.Text)
			return ok && text.Text() == label && len(test.WidgetRenderer(text).Objects()) > 0
		})
	}
	if !painted("Place") || painted("Minutes in a round") {
		t.Error("at the top, more or less is painted than is in sight")
	}
	o.goesToBoxAfter("Minutes in a round")
	if painted("Place") || !painted("Minutes in a round") {
		t.Error("further down, more or less is painted than is in sight")
	}
}

func TestTwoOptionsOfOneNameAreToldApart(t *testing.T) {
	test.NewTempApp(t)
	list := ui.NewSelect([]ui.Option[int]{{Value: 1, Label: "Raid"}, {Value: 2, Label: "Raid"}}, nil)
	list.TypedRune('r')
	if list.Value() != 2 || list.Selected != "Raid (2)" {
		t.Errorf("got %d, shown as %q", list.Value(), list.Selected)
	}
}
