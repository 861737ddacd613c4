package gui

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"arbitro/gui/internal/plan"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

// inTheHall returns an organiser at the Tables screen, before the first round. Table 2 is a village.
func inTheHall(t *testing.T, players int) *organiser {
	t.Helper()
	o := atSample(t, sample.Plan{Game: "operation-ww2", Seed: 3, Players: players, Rounds: 3, Language: i18n.English})
	o.clicks("Tables")
	return o
}

func (o *organiser) layout(table int) rules.Layout {
	return o.event().Layouts(o.event().HallRound())[table-1]
}

func (o *organiser) changes() int {
	o.t.Helper()
	entries, err := o.frame.Desk.History(o.t.Context())
	if err != nil {
		o.t.Fatal(err)
	}
	return len(entries)
}

// inSightOfType lists the objects in sight that are of some type.
func inSightOfType[T any](o *organiser) (found []T) {
	for _, object := range o.inSight() {
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
	}
	return found
}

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

// hasAtHome puts a copy of one of the project's files beside the event.
func (o *organiser) hasAtHome(path string) {
	o.t.Helper()
	data, err := os.ReadFile(filepath.Join("..", path))
	if err == nil {
		err = os.WriteFile(filepath.Join(o.home, filepath.Base(path)), data, 0o600)
	}
	if err != nil {
		o.t.Fatal(err)
	}
}

func (o *organiser) picksFile(name string) {
	o.t.Helper()
	o.clicks(name)
	o.clicks("Choose")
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
	if house.X += 3; o.layout(2).Pieces[0] != house {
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
	if want.X, want.Y = want.X+15, want.Y-1; o.layout(2).Pieces[0] != want || o.changes() != before+2 {
		t.Errorf("%d changes left %v, not %v", o.changes()-before, o.layout(2).Pieces[0], want)
	}

	o.types("\nsoon\n")
	o.sees("“soon” is not a length.")
	o.types("175\n")
	o.sees("does not lie on the table")
	o.types("60,5\t44\n")
	if want.X, want.Y = 60.5, 44; o.layout(2).Pieces[0] != want {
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
	o.types("1\n11\n\n")
	o.clicks("Tables")
	before := o.changes()
	o.types("1\n\t↑\b")
	o.sees("Table 1 · round 1", "Table 1 has finished round 1")
	if o.changes() != before {
		t.Error("the table was changed")
	}
}

func TestAHallOfAThousandTablesBuildsOnlyThoseInSight(t *testing.T) {
	o := inTheHall(t, 4)
	o.Focus(inSightOfType[*ui.Entry](o)[0])
	o.types("1000\n")
	o.sees("Legal and fair: 1000 of 1000 tables.")
	o.key(fyne.KeyEnd)
	o.sees("Table 997", "Table 1000")
	if built := len(inSightOfType[*plan.View](o)); built > 20 {
		t.Errorf("%d plans are built", built)
	}
	o.types("1001\n")
	o.sees("There is no table 1001")
	o.types("512\n\x1b")
	o.sees("Table 512", "Table 511")
}

func TestTheStockIsCountedAndSavedWithTheHallForAnotherEvent(t *testing.T) {
	o := inTheHall(t, 8)
	o.clicks("Pieces and stock…")
	o.types("few\n")
	o.sees("Wood: “few” is not a number of pieces.")
	o.types("2" + strings.Repeat("\t", 3*9) + "1") // on to the houses
	o.sees("2 short")
	o.types("\n")
	o.sees("House: the hall needs 3 and the stock has 1, so it is 2 short.")
	o.clicks("More")
	o.clicks("Save the hall for another event…")
	o.types("\n")
	saved := o.event().Layouts(1)

	next, err := desk.Create(t.Context(), filepath.Join(o.home, "next.arbitro"), desk.Window, desk.Plan{Game: "operation-ww2"})
	if err != nil {
		t.Fatal(err)
	}
	o.attend(next)
	o.clicks("Tables")
	o.sees("No tables yet")
	o.clicks("Load a saved hall…")
	o.picksFile("sample.hall")
	o.sees("so it is 2 short.")
	if !slices.EqualFunc(saved, o.event().Layouts(1), func(a, b rules.Layout) bool { return slices.Equal(a.Pieces, b.Pieces) }) {
		t.Errorf("the hall came back as %v", o.event().Layouts(1))
	}
}

func TestAScenarioFromAFileIsPairedDrawnPrintedAndScoredInTheWindow(t *testing.T) {
	const table = 6
	o := inTheHall(t, 2*table)
	o.hasAtHome("docs/examples/supply-drop.toml")
	o.hasAtHome("internal/cli/testdata/examples/logo.png")
	o.clicks("Scenarios…")
	o.clicks("Add from a file…")
	o.picksFile("supply-drop.toml")
	o.sees("Supply drop")
	o.clicks("Done")
	o.clicks("More")
	o.clicks("Choose the club’s logo…")
	o.picksFile("logo.png")
	o.sees("Logo set from logo.png")
	o.types(strconv.Itoa(table) + "\n\t")
	o.sees("Canister 1", "Canister × 5", "Every rule is kept")

	o.ctrl(fyne.KeyReturn)
	o.ctrl(fyne.KeyReturn)
	pack := pdfText(t, filepath.Join(o.frame.Beside(" PDF"), "Round pack 1.pdf"))
	for _, want := range []string{"Table 6 · Supply drop", "Canister 5", "Took a prisoner"} {
		if !strings.Contains(pack, want) {
			t.Errorf("the round pack lacks %q", want)
		}
	}
	o.clicks("Round")
	o.types(strconv.Itoa(table) + "\n111232" + "3\n1\n")
	if vp := o.event().Outcome(o.gameAt(table)).VP; vp != [2]int{3*4 + 2 + 3, 4 + 2 + 4 + 1} {
		t.Errorf("the game ended %v", vp)
	}
}

func TestTheEditorAndItsDialogsAreTranslatedAndFitASmallLaptop(t *testing.T) {
	for _, lang := range i18n.Languages() {
		o := inTheHall(t, 4)
		o.setLanguage(lang)
		for _, step := range []func(){
			func() { o.clicks(o.Key("tables.pieces")) },
			func() { o.types("\x1b"); o.clicks(o.Key("tables.scenarios")) },
			func() { o.types("\x1b"); o.clicks(o.Key("section.tables")); o.types("1\n\t\b") },
		} {
			step()
			if text := o.text(); strings.Contains(text, i18n.MissingMark) || strings.Contains(text, "<no value>") {
				t.Errorf("%s lacks a translation:\n%s", lang, text)
			}
		}
		o.sees(o.Key("tables.keys"))
		if size := o.Window.Content().MinSize(); size.Width > 1280 || size.Height > 640 {
			t.Errorf("%s needs %v", lang, size)
		}
	}
}
