package sample

import (
	"context"
	"math/rand/v2"
	"strconv"

	"arbitro/internal/desk"
	"arbitro/rules"
	"arbitro/tournament"
)

// Play gives a result to every open table of the latest round.
func Play(ctx context.Context, d *desk.Desk, rng *rand.Rand) error {
	for _, match := range d.Event().Teams().Awaiting(d.Event().LastRound()) {
		p := d.Snapshot().Hall.Procedure(d.Event(), match)
		if _, err := d.SetBoards(ctx, match, p.InOrder()); err != nil {
			return err
		}
	}
	event := d.Event()
	var entries []tournament.Entry
	for _, g := range event.Games(event.LastRound()) {
		if !g.Finished() {
			names := [2]string{event.Player(g.Seats[rules.A].Player).Name, event.Player(g.Seats[rules.B].Player).Name}
			entries = append(entries, tournament.Entry{Round: g.Round, Table: g.Table, Names: names, Answers: Answers(event, g, rng)})
		}
	}
	_, err := d.ImportResults(ctx, entries)
	return err
}

// Answers fills in a game's score sheet at random, until it makes a result.
func Answers(event *tournament.Event, g tournament.Game, rng *rand.Rand) rules.Answers {
	if typical, ok := event.Rules().(rules.Typical); ok {
		return typical.TypicalResult(event.Match(g), rng)
	}
	form := event.Form(g)
	for {
		answers := rules.Answers{}
		for _, section := range form.Sections {
			for _, field := range section.Fields {
				// Now and then a game ends in a rare way, such as a retreat.
				rare := field.Shortcut && !section.DeskOnly && rng.IntN(12) == 0
				if field.Need != rules.Optional || rare || field.ID == rules.FieldThrough {
					answers[field.ID] = answer(field, rng)
				}
			}
		}
		if len(event.Assess(g, answers).Problems) == 0 {
			return answers
		}
	}
}

func answer(field rules.Field, rng *rand.Rand) string {
	const plausible = 30 // for a number that has no limit worth the name
	if len(field.Choices) > 0 {
		return field.Choices[rng.IntN(len(field.Choices))].ID
	}
	least := max(field.Min, 0)
	return strconv.Itoa(least + rng.IntN(min(field.Max-least, plausible)+1))
}
