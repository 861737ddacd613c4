package hall

import (
	"maps"
	"slices"

	"arbitro/tournament"
)

// Claim is a game, and the submissions for it that wait for the desk.
type Claim struct {
	Game        tournament.Game
	Submissions []Submission // one for each version, oldest first
	Seconding   []Submission // those that only agree with one of the others
}

// Waiting lists every submission of the claim.
func (c Claim) Waiting() []Submission { return slices.Concat(c.Submissions, c.Seconding) }

// Has reports whether a submission waits in the claim.
func (c Claim) Has(id int) bool {
	return slices.ContainsFunc(c.Waiting(), func(s Submission) bool { return s.ID == id })
}

// Disputed reports whether there is more than one version of the result.
func (c Claim) Disputed() bool {
	return len(c.Submissions) > 1 || (len(c.Submissions) == 1 && c.Game.Finished())
}

// Latest returns the id of the newest version. A decision names it, to show what it was based on.
func (c Claim) Latest() int { return c.Submissions[len(c.Submissions)-1].ID }

// Claims lists the games that have a submission waiting, by round and table.
func (s *State) Claims(e *tournament.Event) []Claim {
	sent, rounds := map[Meeting][]Submission{}, map[int]bool{}
	for _, submission := range s.Submissions {
		sent[submission.Meeting] = append(sent[submission.Meeting], submission)
		rounds[submission.Round] = true
	}
	var claims []Claim
	for _, round := range slices.Sorted(maps.Keys(rounds)) {
		for _, g := range e.Games(round) {
			if c := claimOf(e, g, sent[MeetingOf(e, g)]); len(c.Submissions) > 0 {
				claims = append(claims, c)
			}
		}
	}
	return claims
}

// ClaimOn returns the submissions that wait on one game, which may be none.
func (s *State) ClaimOn(e *tournament.Event, g tournament.Game) Claim {
	return claimOf(e, g, s.SentFor(e, g))
}

func claimOf(e *tournament.Event, g tournament.Game, sent []Submission) Claim {
	c := Claim{Game: g}
	for _, submission := range sent {
		switch {
		case !submission.waitsOn(e, g):
		case anyAgrees(e, g, submission.Answers, c.Submissions):
			c.Seconding = append(c.Seconding, submission)
		default:
			c.Submissions = append(c.Submissions, submission)
		}
	}
	return c
}
