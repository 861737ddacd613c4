package desk

import (
	"context"
	"slices"

	"arbitro/internal/backup"
	"arbitro/internal/entries"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/internal/record"
	"arbitro/internal/store"
	"arbitro/tournament"
)

// Receipt says what a change did. It is on disk by the time that anyone holds one.
type Receipt struct {
	Text     msg.Text   // as the history has it
	Warnings []msg.Text // what is worth knowing, but did not stand in the way
}

// Question is the error of a change that was not made because the organiser should first see what
// it would do. Making it again on Desk.Confirmed answers yes.
type Question struct {
	Consequences []msg.Text
}

func (q *Question) Error() string { return q.Unwrap().Error() }

func (q *Question) Unwrap() error {
	return msg.Conflict(msg.Key("change.unconfirmed"))
}

// edit is a change in the making: a copy of the event, and what to say about it.
type edit struct {
	*tournament.Event
	Receipt
	tx           *store.Tx
	judging      judging.Records
	entries      *entries.Draft
	before       *tournament.Event
	consequences []msg.Text // what needs the organiser's yes
	takesBack    bool       // it reverts an earlier change
}

func (e *edit) contents() contents { return contents{e.Event, e.judging} }

func (e *edit) name(id tournament.PlayerID) msg.Text { return msg.Raw(e.Player(id).Name) }

// change is the one way to change an event. The work is done on a copy, which takes the event's
// place only once the file has it.
func (d *Desk) change(ctx context.Context, work func(*edit) error) (Receipt, error) {
	var e edit
	err := d.transactAll(ctx, func(tx *store.Tx, was contents) (contents, error) {
		before := was.event
		e = edit{Event: before.Clone(), judging: record.Clone(was.judging), entries: d.Snapshot().Entries.Draft(), tx: tx, before: before}
		if err := e.wordForLeague(work(&e)); err != nil {
			return was, err
		}
		if err := e.settleJudging(was); err != nil {
			return was, err
		}
		e.dismissRevived(d.Snapshot().Hall)
		if err := d.ask(slices.Concat(e.consequences, d.Snapshot().submissionsLost(e.Event), d.Snapshot().unheededRequests(e.Event))); err != nil {
			return was, e.wordForLeague(err)
		}
		patch, steps := store.DiffStates(was.state(), e.contents().state()), e.entries.Steps()
		if len(patch)+len(steps) == 0 {
			e.Text = msg.Key("change.nothing")
			return was, nil
		}
		e.Warnings = append(e.Warnings, sideEffects(before, e.Event, e.Warnings)...)
		if patch.DrawsARound() {
			d.file.TakeBackup(tx, backup.Pairing)
		}
		if err := tx.Write(patch); err != nil {
			return was, err
		}
		if err := saveEntries(tx, e.entries, steps); err != nil {
			return was, err
		}
		return e.contents(), tx.LogWithSteps(d.entry(e.Text), patch, steps)
	})
	if err != nil {
		return Receipt{}, err
	}
	return e.Receipt, nil
}

func (d *Desk) ask(consequences []msg.Text) error {
	if len(consequences) == 0 || d.confirmed {
		return nil
	}
	return &Question{Consequences: consequences}
}

// transact is transactAll for work that leaves the judging alone.
func (d *Desk) transact(ctx context.Context, work func(*store.Tx, *tournament.Event) (*tournament.Event, error)) error {
	return d.transactAll(ctx, func(tx *store.Tx, c contents) (contents, error) {
		event, err := work(tx, c.event)
		return contents{event, c.judging}, err
	})
}

// transactAll runs work with the file to itself and the contents as the file has them, and publishes
// those that work returns.
func (d *Desk) transactAll(ctx context.Context, work func(*store.Tx, contents) (contents, error)) error {
	defer d.announce(d.Snapshot())
	return d.file.Change(ctx, func(tx *store.Tx, before *Snapshot) (*Snapshot, error) {
		after, err := work(tx, before.contents())
		if err != nil {
			return nil, err
		}
		next, err := snapshot(tx, after, before)
		if err == nil && next.Revision == before.Revision && next.Hall == before.Hall {
			return before, nil
		}
		return next, err
	})
}

// catchUp reads the event again if another process has changed it.
func catchUp(tx *store.Tx, path string, known *Snapshot) (*Snapshot, error) {
	moved, err := tx.MovedOn(known.position)
	if err != nil {
		return nil, err
	}
	if !moved {
		return catchUpHall(tx, known)
	}
	state, err := tx.Load()
	if err != nil {
		return nil, err
	}
	loaded, err := contentsOf(path, state)
	if err != nil {
		return nil, err
	}
	return snapshot(tx, loaded, &Snapshot{})
}

// snapshot takes from a known one the hall and the entries, if they have not changed.
func snapshot(tx *store.Tx, c contents, known *Snapshot) (*Snapshot, error) {
	position, err := tx.Position()
	if err != nil {
		return nil, err
	}
	book, err := tx.Book(known.Entries)
	if err != nil {
		return nil, err
	}
	room, err := tx.Hall(known.Hall)
	if err != nil {
		return nil, err
	}
	undo, redo, err := tx.Steps()
	return &Snapshot{
		Event: c.event, Judging: c.judging, Hall: room, Entries: book,
		Revision: position.Revision, Undo: EntryOf(undo), Redo: EntryOf(redo), position: position,
	}, err
}

// stale is the error of a change that was decided on a view which is no longer true.
func stale() error { return msg.Conflict(msg.Key("change.stale")) }
