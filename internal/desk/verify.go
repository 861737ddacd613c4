package desk

import (
	"context"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/tournament"
)

// Verification is the outcome of replaying every draw.
type Verification struct {
	Rounds, Layouts int        // how many of each the seed gives exactly as they were stored
	ByHand          []Entry    // the changes that overrode a draw, or took one back
	NotReplayed     []Entry    // the draws of another release's method
	Faults          []msg.Text // what neither the seed nor the history accounts for
}

// Verify walks the history back to the event's creation, and draws again all that was drawn, each
// from the event as it stood at that moment.
func (d *Desk) Verify(ctx context.Context) (v Verification, err error) {
	defer d.announce(d.Snapshot())
	event, steps, err := d.readSteps(ctx)
	if err != nil {
		return v, err
	}
	after := event.State()
	for _, step := range slices.Backward(steps) {
		if step.State != Done {
			if step.patch.DrawsARound() {
				v.ByHand = append(v.ByHand, step.Entry)
			}
			continue
		}
		before, fits := step.patch.Reversed().Apply(after)
		audit, err := tournament.AuditChange(event.Game(), before, after)
		if !fits || err != nil {
			v.Faults = append(v.Faults, msg.Key("verify.edited").Int("Entry", step.ID).With("Change", step.Text))
			return v.inOrder(), nil
		}
		v.add(step.Entry, audit)
		after = before
	}
	if len(after.Players)+len(after.Rounds) > 0 {
		v.Faults = append(v.Faults, msg.Key("verify.unlogged"))
		return v.inOrder(), nil
	}
	audit, err := tournament.AuditChange(event.Game(), tournament.State{}, after)
	v.add(Entry{ID: 1, Text: msg.Key("log.created")}, audit)
	return v.inOrder(), err
}

// step is an entry of the history with what it changed.
type step struct {
	Entry
	patch store.Patch
}

// readSteps reads all that verifying needs at once, so that the file is not held while it replays.
func (d *Desk) readSteps(ctx context.Context) (event *tournament.Event, steps []step, err error) {
	d.turn.Lock()
	defer d.turn.Unlock()
	err = d.file.View(ctx, func(tx *store.Tx) error {
		if err := d.catchUp(tx); err != nil {
			return err
		}
		entries, err := tx.Entries()
		for _, entry := range entries {
			if err == nil && entry.State != Remark {
				s := step{Entry: entryOf(entry)}
				s.patch, err = tx.Patch(entry.ID)
				steps = append(steps, s)
			}
		}
		return err
	})
	return d.Event(), steps, err
}

func (v *Verification) add(entry Entry, audit tournament.Audit) {
	v.Rounds, v.Layouts = v.Rounds+audit.Rounds, v.Layouts+audit.Layouts
	if audit.ByHand {
		v.ByHand = append(v.ByHand, entry)
	}
	if audit.OtherMethod {
		v.NotReplayed = append(v.NotReplayed, entry)
	}
	if audit.WrongRound > 0 {
		v.Faults = append(v.Faults, msg.Key("verify.wrong_round").Int("Round", audit.WrongRound))
	}
	if tables := audit.WrongTables; len(tables) > 0 {
		v.Faults = append(v.Faults, msg.Key("verify.wrong_tables").Count(len(tables)).With("Tables", msg.Few(tables, msg.Number)))
	}
}

func (v *Verification) inOrder() Verification {
	slices.Reverse(v.ByHand)
	slices.Reverse(v.NotReplayed)
	slices.Reverse(v.Faults)
	return *v
}
