package gui

import (
	"fmt"
	"maps"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

// atRound returns an organiser who has just paired round 1. Table 1 plays River, and table 2 Village.
func atRound(t *testing.T, players int) *organiser {
	t.Helper()
	o := atSample(t, sample.Plan{Game: "operation-ww2", Seed: 1, Players: players, Rounds: 3, Language: i18n.English})
	o.ctrl(fyne.KeyReturn)
	return o
}

func (o *organiser) gameAt(table int) tournament.Game {
	o.t.Helper()
	g, err := o.event().GameAt(o.event().LastRound(), table)
	if err != nil {
		o.t.Fatal(err)
	}
	return g
}

func (o *organiser) tableHas(table int, want rules.Answers) {
	o.t.Helper()
	if got := o.gameAt(table).Answers; !maps.Equal(got, want) {
		o.t.Fatalf("table %d has %v, want %v", table, got, want)
	}
}

func TestThirtySheetsAreTypedInARow(t *testing.T) {
	o := atRound(t, 60)
	for _, g := range o.event().Games(1) {
		o.types(fmt.Sprintf("%d\n%s2\n3\n\n\n", g.Table, sweep(o.event(), g, rules.A))) // with two stray Enters
		if _, inEntry := o.Window.Canvas().Focused().(*ui.Entry); !inEntry {
			t.Fatalf("after table %d the keyboard is not back at the table's number", g.Table)
		}
	}
	for _, g := range o.event().Games(1) {
		if g.Answers["kills_a"] != "2" || g.Answers["kills_b"] != "3" {
			t.Errorf("table %d has %v", g.Table, g.Answers)
		}
	}
}

func TestNeitherEnterNorAnotherTablesSheetOverwritesAResult(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\n11\n\n4\n1\n")
	saved, revision := o.gameAt(1).Answers, o.frame.Snapshot.Revision
	o.types("1\n\n\n\n\n\n\n\n\n")
	o.types("1\n22\n\n5\n5\n\n\n2\n111\n\n3\n3\n")
	o.sees("Replace 28–1?")
	o.tableHas(1, saved)
	if o.frame.Snapshot.Revision != revision {
		t.Error("something was saved")
	}
}

func TestTotalsFollowEachKeyAndAMistakeIsNamed(t *testing.T) {
	o := atRound(t, 4)
	o.types("2\n1")
	o.sees("House 1 controlled", "+8")
	o.types("/4\n\n2\n\n")
	o.sees("House 2 contested", "+4")
	o.types("\n")
	o.sees("This needs an answer.")
	o.types("2\n\n13\n")
	o.sees("“13” is not a whole number from 0 to 12.")
	o.types("\b\n\n")
	o.tableHas(2, rules.Answers{"objective1": "a", "objective2.a": "4", "objective2.b": "2", "objective3": "b", "kills_a": "1"})
}

func TestAForfeitAndBareTotalsHaveTheirKeys(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\nf2\n2\nt20\n8\n")
	o.tableHas(1, rules.Answers{"forfeit": "b"})
	o.tableHas(2, rules.Answers{"vp_a": "20", "vp_b": "8"})
}

func TestAnUnknownTableIsNamed(t *testing.T) {
	o := atRound(t, 4)
	o.types("9\n")
	o.sees("Round 1 has no game at table 9.")
	o.types("1\n")
	o.sees("Bridge 1")
}

func TestAHalfTypedSheetSurvivesAChangeElsewhereAndAnotherScreen(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\n12")
	totals := tournament.Result{Answers: rules.Answers{"vp_a": "3", "vp_b": "4"}}
	if _, err := o.elsewhere().EnterResult(t.Context(), o.gameAt(2), totals); err != nil {
		t.Fatal(err)
	}
	o.notice()
	o.sees("Results: 1 of 2")
	o.ctrl(fyne.Key1)
	o.clicks("Round")
	o.types("\n\n7\n\n")
	o.tableHas(1, rules.Answers{"objective1": "a", "objective2": "b", "kills_a": "7"})
}

func TestAResultEnteredElsewhereMeanwhileIsNotSilentlyReplaced(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\n11\n\n")
	totals := rules.Answers{"vp_a": "3", "vp_b": "4"}
	if _, err := o.elsewhere().EnterResult(t.Context(), o.gameAt(1), tournament.Result{Answers: totals}); err != nil {
		t.Fatal(err)
	}
	o.types("\n\n")
	o.sees("was changed elsewhere")
	o.tableHas(1, totals)
	o.types("\n")
	o.sees("Replace 3–4?")
	o.types("y")
	o.tableHas(1, rules.Answers{"objective1": "a", "objective2": "a"})
}

func TestEscapeEmptiesAMistypedTableNumber(t *testing.T) {
	o := atRound(t, 4)
	o.types("41\x1b2\nt5\n3\n")
	o.tableHas(2, rules.Answers{"vp_a": "5", "vp_b": "3"})
}
