package seasondesk

import (
	"context"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/season"
	"arbitro/internal/store"
)

// History returns every entry, oldest first.
func (d *Desk) History(ctx context.Context) ([]desk.Entry, error) {
	return desk.HistoryOf(ctx, d.file.File)
}

// Undo takes back the latest change in force, which must still be the one seen in Snapshot.Undo.
func (d *Desk) Undo(ctx context.Context, seen desk.Entry) (desk.Receipt, error) {
	next := func(s *Snapshot) desk.Entry { return s.Undo }
	return d.step(ctx, seen, next, desk.Undone, msg.Key("log.undo"), msg.Key("change.no_undo"))
}

// Redo makes again the change that was undone last, which must still be the one seen in Snapshot.Redo.
func (d *Desk) Redo(ctx context.Context, seen desk.Entry) (desk.Receipt, error) {
	next := func(s *Snapshot) desk.Entry { return s.Redo }
	return d.step(ctx, seen, next, desk.Done, msg.Key("log.redo"), msg.Key("change.no_redo"))
}

// step moves an entry into or out of force.
func (d *Desk) step(ctx context.Context, seen desk.Entry, next func(*Snapshot) desk.Entry, to desk.EntryState, text, none msg.Text) (desk.Receipt, error) {
	text = text.With("Change", seen.Text)
	err := d.transact(ctx, func(tx *store.Tx, before *Snapshot) (*season.Ranking, error) {
		switch id := next(before).ID; {
		case id == 0:
			return nil, msg.Conflict(none)
		case id != seen.ID:
			return nil, stale()
		}
		patch, err := tx.SeasonPatch(seen.ID)
		if err != nil {
			return nil, err
		}
		if to == desk.Undone {
			patch = patch.Reversed()
		}
		after, err := patched(before.State(), patch)
		if err != nil {
			return nil, store.Damaged(d.Path(), err)
		}
		if err := tx.WriteSeason(patch); err != nil {
			return nil, err
		}
		if err := tx.Mark(seen.ID, to); err != nil {
			return nil, err
		}
		return after, tx.Log(d.entry(text), nil)
	})
	if err != nil {
		return desk.Receipt{}, err
	}
	return desk.Receipt{Text: text}, nil
}

// patched returns the ranking that a patch leads to.
func patched(state season.State, patch store.SeasonPatch) (*season.Ranking, error) {
	state, fits := patch.Apply(state)
	if !fits {
		return nil, msg.Conflict(msg.Key("change.unlogged"))
	}
	s, err := season.Restore(state)
	if err != nil {
		return nil, err
	}
	return s.Rank()
}
