package desk

import (
	"context"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Pair pairs a round, which must be the next: a second press of the button pairs nothing.
func (d *Desk) Pair(ctx context.Context, round int, absentees tournament.Absentees) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if round != e.LastRound()+1 {
			return msg.Conflict(msg.Key("change.paired_already").Int("Round", e.LastRound()))
		}
		e.Text = msg.Key("log.paired").Int("Round", round)
		return e.Pair(absentees)
	})
}
