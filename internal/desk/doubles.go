package desk

import (
	"context"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// SetPartners says who the two people of a doubles pair are.
func (d *Desk) SetPartners(ctx context.Context, pair tournament.Player, people [2]tournament.Person) (Receipt, error) {
	text := msg.Key("log.partners").Str("A", people[0].Name).Str("B", people[1].Name)
	return d.changePlayer(ctx, pair, text, func(e *edit) error { return e.SetPartners(pair.ID, people) })
}
