package gui

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/plan"
	"arbitro/gui/internal/ui"
	"arbitro/internal/friendly"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

// atTheFriendly returns the same organiser, turned to the window of the friendly game.
func (o *organiser) atTheFriendly() *organiser {
	return &organiser{window: &window{Shell: o.friendly}, t: o.t, home: o.home, posted: o.posted}
}

func TestAFriendlyGameIsRolledPrintedAndScoredWithNoEvent(t *testing.T) {
	o := newOrganiser(t, i18n.English)
	o.clicks("Friendly game…")
	o = o.atTheFriendly()
	for _, lacking := range []string{"River", "Emplacements", "Radio station", "Recon"} {
		o.clicks(lacking)
	}
	o.Focus(inSightOfType[*ui.Entry](o)[0])
	o.types("Alfa Sample\t3\tBravo Sample\t\t11\t7\n")
	o.sees("12 to 24")
	o.Focus(inSightOfType[*ui.Entry](o)[4])
	o.types("\b4\n")

	meeting := rules.Meeting{Names: [2]string{"Alfa Sample", "Bravo Sample"}, Tactics: [2]int{3, 0}, Pieces: 14, Scenarios: []rules.ScenarioID{"village"}}
	game, err := friendly.Roll(friendly.Request{Meeting: meeting, Seed: 7}, o.Printer)
	if err != nil {
		t.Fatal(err)
	}
	dice := 0
	for _, stage := range game.Report(o.Printer).Stages {
		for _, step := range stage.Steps {
			o.sees(step.Text)
			dice += len(step.Dice)
		}
	}
	if drawn := len(inSightOfType[*plan.View](o)); drawn != dice+1 {
		t.Errorf("%d drawings for %d dice and the plan", drawn, dice)
	}
	o.clicks("Print")
	o.types("\n")
	sheets := pdfText(t, filepath.Join(o.home, "Friendly game 7.pdf"))
	for _, want := range []string{"House 3", "Bravo Sample", "Seed 7"} {
		if !strings.Contains(sheets, want) {
			t.Errorf("%q is missing from:\n%s", want, sheets)
		}
	}

	o.clicks("Score")
	o.types("142\n\n" + "3\n5\n")
	o.sees("\n15\n", "\n17\n", "Bravo Sample wins")
	o.clicks("Unit cap and rulings…")
	for _, list := range inSightOfType[*ui.Select[string]](o) {
		if list.Value() == "contested" {
			list.SetSelectedIndex(1)
		}
	}
	o.clicks("Done")
	o.sees("\n11\n", "\n13\n", "Bravo Sample wins")
	o.clicks("Roll the dice")
	o.sees("would be lost")
}

func TestAFriendlyGameLeavesTheEventOpenAndTakesAScenarioFile(t *testing.T) {
	for _, lang := range i18n.Languages() {
		o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Language: lang})
		o.hasAtHome("docs/examples/supply-drop.toml")
		o.openFriendly()
		f := o.atTheFriendly()
		for _, scenario := range inSightOfType[interface{ SetChecked(bool) }](f) {
			scenario.SetChecked(false)
		}
		f.clicks(f.Key("friendly.roll"))
		f.sees(f.Key("friendly.no_scenario"))
		f.clicks(f.Key("tables.scenarios.add"))
		f.clicks("supply-drop.toml")
		f.clicks(f.Key("dialog.choose"))
		f.clicks(f.Key("friendly.roll"))
		f.sees(map[i18n.Language]string{i18n.English: "Canister", i18n.Italian: "Contenitore"}[lang])
		if size := f.Window.Content().MinSize(); size.Max(fyne.NewSize(1280, 640)) != fyne.NewSize(1280, 640) || strings.Contains(f.text(), i18n.MissingMark) {
			t.Errorf("%s needs %v for:\n%s", lang, size, f.text())
		}
		f.Window.Close()
		if o.frame == nil || o.friendly != nil {
			t.Errorf("the event is %v and the friendly game %v", o.frame, o.friendly)
		}
	}
}
