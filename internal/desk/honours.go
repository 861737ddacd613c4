package desk

import (
	"context"
	"fmt"
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Adjust gives a player a bonus, or with negative points a penalty.
func (d *Desk) Adjust(ctx context.Context, p tournament.Player, points int, reason string) (Receipt, error) {
	text := msg.Key("log.adjusted").Str("Points", fmt.Sprintf("%+d", points)).Str("Reason", reason)
	return d.changePlayer(ctx, p, text, func(e *edit) error { return e.Adjust(p.ID, points, reason) })
}

// RemoveAdjustment takes back a bonus or a penalty.
func (d *Desk) RemoveAdjustment(ctx context.Context, seen tournament.Adjustment) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if !slices.Contains(e.State().Adjustments, seen) {
			return stale()
		}
		e.Text = msg.Key("log.adjustment_removed").With("Name", e.name(seen.Player)).
			Str("Points", fmt.Sprintf("%+d", seen.Points)).Str("Reason", seen.Reason)
		return e.RemoveAdjustment(seen.ID)
	})
}

// Award gives a prize to a player, taking it from whoever had it.
func (d *Desk) Award(ctx context.Context, title string, p tournament.Player) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.awarded").Str("Title", title), func(e *edit) error { return e.Award(title, p.ID) })
}

// WithdrawAward gives a prize to nobody.
func (d *Desk) WithdrawAward(ctx context.Context, title string) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		e.Text = msg.Key("log.award_withdrawn").Str("Title", title)
		return e.Award(title, 0)
	})
}

// RecordPlayoff orders players who share a place, the winner first.
func (d *Desk) RecordPlayoff(ctx context.Context, order []tournament.Player) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		ids := idsOf(order)
		e.Text = msg.Key("log.playoff").With("Names", msg.Few(ids, e.name))
		return e.RecordPlayoff(ids)
	})
}
