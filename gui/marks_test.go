package gui

import (
	"image/color"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

// drawn returns what is really painted for each text in sight that begins in some way.
func (o *organiser) drawn(start string) (parts []fyne.CanvasObject) {
	o.t.Helper()
	for _, object := range o.inSight() {
		if text, ok := object.(*ui.Text); ok && strings.HasPrefix(text.Text(), start) {
			parts = append(parts, test.WidgetRenderer(text).Objects()...)
		}
	}
	if len(parts) == 0 {
		o.t.Fatalf("%q is not in sight:\n%s", start, o.text())
	}
	return parts
}

func (o *organiser) seesMark(text string, want color.Color) {
	o.t.Helper()
	for _, part := range o.drawn(text) {
		if mark, ok := part.(*canvas.Circle); ok && mark.FillColor == want {
			return
		}
	}
	o.t.Errorf("%q has no mark in %v", text, want)
}

func TestFactionsPresenceAndPrizesHaveTheirMarks(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "operation-ww2", Seed: 1, Players: 8, Rounds: 2, Played: 2, Language: i18n.English})
	o.frame.Show(host.Players)
	o.seesMark("Axis", theme.Color(appearance.Red))
	o.seesMark("Allies", theme.Color(appearance.Blue))
	o.ctrl(fyne.KeyF)
	o.types("\n")
	o.key(fyne.KeySpace)
	if _, ticked := o.drawn("Checked in")[0].(*canvas.Line); !ticked {
		t.Error("a player who has come has no tick")
	}
	o.ctrl(fyne.KeyReturn)
	o.clicks("Add a prize")
	o.clicks("Second place")
	o.seesMark("2", theme.Color(appearance.Silver))
}

func TestTheGamesListCutsNeitherASideNorAFlag(t *testing.T) {
	for lang, texts := range map[i18n.Language][]string{i18n.English: {"Allies", "Same faction"}, i18n.Italian: {"Alleati", "Stessa fazione"}} {
		o := atSample(t, sample.Plan{Game: "operation-ww2", Seed: 1, Players: 8, Rounds: 2, Language: lang})
		if _, err := o.frame.Desk.Set(t.Context(), rules.Values{"scenario_list": "radio"}); err != nil {
			t.Fatal(err)
		}
		for _, p := range o.event().Players() {
			profile := p.Profile
			profile.Faction = "allies"
			if _, err := o.frame.Desk.EditPlayer(t.Context(), p, profile); err != nil {
				t.Fatal(err)
			}
		}
		o.notice()
		o.ctrl(fyne.KeyReturn)
		for _, text := range texts {
			for _, part := range o.drawn(text) {
				if strings.Contains(textOf(part), "…") {
					t.Errorf("cut short: %q", textOf(part))
				}
			}
		}
	}
}

func TestPointsAreAnnouncedInWords(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Language: i18n.English})
	o.frame.Show(host.Settings)
	o.goesToBoxAfter("Win")
	o.types("4\t5\t")
	o.sees("to 4 for a win, 5 for a draw and 0 for a loss", "A draw now gives 5 points, and a win can give only 4.")
	o.types("6\n")
	o.sees("“4–6 from a lead of 1” gives the loser more")
}

func TestANameOnTheSheetTakesSmallerTypeBeforeItIsCut(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "operation-ww2", Seed: 1, Players: 4, Rounds: 2, Language: i18n.Italian})
	o.ctrl(fyne.KeyReturn)
	o.frame.Show(host.Round)
	o.types("1\n1")
	for _, seat := range o.event().Games(1)[0].Seats {
		for _, part := range o.drawn(o.event().Player(seat.Player).Name) {
			if strings.Contains(textOf(part), "…") {
				t.Errorf("cut short: %q", textOf(part))
			}
		}
	}
}
