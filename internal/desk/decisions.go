package desk

import (
	"context"
	"maps"
	"slices"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// claimSeen returns the claim whose newest version is the one that was seen. If another has come in
// since, or the game has been given a result, a decision about it would be a blind one.
func (s *Snapshot) claimSeen(latest int) (hall.Claim, error) {
	for _, c := range s.Claims() {
		if c.Latest() == latest {
			return c, nil
		}
	}
	return hall.Claim{}, msg.Conflict(msg.Key("hall.reports_changed"))
}

// settledGame returns the game of a submission, and the submission, if nothing waits on that game.
func (s *Snapshot) settledGame(id int) (tournament.Game, hall.Submission, bool) {
	submission, _ := s.Hall.Submission(id) // the zero one has no game
	g, exists := submission.GameIn(s.Event)
	return g, submission, exists && len(s.Hall.ClaimOn(s.Event, g).Submissions) == 0
}

// Accept is AcceptAsShown for a front end that shows the desk's latest snapshot.
func (d *Desk) Accept(ctx context.Context, latest, id int) (Receipt, error) {
	var terms hall.Terms
	shown := d.Snapshot()
	if c, err := shown.claimSeen(latest); err == nil {
		terms = hall.TermsOf(shown.Event, c.Game)
	}
	return d.AcceptAsShown(ctx, terms, latest, id)
}

// AcceptAsShown makes a waiting submission its game's result, which settles any others of that game.
// Latest is the Claim.Latest that was seen, and terms, unless empty, are those that it was read on.
func (d *Desk) AcceptAsShown(ctx context.Context, terms hall.Terms, latest, id int) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if g, submission, settled := d.Snapshot().settledGame(id); settled && maps.Equal(g.Answers, submission.Answers) {
			e.Warnings = []msg.Text{msg.Key("hall.accepted_already").Int("Table", g.Table).With("Result", e.score(g))}
			return nil
		}
		c, err := d.Snapshot().claimSeen(latest)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(c.Submissions, func(s hall.Submission) bool { return s.ID == id })
		if at < 0 {
			return msg.NotFound(msg.Key("hall.no_such_report").Int("Report", id).Int("Table", c.Game.Table))
		}
		if terms != "" && terms != hall.TermsOf(e.Event, c.Game) {
			return hall.TermsChanged(c.Game)
		}
		err = e.record(c.Game, tournament.Result{Answers: c.Submissions[at].Answers})
		e.Text = msg.Key("log.accepted").With("Change", e.Text)
		return err
	})
}

// AcceptAll accepts, as one change, each of the claims seen that nobody has disputed or settled.
func (d *Desk) AcceptAll(ctx context.Context, seen []hall.Claim) (Receipt, error) {
	shown, wanted := d.Event(), map[int]hall.Terms{}
	for _, c := range seen {
		wanted[c.Latest()] = hall.TermsOf(shown, c.Game)
	}
	return d.change(ctx, func(e *edit) error {
		var tables []int
		for _, c := range d.Snapshot().Claims() {
			terms, wasSeen := wanted[c.Latest()]
			if c.Disputed() || !wasSeen {
				continue
			}
			if terms != hall.TermsOf(e.Event, c.Game) {
				return hall.TermsChanged(c.Game)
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

// Dismiss sets aside a game's waiting submissions, and leaves its result as it is. The history keeps
// what they said. Latest is the Claim.Latest that was seen.
func (d *Desk) Dismiss(ctx context.Context, latest int) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if g, _, settled := d.Snapshot().settledGame(latest); settled && e.Dismissed(latest) {
			e.Warnings = []msg.Text{msg.Key("hall.dismissed_already").Int("Table", g.Table)}
			return nil
		}
		c, err := d.Snapshot().claimSeen(latest)
		if err == nil {
			e.dismiss(c)
		}
		return err
	})
}

// dismiss sets a claim aside, and words the change.
func (e *edit) dismiss(c hall.Claim) {
	for _, submission := range c.Waiting() {
		e.Dismiss(submission.ID)
	}
	e.Text = e.aboutGame(msg.Key("log.dismissed"), c.Game).With("Results", e.scores(c))
}

// scores words what each version in a claim says.
func (e *edit) scores(c hall.Claim) msg.Text {
	return msg.Few(c.Submissions, func(s hall.Submission) msg.Text {
		c.Game.Answers = s.Answers
		return e.score(c.Game)
	})
}

// overruled warns of the waiting submissions that a result typed by hand contradicts.
func (e *edit) overruled(c hall.Claim, result rules.Answers) []msg.Text {
	c.Submissions = slices.DeleteFunc(c.Submissions, func(s hall.Submission) bool { return hall.Agrees(e.Event, c.Game, s.Answers, result) })
	if len(c.Submissions) == 0 {
		return nil
	}
	return []msg.Text{msg.Key("hall.overruled").Int("Table", c.Game.Table).With("Results", e.scores(c))}
}
