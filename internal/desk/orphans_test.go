package desk

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestWaitingReportsOutliveAFileThatIsDestroyed(t *testing.T) {
	c := inTheHall(t, "review")
	c.sends(1, vp(17, 12), hall.Waiting)
	c.sends(2, vp(3, 9), hall.Waiting)
	c.sends(2, vp(9, 3), hall.Disputed)
	c.settleBackups()
	want := fmt.Sprint(c.Snapshot().Claims())
	c.overwrite(c.content()[:6000])
	c.must(c.SaveElsewhere(t.Context(), filepath.Join(t.TempDir(), "elsewhere"+Extension)))
	if got := fmt.Sprint(c.reopened().Snapshot().Claims()); got != want {
		t.Errorf("the new file has\n%s\nand not\n%s", got, want)
	}
	c.sends(3, vp(1, 0), hall.Waiting)
	if claims := c.Snapshot().Claims(); len(claims) != 3 {
		t.Errorf("after one more report, the claims are %v", claims)
	}
}

func TestAChangeThatWouldTakeAWaitingReportsGameAwayAsksFirst(t *testing.T) {
	second := func(c cup, table int) tournament.Player { return c.Event().Player(c.at(table).Seats[rules.B].Player) }
	for name, test := range map[string]struct {
		change func(cup) (Receipt, error)
		asks   bool
	}{
		"a redraw":            {func(c cup) (Receipt, error) { return c.Redraw(t.Context(), 1) }, true},
		"removing the round":  {func(c cup) (Receipt, error) { return c.RemoveRound(t.Context(), 1) }, true},
		"undoing the pairing": {func(c cup) (Receipt, error) { return c.Undo(t.Context(), c.Snapshot().Undo) }, true},
		"a swap":              {func(c cup) (Receipt, error) { return c.Swap(t.Context(), 1, second(c, 1), second(c, 2)) }, true},
		"a swap elsewhere":    {func(c cup) (Receipt, error) { return c.Swap(t.Context(), 1, second(c, 2), second(c, 3)) }, false},
		"another table":       {func(c cup) (Receipt, error) { return c.MoveGame(t.Context(), c.at(1), 2) }, false},
	} {
		c := inTheHall(t, "review")
		c.sends(1, vp(17, 12), hall.Waiting)
		_, err := test.change(c)
		question, asked := errors.AsType[*Question](err)
		if asked != test.asks || len(c.Snapshot().Claims()) != 1 {
			t.Errorf("%s: %v, and the claims are %v", name, err, c.Snapshot().Claims())
		}
		if asked && !strings.Contains(fmt.Sprint(question.Consequences), "hall.reports_lost") {
			t.Errorf("%s asks about %v", name, question.Consequences)
		}
	}
}

func TestASubmissionNeverPassesToWhoeverTakesARemovedPlayersPlace(t *testing.T) {
	c := inTheHall(t, "review")
	last := c.Event().Players()[7]
	g, _ := c.Event().GameOf(1, last.ID)
	c.sends(g.Table, vp(17, 12), hall.Waiting)
	c.must(c.Confirmed().RemoveRound(t.Context(), 1))
	c.must(c.RemovePlayer(t.Context(), last))
	last.Name = "Sample Newcomer"
	c.must(c.AddPlayer(t.Context(), last.Profile))
	c.pair()
	if newcomer := c.player("Sample Newcomer"); newcomer.ID <= last.ID {
		t.Fatalf("the newcomer has the id %d", newcomer.ID)
	}
	if slices.ContainsFunc(c.Snapshot().Claims(), func(c hall.Claim) bool { return c.Game.Table == g.Table }) {
		t.Error("the removed player's submission waits on the newcomer's game")
	}
}

func TestNotEvenAnUndoFreesAPlayersID(t *testing.T) {
	c := newCup(t, 2, nil)
	c.must(c.AddPlayer(t.Context(), tournament.Profile{Name: "Sample Mistake"}))
	mistake := c.player("Sample Mistake")
	c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	other, err := Open(t.Context(), c.Path(), CommandLine)
	c.must(Receipt{}, err)
	defer func() { _ = other.Close() }()
	c.must(other.AddPlayer(t.Context(), tournament.Profile{Name: "Sample Newcomer"}))
	if _, err := c.Drop(t.Context(), mistake); msg.CodeOf(err) != msg.CodeNotFound {
		t.Errorf("dropping a player who is gone gave %v", err)
	}
}

func TestUndoInALeagueNamesTheGameWhoseReportWouldGo(t *testing.T) {
	c := newCup(t, 2, rules.Values{"format": "league"})
	c.must(c.AddGame(t.Context(), tournament.Arrangement{Players: [2]tournament.PlayerID{1, 2}}))
	c.must(Receipt{}, c.MakeLinks(t.Context()))
	secret := c.Snapshot().Hall.Secret(c.Event(), c.Event().State().Games[0])
	_, err := c.SubmitSheet(t.Context(), secret, hall.Sheet{Answers: nineToOne.Answers})
	c.must(Receipt{}, err)

	_, err = c.Undo(t.Context(), c.Snapshot().Undo)
	asksAbout(t, "in_league.hall.reports_lost", err)
}
