package actions

import (
	"context"
	"slices"

	"arbitro/gui/internal/host"
	"arbitro/internal/desk"
	"arbitro/internal/judged"
	"arbitro/tournament"
)

// NameWinner asks who is to have a prize, whatever its rule says. Those who have it now come first.
func NameWinner(h *host.Host, title string, holders []judged.Winner) {
	var ids []tournament.PlayerID
	for _, w := range holders {
		ids = append(ids, w.Player)
	}
	detail := func(p tournament.Player) (string, bool) {
		if slices.Contains(ids, p.ID) {
			return h.Key("prizes.holds_it"), true
		}
		return "", !p.StandIn
	}
	askForPlayer(h, title, h.Key("prizes.name_winner.advice"), detail, func(p tournament.Player) host.Change {
		return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Award(ctx, title, p) }
	}, ids...)
}
