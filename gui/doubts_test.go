package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestAnImpossibleScoreStaysMarkedUntilItIsConfirmedOrCorrected(t *testing.T) {
	const named = "170–12 at table 1 in round 1"
	o := atRound(t, 4)
	isMarked := func(want bool) {
		t.Helper()
		if marked := strings.Contains(o.text(), "1 impossible score to check"); marked != want {
			t.Fatalf("marked: %v, want %v:\n%s", marked, want, o.text())
		}
	}
	o.types("1\nt170\n12\n" + "2\nt20\n8\n")
	isMarked(true)
	o.ctrl(fyne.KeyReturn)
	o.sees("Go ahead", named)
	o.types("\n") // a stray Enter declines
	if o.event().LastRound() != 1 {
		t.Fatal("the next round was paired")
	}

	o.types("1\nt\n\n")
	o.sees("Let 170–12 stand")
	o.types("y")
	isMarked(false)
	o.ctrl(fyne.KeyU)
	isMarked(true)
	o.ctrl(fyne.KeyR)
	isMarked(false)
	o.types("1\nt171\n\ny")
	isMarked(true)

	o.ctrl(fyne.KeyReturn)
	o.clicks("Go ahead")
	o.clicks("Show")
	o.types("t17\n\ny")
	isMarked(false)
}
