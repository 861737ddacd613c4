package desk

import (
	"context"

	"arbitro/internal/captains"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Choose takes a captain's answer to a step of the procedure that was seen, from their phone or from the
// desk. It is kept beside the history, and its receipt does not say what it was. The answer that ends the
// procedure is not kept at all: it sets the boards, so undoing those asks for it again.
func (d *Desk) Choose(ctx context.Context, seen hall.Procedure, choice captains.Choice) (Receipt, error) {
	last := false
	receipt, err := d.editHall(ctx, func(h *hallEdit) error {
		next, err := afterChoice(h.event, h.hall, seen, choice)
		last = err == nil && next.Question == captains.Done
		if err != nil || last {
			return err
		}
		h.Text = msg.Key("captains.kept").Str("Team", h.event.Teams().Team(seen.Match.Teams[choice.Side]).Name)
		return h.tx.KeepChoice(hall.SecretChoice{Round: seen.Match.Round, Sitting: seen.Sitting, Choice: choice})
	})
	if !last || err != nil {
		return receipt, err
	}
	return d.change(ctx, func(e *edit) error {
		next, err := afterChoice(e.Event, d.Snapshot().Hall, seen, choice)
		switch {
		case err != nil:
			return err
		case next.Question != captains.Done: // the other captain has just chosen again
			return stale()
		}
		return e.setBoards(next.Match, next.Boards)
	})
}

// afterChoice returns where a choice would take the procedure.
func afterChoice(e *tournament.Event, room *hall.State, seen hall.Procedure, choice captains.Choice) (hall.Procedure, error) {
	now, err := sameProcedure(e, room, seen)
	if err == nil {
		err = now.Check(choice)
	}
	if err != nil {
		return now, err
	}
	return room.Procedure(e, now.Match, choice), nil
}

func sameProcedure(e *tournament.Event, room *hall.State, seen hall.Procedure) (hall.Procedure, error) {
	match, err := sameMatch(e, seen.Match)
	if err != nil || !match.AwaitsBoards() {
		return seen, msg.Conflict(msg.Key("captains.moved_on"))
	}
	now := room.Procedure(e, match)
	if now.Sitting != seen.Sitting || now.Step != seen.Step {
		return now, msg.Conflict(msg.Key("captains.moved_on"))
	}
	return now, nil
}

// TakeBackStep has both captains answer again: the current step if either has answered it, and otherwise the
// one before. The history says that it was done.
func (d *Desk) TakeBackStep(ctx context.Context, seen hall.Procedure) (Receipt, error) {
	return d.editHall(ctx, func(h *hallEdit) error {
		now, err := sameProcedure(h.event, h.hall, seen)
		if err != nil {
			return err
		}
		latest := 0
		for _, kept := range h.hall.Choices {
			if kept.Sitting == now.Sitting {
				latest = max(latest, kept.Step)
			}
		}
		if latest == 0 {
			return msg.Conflict(msg.Key("captains.nothing_chosen"))
		}
		if err := h.tx.ForgetChoices(now.Sitting, latest); err != nil {
			return err
		}
		h.Text = aboutMatch(msg.Key("log.step_taken_back"), h.event, now.Match)
		return h.tx.Log(d.entry(h.Text), nil)
	})
}
