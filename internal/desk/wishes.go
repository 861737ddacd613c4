package desk

import (
	"context"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// GrantLeave keeps a player out of a round to come, with or without a bye.
func (d *Desk) GrantLeave(ctx context.Context, p tournament.Player, round int, bye bool) (Receipt, error) {
	text := msg.Key("log.sits_out")
	if bye {
		text = msg.Key("log.awarded_bye")
	}
	return d.changePlayer(ctx, p, text.Int("Round", round), func(e *edit) error {
		return e.GrantLeave(tournament.Leave{Round: round, Player: p.ID, Bye: bye})
	})
}

// CancelLeave puts a player back into a round to come.
func (d *Desk) CancelLeave(ctx context.Context, p tournament.Player, round int) (Receipt, error) {
	return d.changePlayer(ctx, p, msg.Key("log.plays_again").Int("Round", round), func(e *edit) error { return e.CancelLeave(round, p.ID) })
}

// KeepApart asks the pairing to keep two players from meeting, or stops asking.
func (d *Desk) KeepApart(ctx context.Context, p, other tournament.Player, apart bool) (Receipt, error) {
	text := msg.Key("log.apart")
	if !apart {
		text = msg.Key("log.together")
	}
	return d.changePlayer(ctx, p, text.Str("Other", other.Name), func(e *edit) error {
		return e.KeepApart(p.ID, other.ID, apart)
	})
}
