package desk

import (
	"context"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/record"
	"arbitro/internal/store"
	"arbitro/rules"
	"arbitro/tournament"
)

// Verification is the outcome of replaying every draw.
type Verification struct {
	Rounds, Layouts int        // how many of each the seed gives exactly as they were stored
	ByHand          []Entry    // the changes that overrode a draw, or took one back
	NotReplayed     []Entry    // the draws of a later release's method, or of a history that was lost
	Faults          []msg.Text // what neither the seed nor the history accounts for
}

// Verify walks the history back to the event's creation, and draws again all that was drawn, each
// from the event as it stood at that moment.
func (d *Desk) Verify(ctx context.Context) (v Verification, err error) {
	defer d.announce(d.Snapshot())
	now, steps, err := d.readSteps(ctx)
	if err != nil {
		return v, err
	}
	after := record.Clone(now.state())
	for _, step := range slices.Backward(steps[1:]) {
		if step.State != Done {
			if step.patch.DrawsARound() {
				v.ByHand = append(v.ByHand, step.Entry)
			}
			continue
		}
		audit, fits, err := stepBack(now.event.Game(), &after, step.patch)
		if !fits || err != nil {
			v.Faults = append(v.Faults, msg.Key("verify.edited").Int("Entry", step.ID).With("Change", step.Text))
			return v.inOrder(), nil
		}
		if step.Text.Key == revertedKey && (audit.WrongRound > 0 || len(audit.WrongTables) > 0) {
			// It brought back what an earlier entry drew, which is replayed with that entry.
			audit = tournament.Audit{ByHand: true}
		}
		v.add(step.Entry, audit)
	}
	err = v.addFirst(steps[0].Entry, now.event.Game(), after.State)
	return v.inOrder(), err
}

// stepBack takes a change out of a state that nobody else has, and replays what it drew. Most changes
// are one result, and those take no longer in a large event.
func stepBack(game rules.Game, state *store.State, patch store.Patch) (audit tournament.Audit, fits bool, err error) {
	if was, is := patch.Touched(); tournament.SameDraw(was.State, is.State) {
		return audit, patch.Reversed().ApplyInPlace(state), nil
	}
	after := *state
	*state, fits = patch.Reversed().Apply(after)
	audit, err = tournament.AuditChange(game, state.State, after.State)
	return audit, fits, err
}

// addFirst accounts for what the file held before any change. A new event has nothing but its settings,
// its game file and the layouts that they call for.
func (v *Verification) addFirst(first Entry, game rules.Game, state tournament.State) error {
	bare := tournament.State{Game: state.Game, Seed: state.Seed, Chosen: state.Chosen, Setups: state.Setups}
	bare.Attachments = slices.DeleteFunc(slices.Clone(state.Attachments), func(a tournament.Attachment) bool { return !a.OfGame() })
	switch {
	case first.Text.Key == salvagedKey:
		v.NotReplayed = append(v.NotReplayed, first)
	case len(store.Diff(bare, state)) > 0:
		v.Faults = append(v.Faults, msg.Key("verify.unlogged"))
	default:
		audit, err := tournament.AuditChange(game, tournament.State{}, state)
		v.add(first, audit)
		return err
	}
	return nil
}

const salvagedKey = "log.salvaged"

// step is an entry of the history with what it changed.
type step struct {
	Entry
	patch store.Patch
}

// readSteps reads all that verifying needs at once, so that the file is not held while it replays.
func (d *Desk) readSteps(ctx context.Context) (now contents, steps []step, err error) {
	d.file.Turn.Lock()
	defer d.file.Turn.Unlock()
	err = d.file.View(ctx, func(tx *store.Tx) error {
		if err := d.file.CatchUp(tx); err != nil {
			return err
		}
		steps, err = stepsOf(tx)
		return err
	})
	return d.Snapshot().contents(), steps, err
}

// stepsOf returns the first entry of the history, and every change after it.
func stepsOf(tx *store.Tx) ([]step, error) {
	entries, err := tx.Entries()
	if err != nil {
		return nil, err
	}
	steps := []step{{Entry: EntryOf(entries[0])}} // a file without one does not open
	for _, entry := range entries[1:] {
		if entry.State == Remark {
			continue
		}
		patch, err := tx.Patch(entry.ID)
		if err != nil {
			return nil, err
		}
		steps = append(steps, step{EntryOf(entry), patch})
	}
	return steps, nil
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
