package desk

import (
	"cmp"
	"context"
	"errors"
	"reflect"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/tournament"
)

// catchUpHall reads the hall again if another process has changed it, and keeps the event.
func catchUpHall(tx *store.Tx, known *Snapshot) (*Snapshot, error) {
	state, err := tx.Hall(known.Hall)
	if err != nil || state == known.Hall {
		return known, err
	}
	next := *known
	next.Hall = state
	return &next, nil
}

// hallEdit is a change to the hall in the making. It leaves the event alone, and cannot be undone.
type hallEdit struct {
	Receipt
	tx    *store.Tx
	event *tournament.Event
	hall  *hall.State
}

func (d *Desk) editHall(ctx context.Context, work func(*hallEdit) error) (Receipt, error) {
	var h hallEdit
	err := d.transact(ctx, func(tx *store.Tx, event *tournament.Event) (*tournament.Event, error) {
		h = hallEdit{tx: tx, event: event, hall: d.Snapshot().Hall}
		return event, work(&h)
	})
	if err != nil {
		return Receipt{}, err
	}
	return h.Receipt, nil
}

// changeControls changes a copy of what the organiser has set for the hall. The first change also makes
// the key to the games' links.
func (d *Desk) changeControls(ctx context.Context, work func(*hallEdit, *hall.Controls) error) (Receipt, error) {
	return d.editHall(ctx, func(h *hallEdit) error {
		controls := h.hall.Controls
		if err := work(h, &controls); err != nil || reflect.DeepEqual(controls, h.hall.Controls) {
			return err
		}
		if controls.Key == "" {
			controls.Key = hall.NewSecret()
		}
		return h.tx.SetControls(controls)
	})
}

// MakeLinks sees to it that the games have links.
func (d *Desk) MakeLinks(ctx context.Context) error {
	if d.Snapshot().Hall.Key != "" {
		return nil
	}
	_, err := d.changeControls(ctx, func(_ *hallEdit, c *hall.Controls) error {
		c.Key = cmp.Or(c.Key, hall.NewSecret()) // another process may have been quicker
		return nil
	})
	return err
}

// SetAddress says where phones find the server, which puts a QR code on every score sheet. An empty
// address takes the codes off.
func (d *Desk) SetAddress(ctx context.Context, address string) (Receipt, error) {
	return d.changeControls(ctx, func(h *hallEdit, c *hall.Controls) (err error) {
		c.Address, err = hall.CleanAddress(address)
		if c.Address == "" {
			h.Text = msg.Key("hall.address_cleared")
			return err
		}
		h.Text = msg.Key("hall.address_set").Str("Address", c.Address)
		if old := h.hall.Address; old != "" && old != c.Address {
			h.Warnings = []msg.Text{msg.Key("hall.address_changed").Str("Address", old)}
		}
		return nil
	})
}

// Serving tells the desk the addresses at which a server can be reached, best first. The one on the
// score sheets stays if it is among them, or is a proxy's or a name that the organiser gave. An event
// that cannot be saved can still be shown, so that is only a warning.
func (d *Desk) Serving(ctx context.Context, addresses []string) (Receipt, error) {
	if len(addresses) == 0 || d.Snapshot().Hall.StillAt(addresses) {
		return Receipt{}, nil
	}
	receipt, err := d.SetAddress(ctx, addresses[0])
	if errors.Is(err, Unwritable) {
		return Receipt{Warnings: []msg.Text{msg.Key("file.served_unchanged").With("Cause", msg.TextOf(err))}}, nil
	}
	return receipt, err
}

// Announce puts a line on the projector and on every phone. An empty one takes it down.
func (d *Desk) Announce(ctx context.Context, text string) (Receipt, error) {
	return d.changeControls(ctx, func(h *hallEdit, c *hall.Controls) (err error) {
		c.Announcement, err = hall.CleanText(text)
		h.Text = msg.Key("hall.announced").Str("Text", c.Announcement)
		if c.Announcement == "" {
			h.Text = msg.Key("hall.announcement_cleared")
		}
		return err
	})
}

// HoldPairings keeps a round from the public, or shows it. Package hall says which round.
func (d *Desk) HoldPairings(ctx context.Context, held bool) (Receipt, error) {
	return d.changeControls(ctx, func(h *hallEdit, c *hall.Controls) error {
		if !held {
			c.HeldFrom, h.Text = 0, msg.Key("hall.pairings_shown")
			return nil
		}
		if err := h.event.NeedsRounds(); err != nil {
			return err
		}
		if c.HeldFrom == 0 {
			c.HeldFrom = hall.RoundToHold(h.event)
		}
		h.Text = msg.Key("hall.pairings_held").Int("Round", c.HeldFrom)
		return nil
	})
}

// HoldStandings keeps the standings and the bracket from the public, or shows them.
func (d *Desk) HoldStandings(ctx context.Context, held bool) (Receipt, error) {
	return d.changeControls(ctx, func(h *hallEdit, c *hall.Controls) error {
		c.RankingHeld, h.Text = held, msg.Key("hall.standings_shown")
		if held {
			h.Text = msg.Key("hall.standings_held")
		}
		return nil
	})
}
