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

// Claims lists the games that have a report waiting for the desk.
func (s *Snapshot) Claims() []hall.Claim { return s.Hall.Claims(s.Event) }

// Disputes warns, if need be, that the standings rest on results which the players dispute.
func (s *Snapshot) Disputes() []msg.Text {
	disputed := slices.DeleteFunc(s.Claims(), func(c hall.Claim) bool { return !c.Game.Finished() })
	if len(disputed) == 0 {
		return nil
	}
	tables := msg.Few(disputed, func(c hall.Claim) msg.Text { return msg.Number(c.Game.Table) })
	return []msg.Text{msg.Key("change.disputes").Count(len(disputed)).With("Tables", tables)}
}

// Submit takes a report from whoever holds a game's link. It counts at once only if the event trusts
// phones and nothing else is said of the game. It never replaces a result.
func (d *Desk) Submit(ctx context.Context, secret string, answers rules.Answers) (fate hall.Fate, err error) {
	_, err = d.As(Phone, "").change(ctx, func(e *edit) error {
		state := d.Snapshot().Hall
		g, err := state.GameFor(e.Event, secret)
		if err != nil {
			return err
		}
		a := e.Assess(g, answers)
		if err := rules.Refusal(a.Problems); err != nil {
			return err
		}
		var news bool
		if fate, news, err = state.Weigh(e.Event, g, a.Answers); err != nil || !news {
			return err
		}
		// One that counts is kept too, so that an undo leaves it waiting and does not lose it.
		report := hall.Submission{Meeting: hall.MeetingOf(e.Event, g), At: time.Now(), Answers: a.Answers, Against: g.Answers}
		if err := e.tx.SaveSubmission(report); err != nil || fate != hall.Counted {
			return err
		}
		return e.record(g, tournament.Result{Answers: a.Answers})
	})
	return fate, err
}

// claimSeen returns the claim whose newest report is the one that was seen. If another has come in
// since, or the game has been given a result, a decision about it would be a blind one.
func (s *Snapshot) claimSeen(latest int) (hall.Claim, error) {
	for _, c := range s.Claims() {
		if c.Latest() == latest {
			return c, nil
		}
	}
	return hall.Claim{}, msg.Conflict(msg.Key("hall.reports_changed"))
}

// Accept makes a waiting report its game's result, which settles any other reports of that game.
// Latest is the Claim.Latest that was seen.
func (d *Desk) Accept(ctx context.Context, latest, report int) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		c, err := d.Snapshot().claimSeen(latest)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(c.Submissions, func(r hall.Submission) bool { return r.ID == report })
		if at < 0 {
			return msg.NotFound(msg.Key("hall.no_such_report").Int("Report", report).Int("Table", c.Game.Table))
		}
		err = e.record(c.Game, tournament.Result{Answers: c.Submissions[at].Answers})
		e.Text = msg.Key("log.accepted").With("Change", e.Text)
		return err
	})
}

// AcceptAll accepts, as one change, each of the claims seen that nobody has disputed or settled.
func (d *Desk) AcceptAll(ctx context.Context, seen []hall.Claim) (Receipt, error) {
	wanted := map[int]bool{}
	for _, c := range seen {
		wanted[c.Latest()] = true
	}
	return d.change(ctx, func(e *edit) error {
		var tables []int
		for _, c := range d.Snapshot().Claims() {
			if c.Disputed() || !wanted[c.Latest()] {
				continue
			}
			if err := e.record(c.Game, tournament.Result{Answers: c.Submissions[0].Answers}); err != nil {
				return msg.Within(msg.Key("hall.at_table").Int("Table", c.Game.Table), err)
			}
			tables = append(tables, c.Game.Table)
		}
		e.Text = msg.Key("log.accepted_all").Count(len(tables)).With("Tables", msg.Few(tables, msg.Number))
		return nil
	})
}

// Dismiss sets aside a game's waiting reports, and leaves its result as it is. The history keeps
// what they said. Latest is the Claim.Latest that was seen.
func (d *Desk) Dismiss(ctx context.Context, latest int) (Receipt, error) {
	return d.editHall(ctx, func(h *hallEdit) error {
		c, err := d.Snapshot().claimSeen(latest)
		if err != nil {
			return err
		}
		for _, r := range c.Submissions {
			r.Dismissed = true
			if err := h.tx.SaveSubmission(r); err != nil {
				return err
			}
		}
		e := edit{Event: h.event}
		h.Text = e.aboutGame(msg.Key("log.dismissed"), c.Game).With("Results", e.scores(c))
		return h.tx.Log(d.entry(h.Text), nil)
	})
}

// scores words what each of a claim's reports says.
func (e *edit) scores(c hall.Claim) msg.Text {
	return msg.Few(c.Submissions, func(r hall.Submission) msg.Text {
		c.Game.Answers = r.Answers
		return e.score(c.Game)
	})
}

// overruled warns of the waiting reports that a result typed by hand contradicts.
func (e *edit) overruled(c hall.Claim, result rules.Answers) []msg.Text {
	c.Submissions = slices.DeleteFunc(c.Submissions, func(r hall.Submission) bool { return hall.Agree(e.Event, c.Game, r.Answers, result) })
	if len(c.Submissions) == 0 {
		return nil
	}
	return []msg.Text{msg.Key("hall.overruled").Int("Table", c.Game.Table).With("Results", e.scores(c))}
}
