package desk

import (
	"context"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// AddHelper gives somebody a private link, which Snapshot.Hall then has.
func (d *Desk) AddHelper(ctx context.Context, role hall.Role, name string) (Receipt, error) {
	return d.editHall(ctx, func(h *hallEdit) error {
		name, err := hall.CleanText(name)
		if err != nil {
			return err
		}
		if tournament.NameKey(name) == "" {
			return msg.Invalid(msg.Key("hall.referee_unnamed"))
		}
		if known, err := h.hall.HelperNamed(name); err == nil {
			return msg.Conflict(msg.Key("hall.referee_exists").Str("Name", known.Name))
		}
		if err := h.tx.AddHelper(hall.Helper{Name: name, Secret: hall.NewSecret(), Role: role}); err != nil {
			return err
		}
		h.Text = msg.Key("log.referee_added").Str("Name", name)
		return h.tx.Log(d.entry(h.Text), nil)
	})
}

// RevokeHelper ends a helper's link for good. What was done by it stays.
func (d *Desk) RevokeHelper(ctx context.Context, name string) (Receipt, error) {
	return d.editHall(ctx, func(h *hallEdit) error {
		helper, err := h.hall.HelperNamed(name)
		if err != nil {
			return err
		}
		if err := h.tx.RemoveHelper(helper); err != nil {
			return err
		}
		h.Text = msg.Key("log.referee_revoked").Str("Name", helper.Name)
		return h.tx.Log(d.entry(h.Text), nil)
	})
}

// RenewPass ends a player's link for good, and gives them another.
func (d *Desk) RenewPass(ctx context.Context, pass hall.Pass) (Receipt, error) {
	return d.editHall(ctx, func(h *hallEdit) error {
		player := h.event.Player(pass.Player)
		if player.ID == 0 {
			return stale()
		}
		if err := h.tx.SetRenewals(pass, h.hall.Renewals[pass]+1); err != nil {
			return err
		}
		h.Text = msg.Key("log.pass_renewed").Str("Name", player.Name)
		return h.tx.Log(d.entry(h.Text), nil)
	})
}
