package gui

import (
	"context"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"arbitro/gui/internal/plan"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/rules"
)

// drags takes hold of the plan in the middle of a piece and moves the mouse, in centimetres. It returns
// what lets go.
func (o *organiser) drags(piece rules.Piece, dx, dy float64) (letGo func()) {
	view, board := inSightOfType[*plan.View](o)[0], o.Window.Canvas().Focused().(fyne.Draggable)
	x, y := piece.X+piece.W/2, piece.Y+piece.H/2
	at := view.PositionOf(x, y)
	for _, share := range []float64{0.5, 1} {
		to := view.PositionOf(x+dx*share, y+dy*share)
		board.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-at.X, to.Y-at.Y)})
		at = to
	}
	return board.DragEnd
}

func TestADraggedHouseIsCheckedOnItsWayAndSavedOnce(t *testing.T) {
	o := inTheHall(t, 8)
	o.types("2\n")
	o.sees("Every rule is kept", "Fair to both sides", "House × 3, at least 35 cm from North and South")
	house, before := o.layout(2).Pieces[0], o.changes()

	letGo := o.drags(house, 0, 21-house.Y)
	o.sees("House 1 is 21 cm from the North edge", "35 cm", "Favours one side")
	if o.changes() != before {
		t.Error("a piece was saved while it was still on the move")
	}
	letGo()
	if moved := o.layout(2).Pieces[0]; moved.X != house.X || moved.Y != 21 || o.changes() != before+1 {
		t.Errorf("%d changes moved %v to %v", o.changes()-before, house, moved)
	}
	o.types("\x1b\x1b")
	o.sees("broken rule", "Legal and fair: 3 of 4 tables.")
	o.clicks("Open the next to fix")
	o.sees("House 1 is 21 cm from the North edge")
	o.ctrl(fyne.KeyZ)
	o.sees("Every rule is kept")
}

func TestADragOutlastsAChangeElsewhereButNotOneToItsOwnPiece(t *testing.T) {
	o := inTheHall(t, 8)
	o.types("2\n")
	other, house := o.elsewhere(), o.layout(2).Pieces[0]
	letGo := o.drags(house, 3, 0)
	if _, err := other.NameTable(t.Context(), 1, "Bar"); err != nil {
		t.Fatal(err)
	}
	o.notice()
	letGo()
	house.X += 3
	if o.layout(2).Pieces[0] != house {
		t.Fatalf("the house is at %v, not %v", o.layout(2).Pieces[0], house)
	}

	letGo = o.drags(house, 3, 0)
	theirs := house.Rect
	theirs.Y++
	if _, err := other.MovePiece(t.Context(), desk.Place{Round: 1, Table: 2}, desk.Seen{Piece: house}, theirs); err != nil {
		t.Fatal(err)
	}
	o.notice()
	letGo()
	if got := o.layout(2).Pieces[0].Rect; got != theirs {
		t.Errorf("the house is at %v, not where the other hand put it", got)
	}
}

func TestAPieceIsMovedTurnedAddedAndRemovedWithoutTheMouse(t *testing.T) {
	o := inTheHall(t, 8)
	o.types("2\n\t")
	pieces, before := o.layout(2).Pieces, o.changes()
	want, board := pieces[0], o.Window.Canvas().Focused().(desktop.Keyable)
	for _, key := range []fyne.KeyName{desktop.KeyShiftLeft, fyne.KeyRight} {
		board.KeyDown(&fyne.KeyEvent{Name: key})
	}
	for range 3 {
		o.key(fyne.KeyRight)
	}
	for _, key := range []fyne.KeyName{fyne.KeyRight, desktop.KeyShiftLeft} {
		board.KeyUp(&fyne.KeyEvent{Name: key})
	}
	o.types("↑")
	want.X, want.Y = want.X+15, want.Y-1
	if o.layout(2).Pieces[0] != want || o.changes() != before+2 {
		t.Errorf("%d changes left %v, not %v", o.changes()-before, o.layout(2).Pieces[0], want)
	}

	o.types("\nsoon\n")
	o.sees("“soon” is not a length.")
	o.types("175\n")
	o.sees("does not lie on the table")
	o.types("60,5\t44\n")
	want.X, want.Y = 60.5, 44
	if o.layout(2).Pieces[0] != want {
		t.Errorf("typing left %v", o.layout(2).Pieces[0])
	}
	o.key(fyne.KeySpace)
	if turned := o.layout(2).Pieces[0]; turned.W != want.H || turned.H != want.W {
		t.Errorf("turning left %v", turned)
	}
	o.key(fyne.KeyDelete)
	o.sees("House: the table has 2")
	o.clicks("Other")
	o.clicks("House")
	o.sees("House 3", "piece added (House)")
	if now := o.layout(2).Pieces; len(now) != len(pieces) || !slices.Equal(now[:len(now)-1], pieces[1:]) {
		t.Errorf("the table has %v", now)
	}
}

func TestWhatIsHalfTypedGoesToTheTableThatIsBeingLeft(t *testing.T) {
	o := inTheHall(t, 8)
	o.types("2\n")
	o.Focus(inSightOfType[*ui.Entry](o)[0])
	o.types("By the window")
	o.clicks("All tables")
	o.sees("Table 2 · By the window")
}

func TestALayoutIsChosenAndCopiedAndAWaitingGameIsAskedAboutFirst(t *testing.T) {
	o := inTheHall(t, 8)
	o.ctrl(fyne.KeyReturn)
	o.clicks("Tables")
	o.types("2\n")
	scenario := inSightOfType[*ui.Select[rules.ScenarioID]](o)[0]
	scenario.SetSelected("Recon")
	o.sees("The game at table 2 has no result yet.")
	o.types("\x1b")
	if scenario.Value() != "village" || o.layout(2).Scenario != "village" {
		t.Fatalf("the list has %s and the table %s", scenario.Value(), o.layout(2).Scenario)
	}
	scenario.SetSelected("Recon")
	o.clicks("Go ahead")
	o.sees("Print the sheets for table 2 again.")

	o.clicks("More")
	o.clicks("Copy to other tables…")
	o.types("3-9\n")
	o.sees("is not a list of tables from 1 to 4")
	o.types("\b4\n")
	o.clicks("Go ahead")
	for _, table := range []int{3, 4} {
		if o.gameAt(table).Scenario != "recon" || !slices.Equal(o.layout(table).Pieces, o.layout(2).Pieces) {
			t.Errorf("table %d has %v", table, o.layout(table))
		}
	}
}

func TestATableThatHasPlayedItsRoundIsOnlyToBeLookedAt(t *testing.T) {
	o := inTheHall(t, 4)
	o.frame.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.Set(ctx, rules.Values{"scenarios": "per-round"})
	})
	o.ctrl(fyne.KeyReturn)
	o.types("1\n11\n\n\n\n")
	o.clicks("Tables")
	before := o.changes()
	o.types("1\n\t↑\b")
	o.sees("Table 1 · round 1", "Table 1 has finished round 1")
	if o.changes() != before {
		t.Error("the table was changed")
	}
}
