package desk

import (
	"context"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/record"
	"arbitro/tournament"
)

// Revert takes back one change, and leaves those after it. It is a new change, which can be undone.
func (d *Desk) Revert(ctx context.Context, id int) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		entry, found, err := e.tx.Entry(id)
		switch {
		case err != nil:
			return err
		case !found:
			return msg.NotFound(msg.Key("revert.unknown").Int("Entry", id))
		case entry.State != Done:
			return msg.Conflict(msg.Key("revert.not_in_force").Int("Entry", id))
		}
		patch, err := e.tx.Patch(id)
		if err != nil {
			return err
		}
		entriesFit, err := retrace(e.tx, e.entries, id, true)
		if err != nil {
			return err
		}
		state, fits := patch.Reversed().Apply(e.contents().state())
		if !fits || !entriesFit {
			return msg.Conflict(msg.Key("revert.changed_since"))
		}
		if len(state.Rounds) > e.LastRound() {
			if err := e.checkSameDrawSince(id); err != nil {
				return err
			}
		}
		if err := e.Become(state.State); err != nil {
			return err
		}
		if err := e.entries.Check(e.Event); err != nil {
			return msg.Within(msg.Key("revert.breaks_a_rule"), err)
		}
		e.judging = record.Clone(state.Records)
		if e.judging.Check(e.Event) != nil {
			return msg.Conflict(msg.Key("revert.changed_since"))
		}
		e.Text, e.takesBack = msg.Key(revertedKey).With("Change", entry.Text), true
		e.consequences = slices.Concat(fromTheHall(EntryOf(entry)), e.Consequences(e.before), rescored(e.before, e.Event))
		return e.dateResults()
	})
}

const revertedKey = "log.reverted"

// checkSameDrawSince makes sure that the rounds are paired as an entry left them. A round that was
// removed then was drawn from those, and belongs on top of no others.
func (e *edit) checkSameDrawSince(id int) error {
	steps, err := stepsOf(e.tx)
	if err != nil {
		return err
	}
	now := e.contents().state()
	then := now
	for _, step := range slices.Backward(steps) {
		if step.ID > id && step.State == Done {
			then, _ = step.patch.Reversed().Apply(then) // verify tells of a history that does not fit
		}
	}
	if !then.SameRounds(now.State, tournament.Game.SameMeeting) {
		return msg.Conflict(msg.Key("revert.other_draw"))
	}
	return nil
}
