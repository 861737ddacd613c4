package desk

import (
	"context"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// ConfirmResult lets a result stand that the rules doubt. It is refused if the table no longer has the
// result that was seen.
func (d *Desk) ConfirmResult(ctx context.Context, seen tournament.Game) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		g, err := e.sameResult(seen)
		if err != nil {
			return err
		}
		e.Text = e.aboutGame(msg.Key("log.result_confirmed"), g).With("Result", e.score(g))
		return e.ConfirmResult(g.Round, g.Table)
	})
}
