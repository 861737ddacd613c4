package desk

import (
	"context"
	"slices"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

var (
	linkGivenKeys   = map[hall.Role]string{hall.Referee: "log.referee_added", hall.Door: "log.door_added", hall.Judge: "log.judge_added"}
	linkRevokedKeys = map[hall.Role]string{hall.Referee: "log.referee_revoked", hall.Door: "log.door_revoked", hall.Judge: "log.judge_revoked"}
)

// AddHelper gives somebody a private link, which Snapshot.Hall then has.
func (d *Desk) AddHelper(ctx context.Context, role hall.Role, name string) (Receipt, error) {
	return d.editHall(ctx, func(h *hallEdit) error {
		if !slices.Contains(hall.Roles(), role) {
			return msg.Invalid(msg.Key("value.choice").Str("Value", string(role)).With("Choices", msg.AnyOf(hall.Roles())))
		}
		name, err := hall.CleanText(name)
		if err != nil {
			return err
		}
		if tournament.NameKey(name) == "" {
			return msg.Invalid(msg.Key("hall.referee_unnamed"))
		}
		if known, err := h.hall.HelperNamed(name); err == nil {
			return msg.Conflict(msg.Key("hall.link_exists."+string(known.Role)).Str("Name", known.Name))
		}
		if err := h.tx.AddHelper(hall.Helper{Name: name, Secret: hall.NewSecret(), Role: role}); err != nil {
			return err
		}
		h.Text = msg.Key(linkGivenKeys[role]).Str("Name", name)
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
		h.Text = msg.Key(linkRevokedKeys[helper.Role]).Str("Name", helper.Name)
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
