package desk

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/rules"
	"arbitro/tournament"
)

// cup is an Operation World War II event under test.
type cup struct {
	*Desk
	tb testing.TB
}

func newCup(tb testing.TB, players int, settings rules.Values) cup {
	tb.Helper()
	return cupOf(tb, "operation-ww2", players, settings)
}

func (c cup) must(_ Receipt, err error) {
	c.tb.Helper()
	if err != nil {
		c.tb.Fatal(err)
	}
}

// reopened opens the same file as another process would.
func (c cup) reopened() cup {
	c.tb.Helper()
	d, err := Open(c.tb.Context(), c.Path(), CommandLine)
	c.must(Receipt{}, err)
	c.tb.Cleanup(func() { _ = d.Close() })
	return cup{d, c.tb}
}

func (c cup) pair() {
	c.must(c.Pair(c.tb.Context(), c.Event().LastRound()+1, tournament.PairAbsentees))
}

func totalsFor(g tournament.Game) tournament.Result {
	return tournament.Result{Answers: rules.Answers{"vp_a": fmt.Sprint(g.Seats[0].Player * 7 % 23), "vp_b": fmt.Sprint(g.Seats[1].Player * 5 % 19)}}
}

func (c cup) play(rounds int) {
	for range rounds {
		c.pair()
		c.must(c.change(c.tb.Context(), func(e *edit) (err error) {
			for _, g := range slices.Clone(e.Games(e.LastRound())) {
				_, err = e.Record(g.Round, g.Table, totalsFor(g))
				if err != nil {
					break
				}
			}
			return err
		}))
	}
}

func (c cup) is(state tournament.State) bool { return len(store.Diff(state, c.Event().State())) == 0 }

func TestARestartBetweenRoundsChangesNoDraw(t *testing.T) {
	open, restarted := newCup(t, 9, nil), newCup(t, 9, nil)
	for range 3 {
		open.play(1)
		restarted = restarted.reopened()
		restarted.play(1)
	}
	if !restarted.is(open.Event().State()) {
		t.Error("the events differ")
	}
}

func TestPairingAgainAfterAnUndoGivesTheSameRoundAndARedrawAnother(t *testing.T) {
	c := newCup(t, 12, nil)
	c.pair()
	first := c.Event().State()
	c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	c.pair()
	if !c.is(first) {
		t.Error("the round differs after an undo")
	}
	c.must(c.Redraw(t.Context(), 1))
	if slices.EqualFunc(c.Event().Games(1), first.Games, tournament.Game.SameMeeting) {
		t.Error("a redraw gave the same games")
	}
}

func TestAPairingThatFailsLeavesNoTrace(t *testing.T) {
	c := newCup(t, 7, rules.Values{"tables": "2"})
	before := c.Snapshot()
	if _, err := c.Pair(t.Context(), 1, tournament.PairAbsentees); err == nil || msg.TextOf(err).Key != "pair.too_few_tables" {
		t.Fatalf("got %v", err)
	}
	if again := c.reopened(); !again.is(before.Event.State()) || again.Snapshot().Revision != before.Revision {
		t.Errorf("the file has %+v", again.Event().State())
	}
}

func TestPairPressedOnSeveralMachinesGivesOneRound(t *testing.T) {
	c := newCup(t, 8, nil)
	errs := make([]error, 4)
	var presses sync.WaitGroup
	for i := range errs {
		machine := c.reopened()
		presses.Go(func() { _, errs[i] = machine.Pair(t.Context(), 1, tournament.PairAbsentees) })
	}
	presses.Wait()
	refused := slices.DeleteFunc(errs, func(err error) bool { return msg.CodeOf(err) != msg.CodeConflict })
	if rounds := c.reopened().Event().LastRound(); rounds != 1 || len(refused) != 3 {
		t.Errorf("%d rounds, and refusals %v", rounds, refused)
	}
}

func TestACutMadeTooEarlyAsksFirstAndIsUndoneWhole(t *testing.T) {
	c := newCup(t, 8, rules.Values{"rounds": "4"})
	c.play(2)
	before := c.Event().State()
	if _, err := c.Cut(t.Context(), 4, false); !errors.As(err, new(*Question)) || !c.is(before) {
		t.Fatalf("got %v", err)
	}
	c.must(c.Confirmed().Cut(t.Context(), 4, false))
	c = c.reopened()
	c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	if !c.is(before) || c.Event().PlannedRounds() != 4 {
		t.Errorf("the event is %+v", c.Event().State())
	}
}

func TestOneChangeIsRevertedUnlessALaterOneRestsOnIt(t *testing.T) {
	c := newCup(t, 4, nil)
	entered := c.Snapshot().Undo.ID
	c.must(c.Adjust(t.Context(), c.Event().Player(1), 2, "Painting"))
	bonus := c.Snapshot().Undo.ID
	c.play(1)
	c.must(c.Revert(t.Context(), bonus))
	if state := c.Event().State(); len(state.Adjustments) != 0 || len(state.Games) != 2 {
		t.Errorf("the event is %+v", state)
	}
	if _, err := c.Revert(t.Context(), entered); msg.CodeOf(err) != msg.CodeConflict {
		t.Errorf("reverting the roster under a round gave %v", err)
	}
}

func TestVerifyReplaysEachDrawAsTheEventStoodAndListsChangesByHand(t *testing.T) {
	c := newCup(t, 8, nil)
	c.play(2)
	// A correction must not make round 2, which was paired before it, look wrong.
	c.must(c.EnterResult(t.Context(), c.Event().Games(1)[0], tournament.Result{Answers: rules.Answers{"forfeit": "both"}}))
	c.pair()
	c.must(c.SwapFactions(t.Context(), c.Event().Games(3)[0]))
	v, err := c.Verify(t.Context())
	if err != nil || v.Rounds != 3 || v.Layouts != 4 || len(v.Faults) != 0 || len(v.ByHand) != 1 || v.ByHand[0].Text.Key != "log.factions_swapped" {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestVerifyFindsAFileThatWasEditedBehindItsBack(t *testing.T) {
	for edit, fault := range map[string]string{
		"UPDATE games SET player_a = player_b, player_b = player_a WHERE table_no = 1": "verify.edited",
		"UPDATE event SET seed = 8": "verify.wrong_round",
	} {
		c := newCup(t, 8, nil)
		c.play(1)
		db, err := sql.Open("sqlite3", c.Path())
		c.must(Receipt{}, err)
		_, err = db.ExecContext(t.Context(), edit)
		c.must(Receipt{}, errors.Join(err, db.Close()))
		if v, err := c.reopened().Verify(t.Context()); err != nil || !strings.Contains(msg.All(v.Faults).String(), fault) {
			t.Errorf("%s: got %+v, %v", edit, v, err)
		}
	}
}
