package desk

import (
	"context"
	"time"

	"arbitro/internal/msg"
	"arbitro/internal/store"
)

// Entry is one line of the history.
type Entry struct {
	ID    int
	At    time.Time
	Via   Via
	Who   string // the referee or the table, for a change from the hall
	Text  msg.Text
	State EntryState
}

// EntryState says whether a change is in force.
type EntryState = store.EntryState

// The states of an entry. Package store explains them.
const (
	Done      = store.Done
	Undone    = store.Undone
	Discarded = store.Discarded
	Remark    = store.Remark
)

// EntryOf returns a stored entry as front ends have it.
func EntryOf(e store.Entry) Entry {
	return Entry{ID: e.ID, At: e.At, Via: Via(e.Via), Who: e.Who, Text: e.Text, State: e.State}
}

// History returns every entry, oldest first.
func (d *Desk) History(ctx context.Context) ([]Entry, error) { return HistoryOf(ctx, d.file.File) }

// HistoryOf returns every entry of a file of any kind, oldest first.
func HistoryOf(ctx context.Context, file *store.File) (history []Entry, err error) {
	err = file.View(ctx, func(tx *store.Tx) error {
		entries, err := tx.Entries()
		for _, entry := range entries {
			history = append(history, EntryOf(entry))
		}
		return err
	})
	return history, err
}

// Undo takes back the latest change in force, which must still be the one seen in Snapshot.Undo. If
// it came from the hall, it asks first.
func (d *Desk) Undo(ctx context.Context, seen Entry) (Receipt, error) {
	return d.step(ctx, seen, Undone, msg.Key("log.undo"), func(s *Snapshot) ([]msg.Text, error) {
		return fromTheHall(s.Undo), stillNext(s.Undo, seen, msg.Key("change.no_undo"))
	})
}

// Redo makes again the change that was undone last, which must still be the one seen in
// Snapshot.Redo.
func (d *Desk) Redo(ctx context.Context, seen Entry) (Receipt, error) {
	return d.step(ctx, seen, Done, msg.Key("log.redo"), func(s *Snapshot) ([]msg.Text, error) {
		return nil, stillNext(s.Redo, seen, msg.Key("change.no_redo"))
	})
}

func stillNext(next, seen Entry, none msg.Text) error {
	switch {
	case next.ID == 0:
		return msg.Conflict(none)
	case next.ID != seen.ID:
		return stale()
	}
	return nil
}

func fromTheHall(entry Entry) []msg.Text {
	if !entry.Via.IsHall() {
		return nil
	}
	return []msg.Text{msg.Key("change.from_hall").With("Change", entry.Text)}
}

// step moves an entry into or out of force.
func (d *Desk) step(ctx context.Context, entry Entry, to EntryState, text msg.Text, check func(*Snapshot) (consequences []msg.Text, err error)) (Receipt, error) {
	receipt := Receipt{Text: text.With("Change", entry.Text)}
	err := d.transactAll(ctx, func(tx *store.Tx, before contents) (contents, error) {
		consequences, err := check(d.Snapshot())
		if err != nil {
			return before, err
		}
		patch, err := tx.Patch(entry.ID)
		if err != nil {
			return before, err
		}
		if to == Undone {
			patch = patch.Reversed()
		}
		after, err := before.patched(patch)
		if err != nil {
			return before, store.Damaged(d.Path(), err)
		}
		if err := d.ask(append(consequences, d.Snapshot().submissionsLost(after.event)...)); err != nil {
			return before, err
		}
		if err := tx.Write(patch); err != nil {
			return before, err
		}
		if err := d.stepEntries(tx, entry.ID, to == Undone); err != nil {
			return before, err
		}
		if err := tx.Mark(entry.ID, to); err != nil {
			return before, err
		}
		receipt.Warnings = sideEffects(before.event, after.event, nil)
		return after, tx.Log(d.entry(receipt.Text), nil)
	})
	if err != nil {
		return Receipt{}, err
	}
	return receipt, nil
}
