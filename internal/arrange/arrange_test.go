package arrange_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arbitro/internal/arrange"
	"arbitro/rules"
)

var table = rules.Plan{W: 180, H: 120}

func onTable(r rules.Rect) bool {
	return r.X >= 0 && r.Y >= 0 && r.X+r.W <= table.W && r.Y+r.H <= table.H
}

func tenths(t *rapid.T, label string, least, most float64) float64 {
	return float64(rapid.IntRange(int(least*10), int(most*10)).Draw(t, label)) / 10
}

func TestNoGestureTakesAPieceOffTheTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := arrange.Kept(table, rules.Rect{X: tenths(t, "x", 0, 180), Y: tenths(t, "y", 0, 120), W: tenths(t, "w", 1, 180), H: tenths(t, "h", 1, 120)})
		moved := arrange.Moved(table, r, tenths(t, "dx", -200, 200), tenths(t, "dy", -200, 200))
		if turned := arrange.Turned(table, moved); !onTable(moved) || !onTable(turned) {
			t.Fatalf("%v was moved to %v and turned to %v", r, moved, turned)
		}
	})
}

func TestTwoTurnsBringAPieceBack(t *testing.T) {
	r := rules.Rect{X: 50, Y: 40, W: 10, H: 5}
	if once := arrange.Turned(table, r); once.W != 5 || arrange.Turned(table, once) != r {
		t.Errorf("%v turns to %v, and then to %v", r, once, arrange.Turned(table, once))
	}
}

func TestAClickTakesTheSmallestPieceUnderItOrOneWithinReach(t *testing.T) {
	plan := table
	for _, r := range []rules.Rect{{Y: 55, W: 180, H: 10}, {X: 40, Y: 52, W: 8, H: 16}} {
		plan.Pieces = append(plan.Pieces, rules.Placed{Piece: rules.Piece{Rect: r}})
	}
	for at, want := range map[[2]float64]int{{44, 60}: 1, {49, 60}: 0, {100, 54}: 0, {100, 50}: -1} {
		if got := arrange.At(plan, at[0], at[1], 2); got != want {
			t.Errorf("a click at %v takes %d, not %d", at, got, want)
		}
	}
	if added := arrange.New(plan, rules.Kind{W: 22, H: 16}); added.Y < 66 && added.Y+added.H > 54 {
		t.Errorf("a new piece lands in the river, at %v", added)
	}
}

func TestAListOfTablesIsReadAsPeopleWriteIt(t *testing.T) {
	if got, err := arrange.Tables("7, 2–4,3", 7); err != nil || !slices.Equal(got, []int{2, 3, 4, 7}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, wrong := range []string{"", "0", "8", "4-2", "2,,3", "all"} {
		if got, err := arrange.Tables(wrong, 7); err == nil {
			t.Errorf("%q was read as %v", wrong, got)
		}
	}
}
