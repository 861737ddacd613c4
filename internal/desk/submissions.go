package desk

import (
	"context"
	"slices"
	"time"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Claims lists the games that have a submission waiting for the desk.
func (s *Snapshot) Claims() []hall.Claim { return s.Hall.Claims(s.Event) }

// Disputes warns, if need be, that the standings rest on results which the players dispute.
func (s *Snapshot) Disputes() []msg.Text {
	disputed := slices.DeleteFunc(s.Claims(), func(c hall.Claim) bool { return !c.Game.Finished() })
	if len(disputed) == 0 {
		return nil
	}
	return []msg.Text{s.Event.Worded(aboutTables(msg.Key("change.disputes"), disputed))}
}

func aboutTables(text msg.Text, claims []hall.Claim) msg.Text {
	return text.Count(len(claims)).With("Tables", msg.Few(claims, func(c hall.Claim) msg.Text { return msg.Number(c.Game.Table) }))
}

// SubmitSheet takes a sheet from whoever holds a game's link, in place of any that the same phone sent
// before. It counts at once only if the event trusts phones and nothing else is said of the game. It
// never replaces a result.
func (d *Desk) SubmitSheet(ctx context.Context, secret string, sheet hall.Sheet) (hall.Fate, error) {
	var weighing hall.Weighing
	_, err := d.As(Phone, "").change(ctx, func(e *edit) error {
		state := d.Snapshot().Hall
		g, err := state.GameFor(e.Event, secret)
		if err != nil {
			return err
		}
		a := e.Assess(g, sheet.Answers)
		if err := rules.Refusal(a.Problems); err != nil {
			return err
		}
		sheet.Answers = a.Answers
		weighing, err = state.Weigh(e.Event, g, sheet)
		if err != nil || !weighing.Keep {
			return err
		}
		// One that counts is kept too, so that an undo leaves it waiting and does not lose it.
		if err := e.keep(state.NextID(e.Event), g, sheet, weighing); err != nil {
			return err
		}
		if weighing.News && weighing.Fate == hall.Counted {
			return e.record(g, tournament.Result{Answers: a.Answers})
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return weighing.Fate, nil
}

// keep saves a sheet as a submission, and marks those that it replaces.
func (e *edit) keep(id int, g tournament.Game, sheet hall.Sheet, weighing hall.Weighing) error {
	for _, earlier := range weighing.Ends {
		earlier.Replaced = true
		if err := e.tx.SaveSubmission(earlier); err != nil {
			return err
		}
	}
	submission := hall.Submission{
		ID: id, Meeting: hall.MeetingOf(e.Event, g), Sides: hall.SidesOf(g), At: time.Now(), Sender: sheet.Sender, Answers: sheet.Answers,
	}
	if weighing.Fate == hall.Disputed {
		submission.Against = g.Answers
	}
	return e.tx.SaveSubmission(submission)
}
