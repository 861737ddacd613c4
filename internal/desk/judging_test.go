package desk

import (
	"arbitro/internal/judged"
	"arbitro/internal/judging"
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
