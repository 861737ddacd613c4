package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

func (o *organiser) fitsASmallLaptop() {
	o.t.Helper()
	shown := o.inSight()[0]
	if size := shown.MinSize(); size.Width > 1280 || size.Height > 690 || strings.Contains(o.text(), i18n.MissingMark) {
		o.t.Errorf("it needs %v:\n%s", size, o.text())
	}
}

func TestAGameIsMadeInTheFormPlayedAndOfferedAgain(t *testing.T) {
	o := newOrganiser(t, i18n.English)
	o.ctrl(fyne.KeyN)
	o.types("Sample cup")
	o.clicks("Another game…")
	o.clicks("Make a new game…")
	o.types("Skirmish\nCrown\n")
	o.sees("Name both factions, or neither.")
	o.types("Rebels")
	o.clicks("Add a question")
	o.types("Holds the flag\nw\n5")
	o.sees("A trial sheet", "Holds the flag", "Crown")
	o.fitsASmallLaptop()
	o.clicks("Next: Winner and points")
	o.types("\n3\n\nx")
	o.sees("“x”")
	o.types("\b4")
	o.clicks("Add")
	o.clicks("Holds the flag, over all rounds")
	o.clicks("Next: Missions")
	o.types("\nAmbush\nOne side lies in wait.")
	o.clicks("Use this game")
	o.fitsASmallLaptop()
	o.clicks("Create the event")

	o.types("Alfa Sample\nBravo Sample\n")
	o.ctrl(fyne.KeyReturn)
	o.types("1\n10\n12\n1\n")
	o.sees("Ambush", "Rebels")
	outcome := o.event().Outcome(o.gameAt(1))
	if tieBreaks := o.event().Settings().TieBreaks; outcome.VP != [2]int{15, 12} || outcome.Points != [2]int{4, 0} || tieBreaks[len(tieBreaks)-1] != "holds_the_flag" {
		t.Errorf("got %v and %v, and the tie-breaks %v", outcome.VP, outcome.Points, tieBreaks)
	}

	o.ctrl(fyne.KeyN)
	if !slices.Contains(o.creation.game.Options, "Skirmish") {
		t.Errorf("New event offers %v", o.creation.game.Options)
	}
}

func TestABundledGameIsCopiedAndChanged(t *testing.T) {
	o := newOrganiser(t, i18n.Italian)
	o.ctrl(fyne.KeyN)
	o.types("Coppa\t\t\ti")
	o.sees("punteggio comune")
	o.fitsASmallLaptop()
	o.clicks("Un altro gioco…")
	o.clicks("Copia questo gioco e modificalo…")
	for _, page := range []string{"2  Vincitore e punti", "3  Missioni", "1  Referto"} {
		o.clicks(page)
		o.fitsASmallLaptop()
	}
	o.clicks("Usa questo gioco")
	o.clicks("Crea il torneo")
	if game := o.event().Game(); game.Name.Raw != "Impetus (regole nostre)" || !rules.AwardsPoints(o.event().Rules()) {
		t.Errorf("it plays %s", game.File.Text)
	}
}

func TestTheGameIsChangedInMidEventOnlyAfterShowingWhatChanges(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "blood-bowl", Seed: 1, Players: 4, Rounds: 3, Played: 1, Language: i18n.English})
	top := func() int { return o.event().Standings(1).Rows[0].Points }
	o.clicks("Settings")
	o.clicks("Change the game…")
	o.clicks("2  Winner and points")
	o.types("\n\n\n9")
	o.clicks("Use this game")
	o.sees("would become")
	if top() != 5 {
		t.Fatal("it did not wait for an answer")
	}
	o.clicks("Go ahead")
	if top() != 9 {
		t.Errorf("a win gives %d", top())
	}
	o.ctrl(fyne.KeyU)
	if top() != 5 {
		t.Errorf("after undoing, a win gives %d", top())
	}
}

func TestATableIsNamedAndGivenAMissionInAGameWithoutTerrain(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "../docs/examples/tank-day.toml", Seed: 1, Players: 4, Rounds: 3, Language: i18n.English})
	o.clicks("Settings")
	o.sees("Choose the club’s logo…")
	o.clicks("Name a table…")
	o.types("By the door\n")
	o.ctrl(fyne.KeyReturn)
	o.types("1\n")
	o.sees("By the door", "Holds the hill")
	o.changed(o.frame.Desk.SetMission(t.Context(), 1, 0, "breakthrough"))
	o.frame.Focus()
	o.types("1\n")
	o.sees("Tanks over the far edge")
	o.clicks("More")
	o.sees("This table’s mission", "This round’s mission")
}
