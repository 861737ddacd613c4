package hall

import (
	"maps"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Fate is what becomes of a submission.
type Fate string

// The fates.
const (
	Unheard   Fate = "unheard"   // nothing was sent, and there is no result
	Counted   Fate = "counted"   // it is the game's result, or agrees with it
	Waiting   Fate = "waiting"   // the desk has yet to accept it
	Disputed  Fate = "disputed"  // it differs from the result, or from another submission
	Overruled Fate = "overruled" // the desk has seen it, and recorded another result
	SetAside  Fate = "set_aside" // it no longer waits, and the game has no result
)

// These limits are more than two players need, and keep whoever holds a link from filling the file.
const (
	mostVersions = 4   // that wait for one game
	mostKept     = 100 // for one game, in all
)

// Fate returns where the game stands with its submissions.
func (c Claim) Fate() Fate {
	switch {
	case c.Disputed():
		return Disputed
	case len(c.Submissions) > 0:
		return Waiting
	case c.Game.Finished():
		return Counted
	}
	return Unheard
}

// FateOf returns what has become of one of the game's submissions.
func (c Claim) FateOf(e *tournament.Event, s Submission) Fate {
	switch {
	case c.Has(s.ID):
		return c.Fate()
	case !c.Game.Finished():
		return SetAside
	case !Agrees(e, c.Game, s.Answers, c.Game.Answers):
		return Overruled
	}
	return c.Fate()
}

// Weighing is what a sheet comes to.
type Weighing struct {
	Fate Fate
	News bool         // it says what the desk has not heard
	Keep bool         // it is news, or the first that its sender says so
	Ends []Submission // its sender's earlier words, which it takes the place of
}

// Weigh says what a sheet with sound answers would come to. Sending one twice is harmless.
func (s *State) Weigh(e *tournament.Event, g tournament.Game, sheet Sheet) (w Weighing, err error) {
	sent := s.SentFor(e, g)
	var others []Submission
	for _, submission := range sent {
		switch {
		case submission.Replaced:
		case sheet.Sender != "" && submission.Sender == sheet.Sender:
			w.Ends = append(w.Ends, submission)
		default:
			others = append(others, submission)
		}
	}
	claim := claimOf(e, g, sent)
	if len(w.Ends) > 0 && maps.Equal(w.Ends[0].Answers, sheet.Answers) && claim.FateOf(e, w.Ends[0]) != SetAside {
		return Weighing{Fate: claim.FateOf(e, w.Ends[0])}, nil
	}
	if sheet.Terms != "" && sheet.Terms != TermsOf(e, g) {
		return w, TermsChanged(g)
	}
	claim = claimOf(e, g, others)
	w.Fate, w.News = claim.weigh(e, sheet, others)
	w.Keep = (w.News || sheet.Sender != "") && len(sent) < mostKept
	// A receipt could not tell the truth about these unless they were kept.
	mustKeep := w.News || len(w.Ends) > 0 || (sheet.Sender != "" && w.Fate == Overruled)
	if (w.News && len(claim.Submissions) >= mostVersions) || (mustKeep && !w.Keep) {
		return w, msg.Conflict(msg.Key("hall.too_many_reports"))
	}
	return w, nil
}

func (c Claim) weigh(e *tournament.Event, sheet Sheet, heard []Submission) (fate Fate, news bool) {
	g := c.Game
	switch {
	case g.Finished() && Agrees(e, g, sheet.Answers, g.Answers):
		return Counted, false
	case anyAgrees(e, g, sheet.Answers, c.Submissions):
		return c.Fate(), false
	case g.Finished() && anyAgrees(e, g, sheet.Answers, heard):
		return Overruled, false
	case g.Finished() || len(c.Submissions) > 0:
		return Disputed, true
	case e.Settings().TrustPhones:
		return Counted, true
	}
	return Waiting, true
}
