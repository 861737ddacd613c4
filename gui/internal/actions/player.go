package actions

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/allowed"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// PlayerItems lists the rarer things that can be done for one player.
func PlayerItems(h *host.Host, p tournament.Player) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	if round := h.Event.LastRound(); allowed.Rearrange(h.Event, round) == nil {
		items = append(placeItems(h, round, p), fyne.NewMenuItemSeparator())
	}
	return slices.Concat(pairItems(h, p), items, leaveItems(h, p), wishItems(h, p), []*fyne.MenuItem{fyne.NewMenuItemSeparator()}, HonourItems(h, p),
		[]*fyne.MenuItem{disqualifyItem(h, p)})
}

func disqualifyItem(h *host.Host, p tournament.Player) *fyne.MenuItem {
	label := h.Key("day.disqualify")
	if p.Disqualified {
		label = h.Key("day.reinstate")
	}
	return host.Item(label, true, func() {
		h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			return d.Disqualify(ctx, p, !p.Disqualified)
		})
	})
}

func leaveItems(h *host.Host, p tournament.Player) []*fyne.MenuItem {
	next := h.Event.LastRound() + 1
	grant := func(label, title msg.Text, bye bool) *fyne.MenuItem {
		return host.Item(h.Text(label), allowed.GrantLeave(h.Event) == nil, func() {
			askForNumber(h, h.Text(title.Str("Name", p.Name)), h.Key("section.round"), "", next, func(round int) host.Change {
				return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.GrantLeave(ctx, p, round, bye) }
			})
		})
	}
	items := []*fyne.MenuItem{
		grant(msg.Key("day.sit_out"), msg.Key("day.sit_out.title"), false),
		grant(msg.Key("day.bye"), msg.Key("day.bye.title"), true),
	}
	for _, leave := range h.Event.State().Leaves {
		if leave.Player == p.ID && leave.Round >= next {
			items = append(items, host.Item(h.Text(msg.Key("day.play").Int("Round", leave.Round)), true, func() {
				h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
					return d.CancelLeave(ctx, p, leave.Round)
				})
			}))
		}
	}
	return items
}

func wishItems(h *host.Host, p tournament.Player) []*fyne.MenuItem {
	edited := func(edit func(*tournament.Profile)) host.Change {
		profile := p.Profile
		edit(&profile)
		return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.EditPlayer(ctx, p, profile) }
	}
	apart := func(other tournament.Player, keep bool) host.Change {
		return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.KeepApart(ctx, p, other, keep) }
	}
	standIn := host.Item(h.Key("day.stand_in"), true, func() { h.Do(edited(func(profile *tournament.Profile) { profile.StandIn = !p.StandIn })) })
	standIn.Checked = p.StandIn
	items := []*fyne.MenuItem{
		host.Item(h.Key("day.pin"), true, func() {
			askForNumber(h, h.Text(msg.Key("day.pin.title").Str("Name", p.Name)), h.Key("round.table"), h.Key("day.pin.advice"), p.Pin,
				func(table int) host.Change { return edited(func(profile *tournament.Profile) { profile.Pin = table }) })
		}),
		standIn,
		host.Item(h.Key("day.apart"), true, func() {
			askForPlayer(h, h.Text(msg.Key("day.apart.title").Str("Name", p.Name)), h.Key("day.apart.advice"),
				func(other tournament.Player) (string, bool) { return other.Club, other.ID != p.ID },
				func(other tournament.Player) host.Change { return apart(other, true) })
		}),
	}
	for _, pair := range h.Event.State().Aparts {
		if at := slices.Index(pair[:], p.ID); at >= 0 {
			other := h.Event.Player(pair[1-at])
			items = append(items, host.Item(h.Text(msg.Key("day.together").Str("Name", Short(other.Name))), true, func() { h.Do(apart(other, false)) }))
		}
	}
	return items
}
