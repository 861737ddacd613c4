package desk

import (
	"context"

	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/tournament"
)

// HandIn takes an army list from its own player, unless it is too late for them to change it.
func (d *Desk) HandIn(ctx context.Context, p tournament.Player, content entries.Content, points string) (Receipt, error) {
	return d.changeEntries(ctx, []tournament.Player{p}, func(e *edit, p tournament.Player) error {
		if err := d.Snapshot().Entries.CheckOpenTo(p.ID); err != nil {
			return err
		}
		form := entries.With(entries.ListPoints, points)
		form.List = &content
		return e.fill(p.ID, form)
	})
}

// RevealLists says who may read the army lists from now on.
func (d *Desk) RevealLists(ctx context.Context, audience entries.Audience) (Receipt, error) {
	texts := map[entries.Audience]msg.Text{
		entries.Nobody: msg.Key("log.lists_hidden"), entries.Opponents: msg.Key("log.lists_to_opponents"), entries.Everybody: msg.Key("log.lists_to_all"),
	}
	return d.editHall(ctx, func(h *hallEdit) error {
		h.Text = texts[audience]
		if h.Text.IsZero() {
			return msg.Invalid(msg.Key("value.choice").Str("Value", string(audience)).With("Choices", msg.AnyOf([]entries.Audience{entries.Opponents, entries.Everybody})))
		}
		if err := h.tx.SetAudience(audience); err != nil {
			return err
		}
		return h.tx.Log(d.entry(h.Text), nil)
	})
}

// ListOf reads a player's army list from the file, as a snapshot's entry names it.
func (d *Desk) ListOf(ctx context.Context, p tournament.Player, list entries.List) (content entries.Content, err error) {
	if !list.HasContent() {
		return content, msg.NotFound(msg.Key("lists.none").Str("Name", p.Name))
	}
	found := false
	err = d.file.View(ctx, func(tx *store.Tx) (err error) {
		content, found, err = tx.List(p.ID, list)
		return err
	})
	if err == nil && !found {
		err = msg.NotFound(msg.Key("lists.lost").Str("Name", p.Name))
	}
	return content, err
}
