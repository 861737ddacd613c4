package desk

import (
	"database/sql"
	"errors"
	"slices"
	"strconv"
	"testing"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

func (c cup) wantRefusal(key string, _ Receipt, err error) {
	c.tb.Helper()
	if err == nil || msg.TextOf(err).Key != key {
		c.tb.Errorf("got %v, want %s", err, key)
	}
}

func TestARemovedRoundIsNotPutBackOnAnotherDraw(t *testing.T) {
	c := newCup(t, 8, nil)
	c.Desk = c.Confirmed()
	c.play(1)
	c.pair()
	c.must(c.RemoveRound(t.Context(), 2))
	removal := c.Snapshot().Undo.ID
	for _, g := range c.Event().Games(1) {
		c.must(c.ClearResult(t.Context(), g))
	}
	c.must(c.Redraw(t.Context(), 1))
	for _, g := range c.Event().Games(1) {
		c.must(c.EnterResult(t.Context(), g, totalsFor(g)))
	}
	receipt, err := c.Revert(t.Context(), removal)
	c.wantRefusal("revert.other_draw", receipt, err)
}

func TestATablesScenarioIsNotRevertedUnderItsGame(t *testing.T) {
	c := newCup(t, 2, rules.Values{"scenario_list": "river"})
	c.Desk = c.Confirmed()
	c.must(c.DrawLayout(t.Context(), Place{Round: 1, Table: 1}, "radio", ""))
	redrawn := c.Snapshot().Undo.ID
	c.pair()
	receipt, err := c.Revert(t.Context(), redrawn)
	c.wantRefusal("revert.other_terrain", receipt, err)
}

func TestABonusThatReordersOthersNamesThem(t *testing.T) {
	c := newCup(t, 4, rules.Values{"tiebreaks": "opponents,vp_for"})
	c.pair()
	for i, g := range c.Event().Games(1) {
		c.must(c.EnterResult(t.Context(), g, tournament.Result{Answers: rules.Answers{"vp_a": strconv.Itoa(20 - i), "vp_b": "12"}}))
	}
	second := c.Event().Games(1)[1]
	receipt, err := c.Adjust(t.Context(), c.Event().Player(second.Seats[rules.B].Player), 1, "Painting")
	c.must(receipt, err)
	winners := []tournament.PlayerID{second.Seats[rules.A].Player, c.Event().Games(1)[0].Seats[rules.A].Player}
	names := msg.Few(winners, func(id tournament.PlayerID) msg.Text { return msg.Raw(c.Event().Player(id).Name) })
	if want := msg.Key("change.others_reordered").With("Names", names); len(receipt.Warnings) != 1 || receipt.Warnings[0].String() != want.String() {
		t.Errorf("got %v, want %v", receipt.Warnings, want)
	}
}

func TestALimitedStockVerifiesButALayoutThatWasMadeUpDoesNot(t *testing.T) {
	c := newCup(t, 12, nil)
	c.must(c.Set(t.Context(), rules.Values{"stock": "wood:8,house:9"}))
	c.play(1)
	if v, err := c.Verify(t.Context()); err != nil || len(v.Faults) > 0 || v.Layouts <= 6 {
		t.Fatalf("got %+v, %v", v, err)
	}

	// The history is made to agree, so that only the replay can tell.
	db, err := sql.Open("sqlite3", c.Path())
	c.must(Receipt{}, err)
	_, err = db.ExecContext(t.Context(), `
		UPDATE patches SET rows = replace(rows, (SELECT pieces FROM setups WHERE table_no = 2), 'hill,20,20,15,15');
		UPDATE setups SET pieces = 'hill,20,20,15,15' WHERE table_no = 2`)
	c.must(Receipt{}, errors.Join(err, db.Close()))
	v, err := c.reopened().Verify(t.Context())
	if err != nil || !slices.ContainsFunc(v.Faults, func(f msg.Text) bool { return f.Key == "verify.wrong_tables" }) {
		t.Errorf("got %+v, %v", v, err)
	}
}

// BenchmarkVerify replays two rounds whose results were entered one by one.
func BenchmarkVerify(b *testing.B) {
	for _, players := range []int{200, 2000} {
		b.Run(strconv.Itoa(players), func(b *testing.B) {
			c := newCup(b, players, rules.Values{"stock": "wood:" + strconv.Itoa(players/2)})
			for round := 1; round <= 2; round++ {
				c.pair()
				for _, g := range c.Event().Games(round) {
					c.must(c.EnterResult(b.Context(), g, totalsFor(g)))
				}
			}
			for b.Loop() {
				if v, err := c.Verify(b.Context()); err != nil || len(v.Faults) > 0 {
					b.Fatal(v.Faults, err)
				}
			}
		})
	}
}
