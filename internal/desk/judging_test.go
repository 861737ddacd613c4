package desk

import (
	"slices"
	"testing"

	"arbitro/internal/hall"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

func (c cup) judgeEverything() {
	ctx, g := c.tb.Context(), c.Event().Games(1)[2]
	c.must(c.AddCategory(ctx, judged.Category{Name: "Painting", Checklist: []judged.Item{{Name: "Bases", Max: 5}, {Name: "Detail", Max: 10}}}))
	c.must(c.AddCategory(ctx, judged.Category{ID: "sporting", Weights: []int{2, 1}, OpponentsOnly: true}))
	c.must(c.Mark(ctx, judging.Mark{Category: "painting", Player: 1, Judge: "Sample Judge", Parts: []judging.Hundredths{450, 700}}))
	c.must(c.Vote(ctx, judging.Ballot{Category: "sporting", Voter: g.Seats[0].Player, Choices: []tournament.PlayerID{g.Seats[1].Player}}))
	c.must(c.AddPrizes(ctx, judging.Prize{Title: "Best brush", Rule: judging.Rule{Basis: judging.InCategory, Subject: "painting"}}))
	c.must(c.RevealPrize(ctx, "Best brush"))
}

func (c cup) wantOpen(want ...string) {
	c.tb.Helper()
	var got []string
	for _, text := range c.Snapshot().StillOpen(c.Snapshot().Results()) {
		got = append(got, text.Key)
	}
	if !slices.Equal(got, want) {
		c.tb.Errorf("still open: %q, want %q", got, want)
	}
}

func TestTheClosingListsWhateverCouldChangeThePodium(t *testing.T) {
	c, ctx := newCup(t, 4, rules.Values{"rounds": "1"}), t.Context()
	c.Desk = c.Confirmed()
	enter := func(round, table int, a, b string) {
		c.must(c.EnterResult(ctx, c.Event().Games(round)[table-1], tournament.Result{Answers: rules.Answers{"vp_a": a, "vp_b": b}}))
		if g := c.Event().Games(round)[table-1]; a != "170" && len(c.Event().Doubts(g)) > 0 { // some scenarios never give these
			c.must(c.ConfirmResult(ctx, g))
		}
	}
	c.pair()
	c.wantOpen("open.not_over")
	enter(1, 1, "20", "3")
	enter(1, 2, "20", "3")
	c.wantOpen("open.podium_tie", "open.podium_tie")
	enter(1, 2, "170", "4")
	c.wantOpen("doubt.warning")
	enter(1, 2, "17", "12")
	c.wantOpen()

	c.must(c.Cut(ctx, 2, false))
	enter(2, 1, "20", "3")
	c.must(Receipt{}, c.MakeLinks(ctx))
	_, err := c.SubmitSheet(ctx, c.Snapshot().Hall.Secret(c.Event(), c.Event().Games(2)[0]), hall.Sheet{Answers: rules.Answers{"vp_a": "3", "vp_b": "20"}})
	c.must(Receipt{}, err)
	enter(1, 2, "12", "17")
	c.wantOpen(c.Event().CutFault().Text.Key, "open.reports")
}

func TestOneOldChangeIsRevertedOnlyIfTheJudgingStillFits(t *testing.T) {
	c, ctx := newCup(t, 2, nil), t.Context()
	c.Desk = c.Confirmed()
	entry := func(_ Receipt, err error) int {
		c.must(Receipt{}, err)
		return c.Snapshot().Revision
	}
	added := entry(c.AddCategory(ctx, judged.Category{ID: "painting", Max: 10}))
	raised := entry(c.EditCategory(ctx, judged.Category{ID: "painting", Name: "painting", Max: 20}))
	entered := entry(c.AddPlayer(ctx, tournament.Profile{Name: "Late Sample"}))
	marked := entry(c.Mark(ctx, judging.Mark{Category: "painting", Player: 3, Parts: []judging.Hundredths{1500}}))
	for _, id := range []int{added, raised, entered} {
		if _, err := c.Revert(ctx, id); msg.CodeOf(err) != msg.CodeConflict {
			t.Errorf("reverting entry %d from under a mark gave %v", id, err)
		}
	}
	for _, id := range []int{marked, raised, entered, added} {
		c.must(c.Revert(ctx, id))
	}
	if left := c.reopened().Snapshot().Judging; len(left.Categories)+len(left.Marks) > 0 {
		t.Errorf("the file still has %+v", left)
	}
}
