package desk

import (
	"fmt"
	"strings"
	"testing"

	"arbitro/internal/entries"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// entryOf makes sure of a change, and returns its number in the history.
func (c cup) entryOf(receipt Receipt, err error) int {
	c.tb.Helper()
	c.must(receipt, err)
	return c.Snapshot().Undo.ID
}

func (c cup) refusesWith(sentence string, err error) {
	c.tb.Helper()
	if err == nil || !strings.Contains(i18n.For(i18n.English).Text(msg.TextOf(err)), sentence) {
		c.tb.Errorf("got %v, want %q", err, sentence)
	}
}

func (c cup) choosesFish() {
	c.tb.Helper()
	c.fills("Sample 1", entries.Form{Fields: map[string]string{"Lunch": "fish"}})
}

// changesLunch defines the field Lunch, or changes it.
func (c cup) changesLunch(change func(*tournament.Field)) int {
	c.tb.Helper()
	field, err := c.Event().FindField("Lunch")
	if err != nil {
		field = tournament.Field{Name: "Lunch", Kind: tournament.TextField}
	}
	change(&field)
	return c.entryOf(c.Confirmed().DefineField(c.tb.Context(), field))
}

func public(f *tournament.Field)  { f.Public = true }
func private(f *tournament.Field) { f.Public = false }

func (c cup) adds(name string) {
	c.tb.Helper()
	c.must(c.AddPlayer(c.tb.Context(), tournament.Profile{Name: name}))
}

func (c cup) joins(name string, team Membership) {
	c.tb.Helper()
	c.must(c.AddPlayer(c.tb.Context(), tournament.Profile{Name: name}, team))
}

func TestARevertIsRefusedIfItWouldBreakARule(t *testing.T) {
	const unsuited = "Sample 1 has an answer to “Lunch”"
	ctx := t.Context()
	for name, test := range map[string]struct {
		settings rules.Values
		changes  func(cup) (toRevert int)
		want     string
	}{
		"a public value of a private field": {nil, func(c cup) int {
			c.changesLunch(private)
			id := c.changesLunch(public)
			c.choosesFish()
			return id
		}, unsuited},
		"a private value of a public field": {nil, func(c cup) int {
			c.changesLunch(public)
			id := c.changesLunch(private)
			c.choosesFish()
			return id
		}, unsuited},
		"a value that is none of the choices": {nil, func(c cup) int {
			c.changesLunch(func(f *tournament.Field) { f.Kind, f.Public = tournament.YesNoField, true })
			id := c.changesLunch(func(f *tournament.Field) { f.Kind = tournament.TextField })
			c.choosesFish()
			return id
		}, unsuited},
		"waiting after playing": {rules.Values{"capacity": "4"}, func(c cup) int {
			c.adds("Late Sample")
			id := c.entryOf(c.Admit(ctx, c.player("Late Sample")))
			c.play(1)
			return id
		}, "Late Sample has been paired"},
		"two games with one number": {rules.Values{"format": "league"}, func(c cup) int {
			c.adds("Sample 5")
			c.must(c.AddGame(ctx, tournament.Arrangement{Players: [2]tournament.PlayerID{1, 2}}))
			c.must(c.AddGame(ctx, tournament.Arrangement{Players: [2]tournament.PlayerID{3, 4}}))
			removal := c.entryOf(c.RemoveGame(ctx, c.Event().Games(1)[1]))
			c.must(c.AddGame(ctx, tournament.Arrangement{Players: [2]tournament.PlayerID{1, 5}}))
			return removal
		}, "Two games would have the number 2."},
		"two teams with one name": {rules.Values{"team_size": "2"}, func(c cup) int {
			c.joins("Ann Sample", "Reds")
			id := c.entryOf(c.RenameTeam(ctx, c.Event().State().Teams[0], "Blues"))
			c.joins("Bob Sample", "REDS")
			return id
		}, "Two teams would be called REDS."},
		"two players with one name": {nil, func(c cup) int {
			id := c.entryOf(c.RemovePlayer(ctx, c.player("Sample 4")))
			c.adds("Sample 4")
			return id
		}, "Two players would be called Sample 4."},
		"one person in two pairs": {rules.Values{"doubles": "yes"}, func(c cup) int {
			c.adds("Ann & Bob")
			id := c.entryOf(c.Drop(ctx, c.player("Ann & Bob")))
			c.adds("Ann & Cy")
			return id
		}, "Ann would be in two pairs"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCup(t, 4, test.settings)
			c.Desk = c.Confirmed()
			_, err := c.Revert(ctx, test.changes(c))
			c.refusesWith(test.want, err)
		})
	}
}

func TestTakingBackAPublicationMakesItsValuesPrivateAndForgetSaysWhatRemains(t *testing.T) {
	c, ctx := newCup(t, 2, nil), t.Context()
	c.Desk = c.Confirmed()
	c.changesLunch(private)
	c.choosesFish()
	for _, takeBack := range []func(id int){func(int) { c.undoes(1) }, func(id int) { c.must(c.Revert(ctx, id)) }} {
		takeBack(c.changesLunch(public))
		if shown, kept := c.Event().State().FieldValues, c.entry("Sample 1").Fields["lunch"]; len(shown) > 0 || kept != "fish" {
			t.Errorf("the event has %v, and the entry %q", shown, kept)
		}
	}
	for name, warns := range map[string]bool{"Sample 1": true, "Sample 2": false} {
		receipt, err := c.Forget(ctx, c.player(name))
		if err != nil || strings.Contains(fmt.Sprint(receipt.Warnings), "forget.once_public") != warns {
			t.Errorf("forgetting %s gave %v, %v", name, receipt.Warnings, err)
		}
	}
}

func TestNobodyComesIntoASecondPair(t *testing.T) {
	const taken = "is already in the pair"
	c, ctx := newCup(t, 0, rules.Values{"doubles": "yes", "capacity": "2"}), t.Context()
	c.adds("D'Arco & Bob")
	_, err := c.AddPlayer(ctx, tournament.Profile{Name: "d’arco & Cy"})
	c.refusesWith(taken, err)

	c.must(c.Drop(ctx, c.player("D'Arco & Bob")))
	c.adds("D’Arco & Cy")
	_, err = c.Return(ctx, c.player("D'Arco & Bob"))
	c.refusesWith(taken, err)

	for _, name := range []string{"Di & Ed", "Flo & Gil", "Flo & Hal"} {
		c.adds(name)
	}
	c.must(c.Admit(ctx, c.player("Flo & Gil")))
	_, err = c.Admit(ctx, c.player("Flo & Hal"))
	c.refusesWith(taken, err)
}

func TestWhoeverIsPutInARoundNoLongerWaits(t *testing.T) {
	for _, format := range []string{"swiss", "league"} {
		c := newCup(t, 3, rules.Values{"capacity": "2", "format": format})
		c.must(c.ImportResults(t.Context(), []tournament.Entry{{Round: 1, Names: [2]string{"Sample 1", "Sample 3"}, Answers: vp(9, 1)}}))
		if c.player("Sample 3").Waiting {
			t.Errorf("in %s they still do", format)
		}
	}
	c := newCup(t, 3, rules.Values{"capacity": "2"})
	c.pair()
	c.must(c.Confirmed().SeatLate(t.Context(), 1, c.player("Sample 3")))
	if c.player("Sample 3").Waiting {
		t.Error("they still do when they are seated by hand")
	}
}
