package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
)

func TestTheByeIsARowOfTheRoundAndOpensNoSheet(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 3, Rounds: 2, Language: i18n.English})
	o.ctrl(fyne.KeyEnter) // the keypad's
	o.sees("Bye", o.event().Player(o.event().Byes(1)[0].Player).Name, "No game in this round")
	o.types("↓")
	o.sees("Save")
	o.types("↓")
	if strings.Contains(o.text(), "Save") {
		t.Errorf("the game's sheet is still open:\n%s", o.text())
	}
}

func TestAFinishedEventOffersNoRoundToHoldBack(t *testing.T) {
	for played, offered := range map[int]bool{1: true, 2: false} {
		o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Played: played, Language: i18n.English})
		o.frame.Show(host.Hall)
		if got := strings.Contains(o.text(), "Hold back round"); got != offered {
			t.Errorf("after %d of 2 rounds it is offered: %t\n%s", played, got, o.text())
		}
	}
}

func TestTheFootNamesTheFileWithoutItsPath(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Language: i18n.English})
	o.sees("“sample.arbitro”", "Open the folder")
	if strings.Contains(o.text(), o.home) {
		t.Errorf("the path is in sight:\n%s", o.text())
	}
}
